"""The build's curves, with parameters from scripts/curves.json and group laws of their own."""

import json

import pytest
from ecdsa.curves import Curve as EcdsaCurve
from ecdsa.ellipticcurve import INFINITY, CurveFp, PointJacobi
from ecdsa.numbertheory import jacobi, square_root_mod_prime
from generator.curves.curve_list import from_entry
from generator.curves.tables import has_packed_comb

from .driver import NotInBuild, ask, call
from .project import ROOT, fold


class Curve:
    """A point is (x, y), or None for the neutral one."""

    # The coordinate that compression keeps.
    KEPT = 0

    def __init__(self, entry):
        self.name, self.oid = entry["name"], entry.get("oid")
        self.listed = from_entry(entry)  # what the generator's models take
        self.p, self.a, self.b, self.n, self.h, gx, gy = (
            int(entry[key], 16) for key in ("p", "a", "b", "order", "cofactor", "gx", "gy")
        )
        self.g = (gx, gy)
        self.field_size = (self.p.bit_length() + 7) // 8
        self.order_size = (self.n.bit_length() + 7) // 8

    def __str__(self):
        return self.name

    def scalar_bytes(self, k):
        return k.to_bytes(self.order_size, "big")

    def field_bytes(self, x):
        return x.to_bytes(self.field_size, "big")

    def encode(self, point):
        """SEC 1's uncompressed form."""
        return b"\0" if point is None else b"\4" + b"".join(map(self.field_bytes, point))

    def compress(self, point):
        return bytes([2 + point[1 - self.KEPT] % 2]) + self.field_bytes(point[self.KEPT])

    def subgroup_points(self, kept_coordinates):
        return filter(self.is_in_subgroup, filter(None, map(self.solve, kept_coordinates)))

    def square_root(self, square):
        square %= self.p
        if square and jacobi(square, self.p) == -1:
            return None
        return square_root_mod_prime(square, self.p)


class Weierstrass(Curve):
    """y^2 = x^3 + a*x + b, through python-ecdsa."""

    def __init__(self, entry):
        super().__init__(entry)
        self._equation = CurveFp(self.p, self.a, self.b, self.h)
        generator = PointJacobi(self._equation, *self.g, 1, self.n, generator=True)
        self.model = EcdsaCurve(self.name, self._equation, generator, None)

    def _lift(self, point):
        if point == self.g:
            return self.model.generator
        return INFINITY if point is None else PointJacobi(self._equation, *point, 1)

    def _lower(self, point):
        return None if point == INFINITY else (point.x() % self.p, point.y() % self.p)

    def add(self, first, second):
        return self._lower(self._lift(first) + self._lift(second))

    def mul(self, k, point):
        return self._lower(self._lift(point) * k)

    def negate(self, point):
        return point and (point[0], -point[1] % self.p)

    def solve(self, x):
        """A point of the curve with this kept coordinate, if there is one."""
        y = self.square_root(x**3 + self.a * x + self.b)
        return None if y is None else (x, y)

    def is_in_subgroup(self, point):
        if self.h == 1:
            return True
        # python-ecdsa takes y = 0 for infinity, so it would pass a point of order 2n.
        return point[1] != 0 and self.mul(self.n - 1, point) == self.negate(point)


class Edwards(Curve):
    """a*x^2 + y^2 = 1 + b*x^2*y^2, by the affine addition law."""

    KEPT = 1

    def __init__(self, entry):
        super().__init__(entry)
        self._doublings = {}

    def add(self, first, second):
        (x1, y1), (x2, y2), p = first or (0, 1), second or (0, 1), self.p
        t = self.b * x1 * x2 * y1 * y2 % p
        inverse = pow(1 - t * t, -1, p)
        x = (x1 * y2 + x2 * y1) * (1 - t) * inverse % p
        y = (y1 * y2 - self.a * x1 * x2) * (1 + t) * inverse % p
        return None if (x, y) == (0, 1) else (x, y)

    def mul(self, k, point):
        k, total = k % (self.n * self.h), None
        doublings = self._doublings.setdefault(point, [point])
        for bit in range(k.bit_length()):
            if bit == len(doublings):
                doublings.append(self.add(doublings[-1], doublings[-1]))
            if k >> bit & 1:
                total = self.add(total, doublings[bit])
        return total

    def negate(self, point):
        return point and (-point[0] % self.p, point[1])

    def solve(self, y):
        x = self.square_root((1 - y * y) * pow(self.a - self.b * y * y, -1, self.p))
        return None if x is None else (x, y)

    def is_in_subgroup(self, point):
        return self.mul(self.n, point) is None


_FORMS = {"weierstrass": Weierstrass, "edwards": Edwards, "montgomery": Curve}
_LISTS = ROOT.glob("scripts/*curves.json")  # the built-in curves, and any from add_curve.py
_ENTRIES = {e["name"]: e for path in _LISTS for e in json.loads(path.read_text())}
_CURVES = [
    _FORMS[entry.get("form", "weierstrass")](entry) for entry in map(_ENTRIES.get, ask("curves"))
]
WEIERSTRASS = [curve for curve in _CURVES if isinstance(curve, Weierstrass)]
GROUPS = [curve for curve in _CURVES if isinstance(curve, (Weierstrass, Edwards))]


def define(numbers):
    """Gives the driver a tiny curve, under the name "defined", and returns its model."""

    def model(x, y):
        entry = {key: hex(value) for key, value in {**numbers, "gx": x, "gy": y}.items()}
        return Weierstrass({"name": "defined", "standard": "the tests", **entry})

    p, a, b, n, h = numbers.values()
    points = ((x, y) for x in range(p) for y in range(1, p) if (x**3 + a * x + b - y * y) % p == 0)
    curve = model(*model(*(point := next(points))).mul(h, point))
    assert curve.mul(n - 1, curve.g) == curve.negate(curve.g)
    call("define_curve", p, n, a, b, *curve.g, h)
    return curve


def by_name(name):
    for curve in _CURVES:
        if fold(name) in map(fold, (curve.name, *curve.listed.aliases)):
            return curve
    raise NotInBuild(name)


def _each(*forms):
    return pytest.mark.parametrize("curve", [c for c in _CURVES if isinstance(c, forms)], ids=str)


each_curve = _each(Curve)
each_group = _each(Weierstrass, Edwards)  # a Montgomery curve has no calls on points
each_weierstrass = _each(Weierstrass)
each_tuned = pytest.mark.parametrize("curve", [c for c in GROUPS if c.listed.tuned], ids=str)
each_with_comb = pytest.mark.parametrize(
    "curve", [c for c in GROUPS if c.listed.tuned or has_packed_comb(c.listed)], ids=str
)
each_pairing = pytest.mark.parametrize("curve", [c for c in _CURVES if c.listed.pairing], ids=str)
