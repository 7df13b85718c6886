"""The ISO/IEC 14888-3 signatures and SM2, on python-ecdsa's points. Slow, and not constant-time.

This model computes the self-tests' known answers, and the tests compare the library with it.
`make conformance` checks the model itself against libecc.
"""

from __future__ import annotations

import functools
import itertools
from dataclasses import dataclass

from generator.curves.curve_list import Curve
from generator.models import reference
from generator.models.hash_models import Hash
from generator.models.oracles import require

# The two bytes that identify each scheme in the additional input of RFC 6979, so that no two
# schemes derive the same nonce. They are stated here again, apart from the schemes' rows, so that
# the known answers notice a changed row.
SCHEMES = {
    "eckcdsa": (2, 0),
    "ecsdsa": (3, 0),
    "ecosdsa": (4, 1),
    "ecfsdsa": (5, 0),
    "ecgdsa": (6, 0),
    "ecrdsa": (7, 0),
    "ecrdsa_iso": (7, 1),
    "gost": (7, 2),
    "sm2": (8, 0),
}


def _number(data: bytes) -> int:
    return int.from_bytes(data, "big")


def fixed_width(bound: int, *values: int) -> bytes:
    return b"".join(value.to_bytes((bound.bit_length() + 7) // 8, "big") for value in values)


@dataclass(frozen=True)
class NonceUse:
    """What keeps the nonces of one key's uses apart. docs/schemes.md defines the derivation."""

    nonce_id: tuple[int, int]
    curve: Curve
    hash: Hash
    context: bytes

    def nonce(self, x: int, digest: bytes, fresh: bytes = b"", retry: int = 0) -> int:
        curve = self.curve
        domain = fixed_width(curve.p, curve.p, curve.a, curve.b, curve.gx, curve.gy)
        parts = (bytes(self.nonce_id), domain, self.hash().digest(), digest, self.context)
        use = self.hash(b"".join(parts)).digest()
        generate = require("ecdsa.rfc6979").generate_k
        return int(generate(curve.order, x, self.hash, digest, retry, use + fresh))


@dataclass(frozen=True)
class Signer:
    scheme: str
    curve: Curve
    hash: Hash
    x: int
    identity: bytes = b""

    def _digest(self, *parts: bytes) -> bytes:
        return bytes(self.hash(b"".join(parts)).digest())

    def _field(self, *values: int) -> bytes:
        return fixed_width(self.curve.p, *values)

    @functools.cached_property
    def public(self) -> bytes:
        """The public key, as x || y."""
        inverted = self.scheme in ("eckcdsa", "ecgdsa")
        k = pow(self.x, -1 if inverted else 1, self.curve.order)
        return self._field(*reference.multiple(self.curve, k))

    def _message_digest(self, message: bytes) -> bytes:
        """The hash of the message and of the scheme's prefix, if that is independent of the
        nonce."""
        curve, prefix = self.curve, b""
        if self.scheme == "eckcdsa":
            block = self.hash().block_size
            prefix = self.public.ljust(block, b"\0")[:block]
        if self.scheme == "sm2":
            bits = (8 * len(self.identity)).to_bytes(2, "big")
            domain = self._field(curve.a, curve.b, curve.gx, curve.gy)
            prefix = self._digest(bits, self.identity, domain, self.public)
        return self._digest(prefix, message)

    def sign_with_nonce(self, message: bytes, k: int) -> bytes | None:
        """The signature with nonce k, or None if the standard says to start again with another."""
        n, x, digest = self.curve.order, self.x, self._message_digest(message)
        wx, wy = reference.multiple(self.curve, k)
        r: int | bytes
        if self.scheme == "eckcdsa":
            size = len(fixed_width(n, 0))
            r = self._digest(self._field(wx))[-size:]
            s = x * (k - (_number(r) ^ _number(digest[-size:])))
        elif self.scheme in ("ecsdsa", "ecosdsa"):
            point = self._field(wx, wy) if self.scheme == "ecsdsa" else self._field(wx)
            r = self._digest(point, message)
            s = k + _number(r) * x if _number(r) % n else 0
        elif self.scheme == "ecfsdsa":
            r = self._field(wx, wy)
            e = _number(self._digest(r, message)) % n
            s = k + e * x if e else 0  # ecc99 refuses e = 0 here too: s would be the nonce itself
        elif self.scheme == "ecgdsa":
            r = wx % n
            s = x * (k * r - (_number(digest) >> max(0, 8 * len(digest) - n.bit_length())))
        elif self.scheme == "sm2":
            r = (_number(digest) + wx) % n
            s = pow(1 + x, -1, n) * (k - r * x) if r + k != n else 0
        elif self.scheme in ("ecrdsa", "ecrdsa_iso", "gost"):
            r = wx % n
            e = _number(digest if self.scheme == "ecrdsa_iso" else digest[::-1])
            s = r * x + k * (e % n or 1)
        else:
            raise ValueError(f"there is no model of {self.scheme}")
        if r == 0 or s % n == 0:
            return None
        if self.scheme == "gost":
            return fixed_width(n, s % n, wx % n)
        return (r if isinstance(r, bytes) else fixed_width(n, r)) + fixed_width(n, s % n)

    def nonce(self, message: bytes, fresh: bytes = b"", retry: int = 0) -> int:
        """The nonce that ecc99 derives. The standards leave it open."""
        use = NonceUse(SCHEMES[self.scheme], self.curve, self.hash, self.identity)
        return use.nonce(self.x, self._message_digest(message), fresh, retry)

    def sign(self, message: bytes, fresh: bytes = b"") -> bytes:
        nonces = (self.nonce(message, fresh, retry) for retry in itertools.count())
        return next(filter(None, (self.sign_with_nonce(message, k) for k in nonces)))
