"""What a key file says about its curve and scheme, and ec_utils' record of a scheme."""

from __future__ import annotations

import re

from . import _pem as pem
from ._calls import CData, check, output_in_c, secret, span
from ._names import default_scheme, scheme_name, usual_scheme_name
from ._native import ffi, lib

_RECORD = "# ecc99 scheme:"
# As in ec_utils, each space matches any run of spaces, tabs and no-break spaces, even an empty one.
_RECORD_PATTERN = re.compile(f"{_RECORD} ".replace(" ", r"[ \t\xc2\xa0]*") + r"([\w-]*)", re.ASCII)
_PRIVATE_LABELS = [f"{kind}PRIVATE KEY" for kind in ("", "EC ", "RSA ", "DSA ", "OPENSSH ")]


def inspect(encoded: tuple[CData, int]) -> CData:
    info = ffi.new("ecc99_key_info *")
    check(lib.ecc99_key_inspect(info, *encoded))
    if info.form & lib.ECC99_KEY_SEVERAL:
        raise ValueError("the file holds several keys; give each a file of its own")
    if info.form & lib.ECC99_KEY_GOST_2001:
        raise ValueError("the key is for GOST R 34.10-2001, whose hash ecc99 lacks")
    return info


def holds_private_key(file: bytes) -> bool:
    """Whether the file is a private key, encrypted or not. In PEM, RSA's count too."""
    info = ffi.new("ecc99_key_info *")
    status = lib.ecc99_key_inspect(info, *span(file))
    return (
        bool(info.form & lib.ECC99_KEY_PRIVATE)
        or status in (lib.ECC99_ERR_KEY_ENCRYPTED, lib.ECC99_ERR_KEY_PKCS12)
        or pem.has_block(file, _PRIVATE_LABELS)
    )


def stated_scheme(file: bytes, info: CData, asked: str | None) -> str | None:
    """The scheme that the file or the caller names. Those that name one must agree."""
    text = file.replace(b"\0", b"").decode("latin-1")  # its ASCII, whether in UTF-8 or in UTF-16
    names = _RECORD_PATTERN.findall(text)
    names += [scheme_name(info.algorithm)] if info.algorithm else []
    schemes = {usual_scheme_name(name) for name in (names if asked is None else [*names, asked])}
    if len(schemes) > 1:
        raise ValueError(f"the key cannot be for both {' and '.join(sorted(schemes))}")
    return schemes.pop() if schemes else None


def scheme_record(scheme: str, encoded: tuple[CData, int]) -> bytes:
    """The line that goes before a PEM block whose key would otherwise get another scheme."""
    info = inspect(encoded)
    if info.algorithm or scheme == scheme_name(default_scheme(info.curve)):
        return b""
    return f"{_RECORD} {scheme}\n".encode()


def decrypted(file: bytes, password: bytes) -> tuple[CData, int]:
    size = ffi.new("size_t *")
    check(lib.ecc99_key_decrypt_scratch_size(size, *span(file)))
    scratch = secret("uint8_t[]", size[0])
    return output_in_c(
        lib.ecc99_key_decrypt, len(file), *span(file), *span(password), scratch, size[0]
    )
