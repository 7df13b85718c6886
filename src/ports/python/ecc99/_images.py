"""What signing and verifying MCUboot images share."""

from __future__ import annotations

import re

from . import _names as names
from ._calls import CData, check, span, typed
from ._keys import PrivateKey, PublicKey
from ._native import lib

# The bits of major, minor, revision and build in ECC99_MCUBOOT_VERSION.
_VERSION_BITS = (8, 8, 16, 32)
_VERSION = re.compile(r"(\d+)(?:\.(\d+)(?:\.(\d+))?)?(?:\+(\d+))?", re.ASCII)


def packed_version(version: str) -> int:
    match, packed = _VERSION.fullmatch(typed(version, str, "a version")), 0
    if match is None:
        raise ValueError(f"{version!r} is not a version such as '1.2.3+4'")
    for part, bits in zip(map(int, match.groups("0")), _VERSION_BITS):
        if part >> bits:
            raise ValueError(f"{part} in version {version!r} does not fit in {bits} bits")
        packed = packed << bits | part
    return packed


def unpacked_version(packed: int) -> tuple[int, ...]:
    return packed >> 56, packed >> 48 & 0xFF, packed >> 32 & 0xFFFF, packed & 0xFFFFFFFF


def is_ed25519(key: PublicKey | PrivateKey) -> bool:
    return bool(key._key.algorithm == names.scheme_named("Ed25519"))


def image_hash(key: PublicKey | PrivateKey, name: str | None) -> CData:
    return names.sized_hash(key._key.curve) if name is None else names.hash_named(name)


def crypted(data: bytes, cipher: CData, offset: int) -> bytes:
    copy = bytearray(data)
    check(lib.ecc99_mcuboot_crypt(*span(copy), cipher, offset))
    return bytes(copy)
