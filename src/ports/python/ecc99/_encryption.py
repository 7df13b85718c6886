"""Authenticated encryption with a shared key, and HPKE to a public key."""

from __future__ import annotations

import re
from typing import Any

from ._calls import Bytes, CData, Error, output, secret, span, typed
from ._keys import PrivateKey, PublicKey, private, public
from ._names import hash_named
from ._native import ffi, lib

_AEADS = {
    f"AES-{bits}-{mode.upper()}": f"ecc99_aes{bits}_{mode}"
    for mode in ("gcm", "ccm")
    for bits in (128, 192, 256)
} | {"ChaCha20-Poly1305": "ecc99_chacha20_poly1305"}
_KEMS = [ffi.addressof(lib, f"ecc99_kem_{x}") for x in ("p256", "p384", "p521", "x25519", "x448")]


def _folded(name: str) -> str:
    return re.sub("[-_]", "", name).lower()


def _aead_named(name: str) -> CData:
    typed(name, str, "the name of an AEAD")
    for known, symbol in _AEADS.items():
        if _folded(known) == _folded(name):
            return ffi.addressof(lib, symbol)
    raise ValueError(f"no AEAD is called {name!r}; choose from {', '.join(_AEADS)}")


class Aead:
    """An algorithm with its key. Nonces have 12 bytes, and tags 16."""

    def __init__(self, algorithm: str, key: Bytes) -> None:
        self._aead = _aead_named(algorithm)
        pointer, size = span(key)
        if size != self._aead.key_size:
            raise Error("ECC99_ERR_KEY_LENGTH")
        self._key = secret("uint8_t[]", size)
        ffi.memmove(self._key, pointer, size)

    def seal(self, nonce: Bytes, plaintext: Bytes, *, aad: Bytes = b"") -> bytes:
        """Returns ciphertext || tag. Never seal twice with one key and nonce."""
        return self._call(lib.ecc99_aead_seal, nonce, aad, plaintext)

    def open(self, nonce: Bytes, message: Bytes, *, aad: Bytes = b"") -> bytes:
        """Returns the plaintext, or raises Error if the tag does not hold."""
        return self._call(lib.ecc99_aead_open, nonce, aad, message)

    def _call(self, function: CData, nonce: Bytes, aad: Bytes, data: Bytes) -> bytes:
        pointer, size = span(data)
        inputs = (self._key, self._aead.key_size, *span(nonce), *span(aad), pointer, size)
        return output(function, size + self._aead.tag_size, self._aead, *inputs)


def _hpke(
    function: CData, key: CData, data: Bytes, aad: Bytes, aead: str, kdf: str | None, **members: Any
) -> bytes:
    """members are those of ecc99_hpke_params that are bytes or keys, each None if it is not set."""
    kem = next((x for x in _KEMS if x.curve == key.curve), None)
    if kem is None:
        raise Error("ECC99_ERR_WRONG_CURVE")
    members |= {"kem": kem, "aead": _aead_named(aead)}
    members["kdf"] = kem.hash if kdf is None else hash_named(kdf)
    for name in ("info", "psk", "psk_id"):
        if members[name] is not None:
            members[name], members[f"{name}_len"] = span(members[name])
    params = ffi.new("ecc99_hpke_params *", {k: v for k, v in members.items() if v is not None})
    pointer, size = span(data)
    room = size + lib.ECC99_MAX_HPKE_OVERHEAD
    return output(function, room, key, params, *span(aad), pointer, size)


def hpke_seal(
    recipient: PublicKey,
    plaintext: Bytes,
    *,
    info: Bytes = b"",
    aad: Bytes = b"",
    aead: str = "ChaCha20-Poly1305",
    kdf: str | None = None,
    psk: Bytes | None = None,
    psk_id: Bytes | None = None,
    sender: PrivateKey | None = None,
) -> bytes:
    """Returns enc || ciphertext || tag (RFC 9180). The key's curve gives the KEM, and the KEM's
    hash is the default kdf. Without a psk or a sender, anyone could have made the message."""
    key = public(recipient)._for_agreement()
    own = None if sender is None else private(sender)._for_agreement()
    members = {"info": info, "psk": psk, "psk_id": psk_id, "sender_key": own}
    return _hpke(lib.ecc99_hpke_seal, key, plaintext, aad, aead, kdf, **members)


def hpke_open(
    key: PrivateKey,
    message: Bytes,
    *,
    info: Bytes = b"",
    aad: Bytes = b"",
    aead: str = "ChaCha20-Poly1305",
    kdf: str | None = None,
    psk: Bytes | None = None,
    psk_id: Bytes | None = None,
    sender: PublicKey | None = None,
) -> bytes:
    """Returns the plaintext, or raises Error. The options must match those of hpke_seal."""
    own = private(key)._for_agreement()
    peer = None if sender is None else public(sender)._for_agreement()
    members = {"info": info, "psk": psk, "psk_id": psk_id, "sender_public_key": peer}
    return _hpke(lib.ecc99_hpke_open, own, message, aad, aead, kdf, **members)
