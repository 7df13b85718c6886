"""Hashing to a pairing's groups, and BLS signing, as RFC 9380 and the IRTF's BLS draft give them.

To be an independent check, this model takes few of the library's shortcuts: points are affine, and
a cofactor is cleared by plain multiplication unless it has thousands of bits. BLS12-381's
simplified SWU maps come from py_ecc.
"""

from __future__ import annotations

import functools
import hashlib
import itertools
from typing import Optional

from generator.curves import pairing
from generator.curves.curve_list import Curve, GeneratorError, fold
from generator.curves.sextic import SexticPairing
from generator.models.oracles import require
from generator.models.tower import Element, Field

# None is the point at infinity.
Point = Optional[tuple[Element, Element]]

TAG_ENDINGS = {"basic": "NUL", "aug": "AUG", "pop": "POP"}
SCHEMES = [f"bls_{variant}_{kind}" for variant in ("minpk", "minsig") for kind in TAG_ENDINGS]


def add(first: Point, second: Point, a: Element | int = 0) -> Point:
    """The sum on a curve whose coefficient of x is a."""
    if first is None or second is None:
        return first or second
    (x1, y1), (x2, y2) = first, second
    if x1 == x2 and y1 == -y2:
        return None
    slope = (x1 * x1 * 3 + a) / (y1 * 2) if x1 == x2 else (y2 - y1) / (x2 - x1)
    x3 = slope * slope - x1 - x2
    return x3, slope * (x1 - x3) - y1


def multiply(k: int, point: Point, a: Element | int = 0) -> Point:
    product = None
    for bit in f"{k:b}":
        product = add(product, product, a)
        if bit == "1":
            product = add(product, point, a)
    return product


def _expand_with_sha256(message: bytes, dst: bytes, size: int) -> bytes:
    def digest(data: bytes, counter: int) -> bytes:
        return hashlib.sha256(data + bytes([counter]) + dst + bytes([len(dst)])).digest()

    seed = digest(bytes(64) + message + size.to_bytes(2, "big"), 0)
    blocks = [bytes(32)]
    while 32 * (len(blocks) - 1) < size:
        blocks.append(digest(bytes(a ^ b for a, b in zip(seed, blocks[-1])), len(blocks)))
    return b"".join(blocks[1:])[:size]


class Group:
    """G1 (number 1) or G2 (number 2) of a pairing curve."""

    def __init__(self, curve: Curve, number: int) -> None:
        twist = pairing.of(curve)
        if twist is None:
            raise GeneratorError(f"{curve.name} has no pairing")
        self.curve, self.number, self.twist = curve, number, twist
        self.field = Field(curve.p) if number == 1 else twist.field
        if number == 1:
            self.a, self.b, x, y = map(self.field, (curve.a, curve.b, curve.gx, curve.gy))
        else:
            self.a, self.b, x, y = twist.twist_a, twist.twist_b, twist.gx, twist.gy
        self.generator = x, y
        self.is_standard = curve.symbol == "bls12_381"

    def suite_id(self, mode: str = "RO") -> str:
        kind = "SSWU" if self.is_standard else "SVDW"
        return f"{fold(self.curve.name).upper()}G{self.number}_XMD:SHA-256_{kind}_{mode}_"

    def right_side(self, x: Element) -> Element:
        return x**3 + self.a * x + self.b

    def solve(self, x: Element) -> Point:
        """A point with this x-coordinate, or None if there is none."""
        y = self.right_side(x).sqrt()
        return None if y is None else (x, y)

    @property
    def cofactor(self) -> int:
        return self.curve.cofactor if self.number == 1 else self.twist.cofactor

    @property
    def h_eff(self) -> int:
        if not isinstance(self.twist, SexticPairing) or self.twist.kind != "BLS":
            return self.cofactor
        u, degree = self.twist.u, self.field.degree
        return abs(u - 1) if self.number == 1 else int(3 * (u**degree - 1) * self.cofactor)

    @functools.cached_property
    def z(self) -> Element:
        """The constant Z of the Shallue-van de Woestijne map, found as in RFC 9380 appendix H.1."""
        for size in itertools.count(1):
            for z in (self.field(size), self.field(-size)):
                g, other = self.right_side(z), self.right_side(-z / 2)
                h = -(z * z * 3 + self.a * 4) / (g * 4) if g else None
                if h and h.is_square and (g.is_square or other.is_square):
                    return z
        raise AssertionError

    @functools.cached_property
    def _svdw_root(self) -> Element:
        root = (-self.right_side(self.z) * (self.z * self.z * 3 + self.a * 4)).sqrt()
        assert root is not None
        return -root if root.sign else root

    def _svdw(self, u: Element) -> Point:
        """The Shallue-van de Woestijne map: RFC 9380 section 6.6.1."""
        z = self.z
        g = self.right_side(z)
        plus, minus = u * u * g + 1, -(u * u * g) + 1
        inverse = (plus * minus).inverse if plus * minus else self.field(0)
        offset = u * minus * inverse * self._svdw_root
        third = z - g * 4 / (z * z * 3 + self.a * 4) * (plus * plus * inverse) ** 2
        x, y = next(filter(None, map(self.solve, (-z / 2 - offset, -z / 2 + offset, third))))
        return x, y if y.sign == u.sign else -y

    def _sswu_by_py_ecc(self, u: Element) -> Point:
        fields = require("py_ecc.optimized_bls12_381")
        map_to = getattr(require("py_ecc.bls.hash_to_curve"), f"map_to_curve_G{self.number}")
        point = fields.normalize(
            map_to(fields.FQ2(u.parts) if self.number == 2 else fields.FQ(*u.parts))
        )
        x, y = (self.field(*map(int, getattr(c, "coeffs", [c]))) for c in point)
        return x, y

    @property
    def number_size(self) -> int:
        """RFC 9380's L: the number of uniform bytes that are reduced to one element modulo p."""
        return (self.curve.p.bit_length() + 128 + 7) // 8

    def clear_cofactor(self, point: Point) -> Point:
        """h_eff * point. In the G2 of BLS24 and BLS48 that is too slow, and is replaced by the sum
        of psi^j(point) times the j-th of these factors, which the tests show to be the same."""
        twist, degree = self.twist, self.field.degree
        if not isinstance(twist, SexticPairing) or degree < 4 or point is None:
            return multiply(self.h_eff, point, self.a)
        factors = [(twist.u - 1) * twist.u ** (degree - 1 - j) for j in range(degree)] + [2]
        factors[0] -= 1
        total, (x, y) = None, point
        for factor in factors:
            total = add(total, multiply(abs(factor), (x, y if factor > 0 else -y)))
            x, y = x.frobenius * twist.psi_factors[0], y.frobenius * twist.psi_factors[1]
        return total

    def map(self, elements: list[Element]) -> Point:
        points = map(self._sswu_by_py_ecc if self.is_standard else self._svdw, elements)
        total = functools.reduce(lambda first, second: add(first, second, self.a), points)
        return self.clear_cofactor(total)

    def hash(self, message: bytes, dst: bytes, mode: str = "RO") -> Point:
        p, size, degree = self.curve.p, self.number_size, self.field.degree
        count = degree * (2 if mode == "RO" else 1)
        uniform = _expand_with_sha256(message, dst, size * count)
        parts = [int.from_bytes(uniform[i * size :][:size], "big") % p for i in range(count)]
        return self.map([self.field(*parts[i : i + degree]) for i in range(0, count, degree)])

    def encode(self, point: Point, compressed: bool = True) -> bytes:
        p = self.curve.p
        size = (p.bit_length() + 7) // 8
        x, y = (list(c.parts[::-1]) for c in point or (self.field(0), self.field(0)))
        data = bytearray(8 * size - p.bit_length() < 3)
        data += b"".join(part.to_bytes(size, "big") for part in (x if compressed else x + y))
        is_larger = y > [-part % p for part in y]
        data[0] |= 0x80 * compressed | 0x40 * (point is None) | 0x20 * (compressed and is_larger)
        return bytes(data)


@functools.cache
def _public_key(curve: Curve, number: int, x: int) -> bytes:
    group = Group(curve, number)
    return group.encode(multiply(x, group.generator, group.a))


class Signer:
    def __init__(self, scheme: str, curve: Curve, x: int) -> None:
        _, variant, self.kind = scheme.split("_")
        self.keys, self.signatures = (
            Group(curve, number) for number in ((1, 2) if variant == "minpk" else (2, 1))
        )
        self.x = x

    @property
    def public_key(self) -> bytes:
        return _public_key(self.keys.curve, self.keys.number, self.x)

    def _sign(self, purpose: str, message: bytes) -> bytes:
        tag = f"BLS_{purpose}_{self.signatures.suite_id()}{TAG_ENDINGS[self.kind]}_"
        point = self.signatures.hash(message, tag.encode())
        return self.signatures.encode(multiply(self.x, point, self.signatures.a))

    def sign(self, message: bytes) -> bytes:
        return self._sign("SIG", (self.public_key if self.kind == "aug" else b"") + message)

    def prove(self) -> bytes:
        return self._sign("POP", self.public_key)
