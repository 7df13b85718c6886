"""BIGN and DBIGN (STB 34.101.45), on python-ecdsa's points. Slow, and not constant-time.

This model computes the self-tests' known answers, and the tests compare the library with it.
`make conformance` checks the model itself against the standard's examples and libecc.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from generator.curves.curve_list import Curve
from generator.models import iso_model, reference
from generator.models.hash_models import Hash
from generator.models.stb_hashes import belt_block, belt_hash, xor

SCHEMES = ("bign", "dbign")

# BIGN's two bytes in the additional input of RFC 6979. See SCHEMES in iso_model.py.
NONCE_ID = (18, 0)


def _number(data: bytes) -> int:
    return int.from_bytes(data, "little")


def _size(bound: int) -> int:
    return (bound.bit_length() + 7) // 8


def _blocks(digest_size: int) -> int:
    return max(2, digest_size // 16)


def can_sign(scheme: str, curve: Curve, hash: Hash) -> bool:
    """False where DBIGN's nonce would have fewer bits than the order."""
    return scheme == "bign" or curve.order.bit_length() <= 128 * _blocks(hash().digest_size)


@dataclass(frozen=True)
class Signer:
    scheme: str
    curve: Curve
    hash: Hash
    d: int
    oid: bytes
    t: bytes = b""

    @property
    def _half(self) -> int:
        """The standard's security level l, in bytes."""
        return _size(self.curve.order) // 2

    @property
    def public(self) -> bytes:
        """The public key, as a big-endian x || y."""
        return iso_model.fixed_width(self.curve.p, *reference.multiple(self.curve, self.d))

    def first_part(self, k: int, digest: bytes) -> bytes:
        """S0, for the point k * G."""
        point = reference.multiple(self.curve, k)
        r = b"".join(value.to_bytes(_size(self.curve.p), "little") for value in point)
        hashed = belt_hash(self.oid + r[: 2 * self._half] + digest)
        return hashed[: self._half].ljust(self._half, b"\0")

    def sign_with_nonce(self, message: bytes, k: int) -> bytes:
        q, digest = self.curve.order, bytes(self.hash(message).digest())
        s0 = self.first_part(k, digest)
        s1 = (k - _number(digest) - (_number(s0) + 256**self._half) * self.d) % q
        return s0 + int.to_bytes(s1, _size(q), "little")

    def candidates(self, digest: bytes) -> Iterator[int]:
        """The numbers that DBIGN tries as its nonce. docs/schemes.md says where the choice among
        the rounds departs from the standard's, and from libecc's."""
        bits, n = self.curve.order.bit_length(), _blocks(len(digest))
        key = self.d.to_bytes(_size(self.curve.order), "little")[: 2 * self._half]
        theta = belt_hash(self.oid + key + self.t)
        r = [digest[16 * j : 16 * j + 16].ljust(16, b"\0") for j in range(n)]
        takes_every_block = bits > 128 * (n - 1)
        for i in range(1, 2**16):
            s = xor(*r[:-1])
            r = [*r[1:-1], xor(belt_block(s, theta), r[-1], i.to_bytes(16, "little")), s]
            if i % (2 * n) == 0 or (i > 2 * n and takes_every_block):
                yield _number(b"".join(r)) % 2**bits

    def nonce(self, message: bytes, fresh: bytes = b"") -> int:
        digest = self.hash(message).digest()
        if self.scheme == "dbign":
            return next(k for k in self.candidates(digest) if 0 < k < self.curve.order)
        use = iso_model.NonceUse(NONCE_ID, self.curve, self.hash, self.oid)
        return use.nonce(self.d, digest, fresh)

    def sign(self, message: bytes, fresh: bytes = b"") -> bytes:
        return self.sign_with_nonce(message, self.nonce(message, fresh))
