"""Verifying X.509 certificate chains."""

from __future__ import annotations

import itertools
from dataclasses import dataclass, field
from datetime import datetime, timedelta, timezone

from . import _pem as pem
from ._calls import Bytes, CData, check, file_bytes, span, typed
from ._keys import PublicKey
from ._native import ffi, lib

_PURPOSES = {
    "code-signing": "code_signing",
    "client": "client_auth",
    "server": "server_auth",
    "any": "any_purpose",
}
_SCHEMES = ("ecdsa", "ecdsa_compressed", "ed25519", "ed448", "rsa_pkcs1", "rsa_pss")
_LABELS = ["CERTIFICATE", "X509 CERTIFICATE"]
_EPOCH = datetime(1970, 1, 1, tzinfo=timezone.utc)


@dataclass(frozen=True)
class Certificate:
    """The leaf of a chain that verify_chain has accepted."""

    serial: int
    not_before: datetime
    not_after: datetime
    key_der: bytes = field(repr=False)  # its SubjectPublicKeyInfo
    path: tuple[bytes, ...] = field(repr=False)  # the certificates in DER, from this one up

    @property
    def public_key(self) -> PublicKey:
        return PublicKey.load(self.key_der)


def _der(name: str, file: Bytes | str, labels: list[str]) -> bytes:
    """The contents of a file's PEM blocks, one after another. DER stays as it is."""
    file = file_bytes(file)
    # Text may begin with a SEQUENCE's first byte, the digit 0, but not with a long length after it.
    if file[:1] == b"\x30" and file[1:2] > b"\x7f":
        return file
    if pem.has_block(file, ["TRUSTED CERTIFICATE"]):
        raise ValueError(
            f"{name} has a certificate with OpenSSL's trust settings, which ecc99 cannot obey; "
            "'openssl x509 -in FILE' gives it without them"
        )
    der = pem.der_of_blocks(file, labels)
    if not der and file[:1] != b"\x30":  # a bare key's DER can be short
        raise ValueError(f"{name} holds no certificate; give the contents of a PEM or DER file")
    return der or file


def _all_records(at: CData) -> list[CData]:
    return list(itertools.takewhile(bool, map(at, itertools.count())))


def _bytes_of(view: CData) -> bytes:
    return bytes(ffi.buffer(view.at, view.len))


def verify_chain(
    chain: Bytes | str, trusted: Bytes | str, *, purpose: str, time: datetime | None = None
) -> Certificate:
    """Raises Error unless the first certificate of chain leads to a certificate or public key of
    trusted. Both are the contents of PEM or DER files. time is now by default. Neither revocation
    nor the leaf's name is checked."""
    if purpose not in _PURPOSES:
        raise ValueError(f"no purpose is called {purpose!r}; choose from {', '.join(_PURPOSES)}")
    if time is not None and typed(time, datetime, "time").utcoffset() is None:
        raise ValueError("time needs a time zone, as in tzinfo=timezone.utc")
    schemes = ffi.new(
        "ecc99_x509_scheme *[]", [ffi.addressof(lib, f"ecc99_x509_{x}") for x in _SCHEMES]
    )
    strong = [x.curve for x in _all_records(lib.ecc99_curve_at) if not x.flags]
    curves = ffi.new("ecc99_curve *[]", strong)
    hashes = ffi.new("ecc99_hash *[]", [x.hash for x in _all_records(lib.ecc99_hash_at)])
    anchors = span(_der("trusted", trusted, [*_LABELS, "PUBLIC KEY"]))
    certificates = span(_der("chain", chain, _LABELS))

    policy, result = ffi.new("ecc99_x509_policy *"), ffi.new("ecc99_x509_result *")
    policy.trusted = anchors
    policy.allowed = (schemes, len(schemes), curves, len(curves), hashes, len(hashes))
    policy.purpose = ffi.addressof(lib, f"ecc99_x509_{_PURPOSES[purpose]}")
    policy.time = int((time or datetime.now(timezone.utc)).timestamp())
    check(lib.ecc99_x509_verify(result, policy, *certificates))

    leaf = result.leaf
    return Certificate(
        int.from_bytes(_bytes_of(leaf.serial), "big", signed=True),
        _EPOCH + timedelta(seconds=leaf.not_before),
        _EPOCH + timedelta(seconds=leaf.not_after),
        _bytes_of(leaf.key),
        tuple(map(_bytes_of, result.path[0 : result.path_len])),
    )
