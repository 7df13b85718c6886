"""What a key file says about its curve and scheme, and ec_utils' record of a scheme."""

from __future__ import annotations

import re

from ._calls import CData, ascii_part, check, output_in_c, secret, span
from ._names import default_scheme, scheme_name, scheme_named
from ._native import ffi, lib

_RECORD = "# ecc99 scheme:"


def inspect(encoded: tuple[CData, int]) -> CData:
    info = ffi.new("ecc99_key_info *")
    check(lib.ecc99_key_inspect(info, *encoded))
    if info.form & lib.ECC99_KEY_SEVERAL:
        raise ValueError("the file holds several keys; give each a file of its own")
    if info.form & lib.ECC99_KEY_GOST_2001:
        raise ValueError("the key is for GOST R 34.10-2001, whose hash ecc99 lacks")
    return info


def stated_scheme(file: bytes, info: CData, asked: str | None) -> CData | None:
    """The scheme that the file or the caller names. Those that name one must agree."""
    names = re.findall(_RECORD + r"[ \t]*([\w-]*)", ascii_part(file).decode("latin-1"), re.ASCII)
    names += [scheme_name(info.algorithm)] if info.algorithm else []
    schemes = {scheme_named(name) for name in (names if asked is None else [*names, asked])}
    if len(schemes) > 1:
        raise ValueError(
            f"the key cannot be for both {' and '.join(sorted(map(scheme_name, schemes)))}"
        )
    return schemes.pop() if schemes else None


def scheme_record(key: CData, encoded: tuple[CData, int]) -> bytes:
    """The line that goes before a PEM block whose key would otherwise get another scheme."""
    if inspect(encoded).algorithm or key.algorithm == default_scheme(key.curve):
        return b""
    return f"{_RECORD} {scheme_name(key.algorithm)}\n".encode()


def decrypted(file: bytes, password: bytes) -> tuple[CData, int]:
    size = ffi.new("size_t *")
    check(lib.ecc99_key_decrypt_scratch_size(size, *span(file)))
    scratch = secret("uint8_t[]", size[0])
    return output_in_c(
        lib.ecc99_key_decrypt, len(file), *span(file), *span(password), scratch, size[0]
    )
