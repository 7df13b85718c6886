"""Writes the known answers that ec_self_tests and ecc99_self_test check.

src/self_test/known_answer.h defines the format of a row. The answers come from generator/models,
never from the library.
"""

from __future__ import annotations

import hashlib
import hmac
from collections.abc import Iterator

from generator.curves.curve_list import Curve, GeneratorError
from generator.emit import c_text
from generator.emit.hash_constants import LISTED
from generator.models import bign_model, bls_model, iso_model, reference
from generator.models.hash_models import HASHES, STAND_IN

# The message of RFC 6986's first example. At 63 bytes, it pushes the padding of most hashes into a
# second block.
MESSAGE = (b"0123456789" * 7)[:63]
CONTEXT = MESSAGE[:8]
OID_CONTEXT = b"\6\3ecc"  # for the schemes whose context must be an OID in DER
MAC_KEY = bytes(range(1, 21))

# ecc99_self_test uses this curve if the build has it, and ec_self_tests checks ECDSA on it with
# every hash.
MAIN_CURVE = "secp256r1"

# The schemes that work on one fixed curve. Each has its curve, its hash and its private key size.
OWN_CURVE = {
    "bip340": ("secp256k1", "sha256", 32),
    "ed25519": ("edwards25519", "sha512", 32),
    "ed25519ctx": ("edwards25519", "sha512", 32),
    "ed25519ph": ("edwards25519", "sha512", 32),
    "ed448": ("edwards448", "shake256", 57),
    "ed448ph": ("edwards448", "shake256", 57),
    "x25519": ("curve25519", None, 32),
    "x448": ("curve448", None, 56),
}

# For each national curve, the scheme and hash that its standard uses with it.
CUSTOMARY = {
    "sm2p256v1": ("sm2", "sm3"),
    "gost_r3410_2012_256_paramseta": ("ecrdsa", "streebog256"),
    "gost_r3410_2012_512_paramseta": ("ecrdsa", "streebog512"),
    "bign256v1": ("bign", "belt_hash"),
    "bign384v1": ("bign", "bash384"),
    "bign512v1": ("bign", "bash512"),
}

# The answers that need PyCryptodome and py_ecc are kept in this file. Adding a curve does not
# change them, so add_curve.py leaves the file alone and needs neither package.
OWN_CURVE_FILE = "src/self_test/generated/own_curve_answers.h"

SIGNATURE_KINDS = ("SIGNATURE", "REFUSAL")

HEX_PER_LINE = 88


def _has(name: str) -> str:
    return f"defined(ECC99_WITH_{name.upper()})"


def _when(condition: str, lines: list[str]) -> list[str]:
    return c_text.alternatives([(condition, lines)])


def _hex_lines(data: bytes) -> list[str]:
    text = data.hex()
    return [f'"{text[i : i + HEX_PER_LINE]}"' for i in range(0, len(text), HEX_PER_LINE)]


def _define_key(key: bytes, macro: str = "KEY") -> list[str]:
    return [f"#undef {macro}", " \\\n    ".join([f"#define {macro}", *_hex_lines(key)])]


def _public_key_macro(scheme: str | None) -> str:
    """In two schemes the public key is the generator divided by the private key."""
    return "INVERSE_KEY" if scheme in ("eckcdsa", "ecgdsa") else "PUBLIC_KEY"


def _row(
    kind: str, curve: Curve | None, scheme: str | None, hash_name: str | None, expected: bytes
) -> list[str]:
    fields = (
        f"ECC99_KNOWN_{kind}",
        f"&ecc99_{curve.symbol}" if curve else "NULL",
        f"ECC99_ALG_{scheme.upper()}" if scheme else "NULL",
        f"&ecc99_{hash_name}" if hash_name else "NULL",
        f"ECC99_KEY_OR({_public_key_macro(scheme)})" if kind in SIGNATURE_KINDS else "KEY",
    )
    return ["\n ".join([f"{{{', '.join(fields)},", *_hex_lines(expected)]) + "},"]


def _first_or_every(name: str, group: str, rows: list[str]) -> list[str]:
    """Wraps rows in a condition. With EVERY_ANSWER they are compiled if the build has `name`;
    without it, only if no earlier rows have also defined the macro `group`."""
    condition = f"{_has(name)} && (EVERY_ANSWER || !defined({group}))"
    return ["", *_when(condition, [f"#define {group}", *rows])]


def _hash_rows(name: str) -> list[str]:
    digest = HASHES[name](MESSAGE).digest()
    if LISTED["streebog"]["first_example"].get(name, digest.hex()) != digest.hex():
        raise GeneratorError(f"the model of {name} fails its standard's example")
    mac = hmac.new(MAC_KEY, MESSAGE, HASHES[name]).digest()
    rows = _row("DIGEST", None, None, name, digest)
    rows += _when("!ECC99_VERIFY_ONLY", _row("MAC", None, None, name, mac))
    return _first_or_every(name, "HAS_A_HASH", rows)


def _drawn(label: str, size: int) -> bytes:
    """Reproducible pseudo-random bytes for a test key."""
    return hashlib.shake_256(label.encode()).digest(size)


def _signature_row(curve: Curve, x: int, scheme: str, hash_name: str) -> list[str]:
    model, kind = HASHES.get(hash_name, STAND_IN), "SIGNATURE"
    if scheme == "ecdsa":
        signature = reference.ecdsa(curve, x, model, MESSAGE)
    elif scheme in bign_model.SCHEMES:
        signature = bign_model.Signer(scheme, curve, model, x, OID_CONTEXT).sign(MESSAGE)
        kind = "SIGNATURE" if bign_model.can_sign(scheme, curve, model) else "REFUSAL"
    else:
        identity = CONTEXT if scheme == "sm2" else b""
        signature = iso_model.Signer(scheme, curve, model, x, identity).sign(MESSAGE)
    return _row(kind, curve, scheme, hash_name, signature)


def _further_schemes_and_hashes(curve: Curve) -> Iterator[tuple[str, str]]:
    if curve.symbol == MAIN_CURVE:
        yield from (("ecdsa", name) for name in HASHES if name != "sha256")
    if curve.bits > 256:
        yield "ecdsa", "sha384" if curve.bits <= 384 else "sha512"
    if curve.symbol in CUSTOMARY:
        yield CUSTOMARY[curve.symbol]


def _dbign_rows(curve: Curve, x: int) -> list[str]:
    """DBIGN signs only with a digest as long as the order. Where the stand-in's is too short, a
    second row has the first of these hashes that the build has and that is long enough."""
    rows = _signature_row(curve, x, "dbign", "stand_in_hash")
    if bign_model.can_sign("dbign", curve, STAND_IN):
        return rows
    branches = [
        (_has(name), _signature_row(curve, x, "dbign", name))
        for name in ("bash384", "bash512", "sha512")
        if bign_model.can_sign("dbign", curve, HASHES[name])
    ]
    return rows + (c_text.alternatives(branches) if branches else [])


def _signature_rows(curve: Curve, x: int) -> Iterator[str]:
    """Yields a row for each scheme, which falls back on the stand-in hash so that it works in any
    build, and then rows for further hashes, each compiled only if the build has its hash."""
    for scheme in ("sm2", "ecgdsa"):
        public = iso_model.Signer(scheme, curve, STAND_IN, x).public
        yield from _define_key(public, _public_key_macro(scheme))
    for scheme in ("ecdsa", *iso_model.SCHEMES, "bign"):
        rows = _signature_row(curve, x, scheme, "stand_in_hash")
        if scheme == "ecdsa" or curve.symbol == MAIN_CURVE:
            real = _signature_row(curve, x, scheme, "sha256")
            rows = [f"#if {_has('sha256')}", *real, "#else", *rows, "#endif"]
        yield from _when(_has(scheme), rows)
    yield from _when(_has("dbign"), _dbign_rows(curve, x))
    for scheme, name in _further_schemes_and_hashes(curve):
        condition = f"EVERY_ANSWER && {_has(scheme)} && {_has(name)}"
        yield from _when(condition, _signature_row(curve, x, scheme, name))


def _curve_rows(curve: Curve) -> list[str]:
    n, field_size = curve.order, (curve.p.bit_length() + 7) // 8
    x = int.from_bytes(_drawn(curve.symbol, curve.bits // 8 + 8), "big") % (n - 2) + 1
    public = b"".join(v.to_bytes(field_size, "big") for v in reference.multiple(curve, x))
    secret = reference.multiple(curve, curve.cofactor * x * x % n)[0].to_bytes(field_size, "big")
    rows = [
        *_define_key(x.to_bytes((n.bit_length() + 7) // 8, "big")),
        *_row("MULTIPLE", curve, None, None, b"\4" + public),
        *_when(_has("ecdh"), _row("SECRET", curve, "ecdh", None, secret)),
        *(_signature_rows(curve, x) if curve.form == "weierstrass" else ()),
    ]
    return _first_or_every(curve.symbol, "HAS_A_CURVE", rows)


def _own_curve_rows(scheme: str, curve: Curve) -> list[str]:
    _, hash_name, size = OWN_CURVE[scheme]
    key = _drawn(scheme, size)
    keys = _define_key(key)
    if curve.form == "montgomery":
        expected = reference.xdh_with_itself(scheme, key)
    elif curve.form == "edwards":
        expected = reference.eddsa(scheme, key, MESSAGE, b"" if scheme == "ed25519" else CONTEXT)
        keys += _define_key(reference.eddsa_public(key), "PUBLIC_KEY")
    else:
        x = int.from_bytes(key, "big")
        expected = reference.bip340(curve, x, MESSAGE)
        keys += _define_key(reference.multiple(curve, x)[0].to_bytes(size, "big"), "PUBLIC_KEY")
    row = _row("SIGNATURE" if hash_name else "SECRET", curve, scheme, hash_name, expected)
    return ["", *_when(_has(scheme), keys + row)]


def _bls_rows(curve: Curve) -> list[str]:
    x = int.from_bytes(_drawn(f"bls {curve.symbol}", curve.bits // 8 + 8), "big") % curve.order
    rows = _define_key(x.to_bytes((curve.order.bit_length() + 7) // 8, "big"))
    for scheme in bls_model.SCHEMES:
        signer = bls_model.Signer(scheme, curve, x)
        row = _row("SIGNATURE", curve, scheme, "sha256", signer.sign(MESSAGE))
        rows += _when(_has(scheme), _define_key(signer.public_key, "PUBLIC_KEY") + row)
    return _first_or_every(curve.symbol, "HAS_A_PAIRING", rows)


def render(curves: list[Curve]) -> dict[str, str]:
    # ecc99_self_test checks only the first curve that the build has. Weierstrass curves come first
    # because they have rows for every scheme that is not tied to one curve.
    groups = sorted(
        (curve for curve in curves if curve.form != "montgomery"),
        key=lambda c: (c.form != "weierstrass", c.symbol != MAIN_CURVE, bool(c.weaknesses)),
    )
    lines = _define_key(MAC_KEY)
    for name in HASHES:
        lines += _hash_rows(name)
    for curve in groups:
        lines += _curve_rows(curve)
    lines += ["", f'#include "{OWN_CURVE_FILE.removeprefix("src/")}"']
    summary = "The rows of a table of ecc99_known_answer: see self_test/known_answer.h."
    return {"src/self_test/generated/known_answers.h": c_text.source(summary, lines)}


def render_own_curves(curves: list[Curve]) -> dict[str, str]:
    by_symbol = {curve.symbol: curve for curve in curves}
    lines = []
    for scheme, (symbol, _, _) in OWN_CURVE.items():
        lines += _own_curve_rows(scheme, by_symbol[symbol])
    for curve in sorted((c for c in curves if c.pairing), key=lambda c: not c.default):
        lines += _bls_rows(curve)
    summary = "The rows of known_answers.h for BLS and for the schemes tied to one curve."
    return {OWN_CURVE_FILE: c_text.source(summary, lines)}
