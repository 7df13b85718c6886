"""Signing and encrypting MCUboot images."""

from __future__ import annotations

from . import _names as names
from ._calls import Bytes, CData, output, secret, span
from ._images import crypted, image_hash, is_ed25519, packed_version
from ._keys import PrivateKey, PublicKey, private, public
from ._native import ffi, lib
from ._payloads import refuse_private_key, require_binary


def _trailer(signed: bytes, key: PrivateKey, hash: CData) -> bytes:
    digest = span(output(lib.ecc99_hash_digest, lib.ECC99_MAX_DIGEST_SIZE, hash, *span(signed)))
    if is_ed25519(key):
        signature = key.sign(ffi.buffer(*digest))
    else:
        room = lib.ECC99_MAX_SIGNATURE_SIZE
        sign = lib.ecc99_ecdsa_sign_digest
        if key.scheme == names.DECDSA:
            sign = lib.ecc99_ecdsa_sign_digest_deterministic
        signature = output(sign, room, key._key, hash, *digest)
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
    as_is: bool = False,
) -> bytes:
    """Returns the image, with its header in front of the payload. The key is for ECDSA or Ed25519,
    and encrypt_for is a device's key on P-256 or for X25519. The payload is a binary: Intel HEX,
    S-records, ELF and a start of 32 empty bytes are refused, unless as_is is set."""
    payload = bytes(memoryview(payload))
    refuse_private_key(payload, private(key))
    if not as_is:
        require_binary(payload)
    info = ffi.new(
        "ecc99_image_info *", {"version": packed_version(version), "payload_offset": header_size}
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
    trailer = _trailer(signed, key, image_hash(key, hash))
    if encrypt_for is None:
        return signed + trailer

    cipher = secret("ecc99_mcuboot_cipher *")
    wrapping = (cipher, public(encrypt_for)._for_agreement(), names.hash_named("SHA256"), info)
    trailer += output(
        lib.ecc99_mcuboot_start_encryption, lib.ECC99_MAX_WRAPPED_KEY_ENTRY_SIZE, *wrapping
    )
    # A trailer starts with two bytes of magic number and two of its own length.
    return (
        crypted(signed, cipher, 0) + trailer[:2] + len(trailer).to_bytes(2, "little") + trailer[4:]
    )
