"""Signing and verifying MCUboot images."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from uuid import UUID

from . import _names as names
from ._calls import Bytes, CData, Error, check, output, secret, span
from ._keys import PrivateKey, PublicKey, private, public
from ._native import ffi, lib

# The bits of major, minor, revision and build in ECC99_MCUBOOT_VERSION.
_VERSION_BITS = (8, 8, 16, 32)
_VERSION = re.compile(r"(\d+)(?:\.(\d+)(?:\.(\d+))?)?(?:\+(\d+))?", re.ASCII)
_READ_SIZE = 65536


@dataclass(frozen=True)
class Image:
    """An image that verify_image has accepted."""

    payload: bytes = field(repr=False)  # decrypted, and then with up to 15 zeros of padding
    version: tuple[int, ...]  # major, minor, revision and build
    security_counter: int | None
    load_address: int
    key: PublicKey  # the trusted key that signed


def _packed(version: str) -> int:
    match, packed = _VERSION.fullmatch(version), 0
    if match is None:
        raise ValueError(f"{version!r} is not a version such as '1.2.3+4'")
    for part, bits in zip(map(int, match.groups("0")), _VERSION_BITS):
        if part >> bits:
            raise ValueError(f"{part} in version {version!r} does not fit in {bits} bits")
        packed = packed << bits | part
    return packed


def _unpacked(packed: int) -> tuple[int, ...]:
    return packed >> 56, packed >> 48 & 0xFF, packed >> 32 & 0xFFFF, packed & 0xFFFFFFFF


def _is_ed25519(key: PublicKey | PrivateKey) -> bool:
    return bool(key._key.algorithm == names.scheme_named("Ed25519"))


def _image_hash(key: PublicKey | PrivateKey, name: str | None) -> CData:
    return names.sized_hash(key._key.curve) if name is None else names.hash_named(name)


def _crypted(data: bytes, cipher: CData, offset: int) -> bytes:
    copy = bytearray(data)
    check(lib.ecc99_mcuboot_crypt(*span(copy), cipher, offset))
    return bytes(copy)


def _trailer(signed: bytes, key: PrivateKey, hash: CData) -> bytes:
    digest = span(output(lib.ecc99_hash_digest, lib.ECC99_MAX_DIGEST_SIZE, hash, *span(signed)))
    if _is_ed25519(key):
        signature = key.sign(ffi.buffer(*digest))
    else:
        room = lib.ECC99_MAX_SIGNATURE_SIZE
        signature = output(lib.ecc99_ecdsa_sign_digest, room, key._key, hash, *digest)
    parts = (key.public_key._key, hash, *digest, *span(signature), 0)
    return output(lib.ecc99_mcuboot_write_trailer, lib.ECC99_MAX_IMAGE_PART_SIZE, *parts)


def sign_image(
    payload: Bytes,
    key: PrivateKey,
    *,
    version: str,
    header_size: int = 512,
    security_counter: int | None = None,
    load_address: int = 0,
    hash: str | None = None,
    encrypt_for: PublicKey | None = None,
) -> bytes:
    """Returns the image, with its header in front of the payload. The key is for ECDSA or Ed25519,
    and encrypt_for is a device's key on P-256 or for X25519."""
    payload = bytes(memoryview(payload))
    if payload[:32] in (bytes(32), b"\xff" * 32):
        raise ValueError(
            "the payload begins with space reserved for a header; leave that space out"
        )
    info = ffi.new(
        "ecc99_image_info *", {"version": _packed(version), "payload_offset": header_size}
    )
    info.has_security_counter, info.security_counter = (
        security_counter is not None,
        security_counter or 0,
    )
    info.load_address, info.flags = load_address, lib.ECC99_MCUBOOT_RAM_LOAD if load_address else 0
    if encrypt_for is not None:
        info.flags |= lib.ECC99_MCUBOOT_AES128
        payload += bytes(-(header_size + len(payload)) % 16)
    info.payload_len = len(payload)

    room = lib.ECC99_MAX_IMAGE_PART_SIZE
    header = output(lib.ecc99_mcuboot_write_header, room, info).ljust(header_size, b"\xff")
    signed = header + payload + output(lib.ecc99_mcuboot_write_protected, room, info)
    trailer = _trailer(signed, key, _image_hash(private(key), hash))
    if encrypt_for is None:
        return signed + trailer

    cipher = secret("ecc99_mcuboot_cipher *")
    wrapping = (cipher, public(encrypt_for)._for_agreement(), names.hash_named("SHA256"), info)
    trailer += output(
        lib.ecc99_mcuboot_start_encryption, lib.ECC99_MCUBOOT_MAX_WRAPPED_KEY_SIZE, *wrapping
    )
    # A trailer starts with two bytes of magic number and two of its own length.
    return (
        _crypted(signed, cipher, 0) + trailer[:2] + len(trailer).to_bytes(2, "little") + trailer[4:]
    )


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

    key_array = ffi.new("ecc99_public_key[]", [key._key[0] for key in trusted])
    ids = [ffi.NULL if x is None else span(x.bytes)[0] for x in (vendor_id, class_id)]
    policy = ffi.new("ecc99_image_policy *", {"keys": key_array, "key_count": len(trusted)})
    policy.vendor_id, policy.class_id = ids
    policy.params.hash = _image_hash(trusted[0], hash)
    policy.min_version = _packed(min_version)
    if min_security_counter is not None:
        policy.min_security_counter = min_security_counter
        policy.options |= lib.ECC99_IMAGE_REQUIRE_COUNTER
    if load_address is not None:
        policy.load_address = load_address
        policy.options |= lib.ECC99_IMAGE_REQUIRE_LOAD_ADDRESS

    verify = ffi.addressof(lib, "ecc99_mcuboot_verify_stream")
    if _is_ed25519(trusted[0]):
        verify = ffi.addressof(lib, "ecc99_mcuboot_verify_ed25519_stream")
        if hash is None:
            _follow_ed25519_form(policy, source)

    result, cipher = ffi.new("ecc99_image_result *"), secret("ecc99_mcuboot_cipher *")
    if decrypt_with is None:
        check(verify(result, policy, source))
    else:
        policy.allowed_flags = lib.ECC99_MCUBOOT_ENCRYPTED
        own, init_aes = (
            private(decrypt_with)._for_agreement(),
            ffi.addressof(lib, "ecc99_aes_key_init"),
        )
        decryption = ffi.new(
            "ecc99_mcuboot_decryption *", (own, names.hash_named(wrapping_hash), init_aes, verify)
        )
        check(lib.ecc99_mcuboot_verify_encrypted(result, cipher, policy, source, decryption))

    info = result.image
    payload = image[info.payload_offset : info.payload_offset + info.payload_len]
    return Image(
        payload if decrypt_with is None else _crypted(payload, cipher, info.payload_offset),
        _unpacked(info.version),
        info.security_counter if info.has_security_counter else None,
        info.load_address,
        trusted[result.key_index],
    )


def _follow_ed25519_form(policy: CData, source: CData) -> None:
    """Takes any of imgtool's three forms, as ec_utils does: SHA-256, SHA-512 or pure."""
    claims, sha512 = ffi.new("ecc99_image_info *"), names.hash_named("SHA512")
    check(lib.ecc99_image_inspect_unverified(claims, source))
    claimed = lib.ecc99_hash_by_libecc_id(claims.hash_id)
    if claims.is_pure or (claimed and claimed.hash == sha512):
        policy.params.hash = sha512
    if claims.is_pure:
        policy.options |= lib.ECC99_IMAGE_PURE
