#!/usr/bin/env python3
"""Fails if a layer includes one that is not below it, or the core includes the C library."""

from __future__ import annotations

import argparse
import posixpath
import re
import sys
from collections.abc import Iterator
from pathlib import Path

# Each folder of src/, and the layers directly below it.
BELOW = {
    "words": "",
    "external_deps": "words",
    "nn": "words",
    "fp": "nn",
    "curves": "fp",
    "hash": "words",
    "cipher": "words",
    "pairing": "curves",
    "hash_to_curve": "pairing hash",
    "keys": "curves hash",
    "kex": "keys cipher",
    "sig": "keys cipher hash_to_curve",
    "formats": "sig kex",
    "self_test": "sig kex",
    "everything": "formats self_test",
    "foreign": "everything",
    "ec_self_tests": "everything",
    "ec_utils": "everything",
    "ports": "everything",
}

# The headers of include/ecc99/, without ".h".
PUBLIC_HEADERS = {
    "words": "base compiler config external_deps foreign selection internal_names status "
    "generated/cipher_selection "
    "generated/curve_selection generated/hash_selection generated/scheme_selection",
    "nn": "nn",
    "fp": "fp",
    "curves": "curve curve_lookup generated/curve_objects",
    "pairing": "pairing",
    "hash": "drbg hash hash_lookup hash_state hkdf hmac kdf shake",
    "cipher": "aead aes aes_unauthenticated poly1305_state",
    "hash_to_curve": "generated/suite_objects hash_to_curve",
    "keys": "algorithm algorithm_lookup keys",
    "kex": "ecdh hpke",
    "sig": "batch bign bls bls_threshold ecdsa ecdsa_recovery prepared rsa sign sm2 verdict",
    "self_test": "self_test",
    "formats": "der hex image image_build image_encryption key_file key_password "
    "span x509 x509_write",
    "everything": "ecc99",
}

FREESTANDING_HEADERS = ("limits.h", "stddef.h", "stdint.h")
HOSTED_LAYERS = ("external_deps", "ec_utils", "ports")

INCLUDE = re.compile(r'\s*#\s*include\b\s*(?:[<"](?P<name>[^>"]+)[>"])?')


def reachable(layer: str) -> set[str]:
    return {layer}.union(*map(reachable, BELOW[layer].split()))


def layer_of(path: str) -> str | None:
    """The layer of a path from the project's root, or None if it has none."""
    top, folder, *rest = (*path.split("/"), "")
    if top == "src":
        return folder if folder in BELOW else None
    header = "/".join(rest).removesuffix(".h/") if (top, folder) == ("include", "ecc99") else None
    return next((layer for layer, names in PUBLIC_HEADERS.items() if header in names.split()), None)


def resolve(root: Path, includer: str, name: str) -> str | None:
    """The path of an included file of the project, or None if it is the system's."""
    beside = posixpath.normpath(posixpath.join(posixpath.dirname(includer), name))
    if name.startswith(".") or (root / beside).exists():
        return beside
    first = name.partition("/")[0]
    if first == "ecc99" or first in BELOW:
        return posixpath.normpath(f"{'include' if first == 'ecc99' else 'src'}/{name}")
    return None


def include_fault(root: Path, path: str, layer: str, name: str | None) -> str | None:
    if name is None:
        return "a macro hides what is included"
    included = resolve(root, path, name)
    if included is None:
        allowed = layer in HOSTED_LAYERS or name in FREESTANDING_HEADERS
        return None if allowed else f"{layer} is freestanding, and may not include {name}"
    if layer == "ports" and not included.startswith(("include/", posixpath.dirname(path) + "/")):
        return f"a port may use only the public headers, and {name} is not one"
    if layer_of(included) in reachable(layer):
        return None
    return f"{layer} may not include {name}, whose layer is {layer_of(included) or 'unknown'}"


def file_faults(root: Path, path: str) -> Iterator[str]:
    layer = layer_of(path)
    if layer is None:
        yield f"{path}: has no layer; give it one in scripts/check_layers.py"
        return
    for number, line in enumerate((root / path).read_text(encoding="utf-8").splitlines(), start=1):
        match = INCLUDE.match(line)
        if match and (fault := include_fault(root, path, layer, match["name"])):
            yield f"{path}:{number}: {fault}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("root", nargs="?", type=Path, default=Path(__file__).resolve().parents[1])
    root = parser.parse_args().root
    files = sorted(file for top in ("include", "src") for file in (root / top).rglob("*.[ch]"))
    faults = [
        fault for file in files for fault in file_faults(root, file.relative_to(root).as_posix())
    ]
    print(*faults, f"layers: {len(files)} files, {len(faults)} faults", sep="\n")
    return 0 if files and not faults else 1


if __name__ == "__main__":
    sys.exit(main())
