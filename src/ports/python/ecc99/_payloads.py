"""Files that are given as an image's payload by mistake."""

from __future__ import annotations

import binascii
import contextlib
import hmac
import re

from ._key_files import holds_private_key
from ._keys import PrivateKey
from ._native import ffi

_KEY_FILE_LIMIT = 65536
_FIRST_LINE_LIMIT = 2048

# They are matched against text without its zero bytes, so that UTF-16 reads as ASCII.
_LINE_START = rb"(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)?\s*"
_RECORDS = {
    "Intel HEX": re.compile(_LINE_START + rb":[0-9A-Fa-f]{10,}\s"),
    "an S-record file": re.compile(_LINE_START + rb"S[0-9A-Fa-f]{9,}\s"),
}


def refuse_private_key(payload: bytes, signing: PrivateKey) -> None:
    """Images are published. A key file is recognised, and so is the signing key's bare secret."""
    start = payload[:_KEY_FILE_LIMIT]
    if holds_private_key(start) or (len(start) < _FIRST_LINE_LIMIT and _is_secret(start, signing)):
        raise ValueError("the payload is a private key, and anyone who got the image could read it")


def _is_secret(payload: bytes, key: PrivateKey) -> bool:
    readings = [payload]
    for decode in (binascii.a2b_hex, binascii.a2b_base64):
        with contextlib.suppress(ValueError):
            readings.append(decode(payload.strip()))
    secret = ffi.buffer(*key._exported())  # unlike the bytes of to_raw, this copy gets wiped
    return any(hmac.compare_digest(reading, secret) for reading in readings)


def require_binary(payload: bytes) -> None:
    """Refuses a build's output that a processor could not start."""
    text = payload[:_FIRST_LINE_LIMIT].replace(b"\0", b"") + b"\n"
    kinds = [kind for kind, record in _RECORDS.items() if record.match(text)]
    if payload.startswith(b"\x7fELF"):
        kinds.append("an ELF file")
    if kinds:
        raise ValueError(
            f"the payload is {kinds[0]}, not a binary; "
            "convert it with objcopy -O binary --gap-fill 0xff"
        )
    if payload[:32] in (bytes(32), b"\xff" * 32):
        raise ValueError(
            "the payload begins with space reserved for a header; leave that space out"
        )
