"""Verifying and decrypting MCUboot images."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Callable
from uuid import UUID

from . import _names as names
from ._calls import Bytes, CData, Error, check, secret, span, typed
from ._images import crypted, image_hash, is_ed25519, packed_version, unpacked_version
from ._keys import PrivateKey, PublicKey, private, public
from ._native import ffi, lib

_READ_SIZE = 65536
# The failures of a key that did not sign the image, from the earliest check to the latest.
_MISMATCHES = [
    f"ECC99_ERR_{x}"
    for x in ("UNSUPPORTED", "WRONG_ALGORITHM", "IMAGE_SCHEME", "IMAGE_HASH", "IMAGE_KEY")
]
# Takes the library's function for the key's scheme, a result, a policy and a source.
_Verifier = Callable[[CData, CData, CData, CData], int]


@dataclass(frozen=True)
class Image:
    """An image that verify_image has accepted."""

    payload: bytes = field(repr=False)  # decrypted, and then with up to 15 zeros of padding
    version: tuple[int, ...]  # major, minor, revision and build
    security_counter: int | None
    load_address: int
    key: PublicKey  # the trusted key that signed


def verify_image(
    image: Bytes,
    keys: PublicKey | Sequence[PublicKey],
    *,
    min_version: str = "0",
    min_security_counter: int | None = None,
    load_address: int | None = None,
    vendor_id: UUID | None = None,
    class_id: UUID | None = None,
    hash: str | None = None,
    decrypt_with: PrivateKey | None = None,
    wrapping_hash: str = "SHA256",
) -> Image:
    """Raises Error unless one of the keys signed the image and it meets the requirements. As on a
    device, an image that states a load address, vendor or class is refused unless that is given."""
    image = bytes(memoryview(image))  # a copy that no other thread can change
    trusted = [public(x) for x in (keys if isinstance(keys, Sequence) else [keys])]
    if not trusted:
        raise Error("ECC99_ERR_ARGUMENT")
    memory, buffer = span(image), secret("uint8_t[]", _READ_SIZE)
    read = ffi.addressof(lib, "read_from_memory")
    source = ffi.new("ecc99_image_source *", (read, *memory, buffer, _READ_SIZE))

    policy = ffi.new("ecc99_image_policy *", {"min_version": packed_version(min_version)})
    ids = [
        ffi.NULL if x is None else span(typed(x, UUID, "an ID").bytes)[0]
        for x in (vendor_id, class_id)
    ]
    policy.vendor_id, policy.class_id = ids
    if min_security_counter is not None:
        policy.min_security_counter = min_security_counter
        policy.options |= lib.ECC99_IMAGE_REQUIRE_COUNTER
    if load_address is not None:
        policy.load_address = load_address
        policy.options |= lib.ECC99_IMAGE_REQUIRE_LOAD_ADDRESS

    cipher = secret("ecc99_mcuboot_cipher *")
    verify: _Verifier = _verify_clear
    if decrypt_with is not None:
        device = private(decrypt_with)._for_agreement()
        verify = partial(_verify_encrypted, cipher, device, names.hash_named(wrapping_hash))
    info, signer = _verify_with_any(trusted, hash, verify, policy, source)

    payload = image[info.payload_offset : info.payload_offset + info.payload_len]
    return Image(
        payload if decrypt_with is None else crypted(payload, cipher, info.payload_offset),
        unpacked_version(info.version),
        info.security_counter if info.has_security_counter else None,
        info.load_address,
        signer,
    )


def _verify_with_any(
    keys: list[PublicKey], hash: str | None, verify: _Verifier, requirements: CData, source: CData
) -> tuple[CData, PublicKey]:
    """Returns the ecc99_image_info and the key that signed. It tries one key at a time, because the
    scheme and the default hash depend on the key, and reports the failure that came furthest."""
    failures = []
    for key in keys:
        policy = ffi.new("ecc99_image_policy *", requirements[0])
        policy.keys, policy.key_count, policy.params.hash = key._key, 1, image_hash(key, hash)
        function = ffi.addressof(lib, "ecc99_mcuboot_verify_stream")
        if is_ed25519(key):
            function = ffi.addressof(lib, "ecc99_mcuboot_verify_ed25519_stream")
            if hash is None:
                _follow_ed25519_form(policy, source)
        result = ffi.new("ecc99_image_result *")
        try:
            check(verify(function, result, policy, source))
        except Error as error:
            failures.append(error.status)
        else:
            return ffi.new(
                "ecc99_image_info *", result.image
            ), key  # a member would die with result
    raise Error(max(failures, key=lambda status: [*_MISMATCHES, status].index(status)))


def _verify_clear(function: CData, result: CData, policy: CData, source: CData) -> int:
    """An image for the primary slot may be flagged as encrypted although its payload is not."""
    status: int = function(result, policy, source)
    if status != lib.ECC99_ERR_IMAGE_ENCRYPTED:
        return status
    policy.allowed_flags = lib.ECC99_MCUBOOT_ENCRYPTED
    as_clear: int = function(result, policy, source)
    return status if as_clear == lib.ECC99_ERR_SIGNATURE else as_clear


def _verify_encrypted(
    cipher: CData,
    device: CData,
    wrapping_hash: CData,
    function: CData,
    result: CData,
    policy: CData,
    source: CData,
) -> int:
    policy.allowed_flags = lib.ECC99_MCUBOOT_ENCRYPTED
    init_aes = ffi.addressof(lib, "ecc99_aes_key_init")
    decryption = ffi.new("ecc99_mcuboot_decryption *", (device, wrapping_hash, init_aes, function))
    return int(lib.ecc99_mcuboot_verify_encrypted(result, cipher, policy, source, decryption))


def _follow_ed25519_form(policy: CData, source: CData) -> None:
    """Takes any of imgtool's three forms, as ec_utils does: SHA-256, SHA-512 or pure."""
    claims, sha512 = ffi.new("ecc99_image_info *"), names.hash_named("SHA512")
    check(lib.ecc99_image_inspect_unverified(claims, source))
    claimed = lib.ecc99_hash_by_libecc_id(claims.hash_id)
    if claims.is_pure or (claimed and claimed.hash == sha512):
        policy.params.hash = sha512
    if claims.is_pure:
        policy.options |= lib.ECC99_IMAGE_PURE
