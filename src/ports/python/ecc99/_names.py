"""Curves, hashes and schemes by name, and the defaults that ec_utils gives them."""

from __future__ import annotations

import json
import warnings
from pathlib import Path
from typing import Any

from ._calls import CData, text_of, typed
from ._native import ffi, lib

# The rows of scripts/generator/schemes.py, from which the tool takes its defaults too.
_TRAITS = json.loads(Path(__file__).with_name("traits.json").read_bytes())

# The one scheme that ec_utils has and the library lacks: ECDSA that always signs deterministically.
DECDSA = "DECDSA"


def _named(kind: str, lookup: CData, name: str) -> CData:
    typed(name, str, f"the name of a {kind}")
    record = ffi.NULL if "\0" in name else lookup(name.encode())
    if record == ffi.NULL:
        raise ValueError(f"this build of ecc99 has no {kind} {name!r}")
    return record


def curve_named(name: str) -> CData:
    return _named("curve", lib.ecc99_curve_by_name, name).curve


def hash_named(name: str) -> CData:
    return _named("hash", lib.ecc99_hash_by_name, name).hash


def _is_decdsa(name: object) -> bool:
    return isinstance(name, str) and name.upper() == DECDSA


def scheme_named(name: str) -> CData:
    name = "ECDSA" if _is_decdsa(name) else name
    return _named("scheme", lib.ecc99_algorithm_by_name, name).algorithm


def usual_scheme_name(name: str) -> str:
    """The one spelling, among a scheme's aliases, that ec_utils writes."""
    return DECDSA if _is_decdsa(name) else scheme_name(scheme_named(name))


def curve_name(curve: CData) -> str:
    return text_of(lib.ecc99_curve_describe(curve).name)


def scheme_name(scheme: CData) -> str:
    return text_of(lib.ecc99_algorithm_describe(scheme).name)


def warn_if_weak(curve: CData, hash: CData | None = None) -> None:
    """For a public call that makes a key or a signature. The warning names that call's caller."""
    if lib.ecc99_curve_describe(curve).flags:
        warnings.warn(f"{curve_name(curve)} is too weak, or meant only for tests", stacklevel=3)
    if hash and (record := lib.ecc99_hash_describe(hash)) and record.flags & lib.ECC99_HASH_WEAK:
        warnings.warn(f"{text_of(record.name)} is too weak for signatures", stacklevel=3)


def traits(scheme: CData) -> Any:
    return _TRAITS[scheme_name(scheme)]


def default_scheme(curve: CData, for_agreement: bool = False) -> CData:
    """A key on a Weierstrass curve can do both jobs. Other curves have one scheme of their own, or
    else can only agree."""
    is_weierstrass = lib.ecc99_curve_form(curve) == lib.ECC99_WEIERSTRASS
    agrees = for_agreement or not is_weierstrass
    own = [name for name, row in _TRAITS.items() if curve_name(curve) in row["default_on_curves"]]
    if own and not (is_weierstrass and for_agreement):
        return scheme_named(own[0])
    general = (
        x for x, row in _TRAITS.items() if row["is_general_default"] and row["agrees"] == agrees
    )
    return scheme_named(next(general))


def sized_hash(curve: CData, names: tuple[str, ...] = ()) -> CData:
    """The first, second or third hash, for an order of up to 256 bits, up to 384 bits, or more."""
    size = lib.ecc99_curve_order_size(curve)
    return hash_named((names or ("SHA256", "SHA384", "SHA512"))[(size > 32) + (size > 48)])


def signature_hash(key: CData, name: str | None) -> CData:
    if name is not None:
        return hash_named(name)
    own = lib.ecc99_algorithm_hash(key.algorithm)
    return (
        own if own != ffi.NULL else sized_hash(key.curve, traits(key.algorithm)["default_hashes"])
    )
