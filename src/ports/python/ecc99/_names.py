"""Curves, hashes and schemes by name, and the defaults that ec_utils gives them."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

from ._calls import CData, text_of
from ._native import ffi, lib

# The rows of scripts/generator/schemes.py, from which the tool takes its defaults too.
_TRAITS = json.loads(Path(__file__).with_name("traits.json").read_bytes())


def _named(kind: str, lookup: CData, name: str) -> CData:
    record = ffi.NULL if "\0" in name else lookup(name.encode())
    if record == ffi.NULL:
        raise ValueError(f"this build of ecc99 has no {kind} {name!r}")
    return record


def curve_named(name: str) -> CData:
    return _named("curve", lib.ecc99_curve_by_name, name).curve


def hash_named(name: str) -> CData:
    return _named("hash", lib.ecc99_hash_by_name, name).hash


def scheme_named(name: str) -> CData:
    return _named("scheme", lib.ecc99_algorithm_by_name, name).algorithm


def curve_name(curve: CData) -> str:
    return text_of(lib.ecc99_curve_describe(curve).name)


def scheme_name(scheme: CData) -> str:
    return text_of(lib.ecc99_algorithm_describe(scheme).name)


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
