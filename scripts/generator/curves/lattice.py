"""The constants for splitting a scalar in two halves (GLV) on a tuned curve with a = 0.

src/curves/scalar_split.h describes the method.
"""

from __future__ import annotations

import itertools
from dataclasses import dataclass

from generator.curves.curve_list import Curve
from generator.emit import c_text
from generator.fields.layout_choice import AnyLayout
from generator.models import group

Vector = tuple[int, int]

# The window widths that curves/template/backend.h uses for secret scalars.
WINDOWS = (4, 5)


@dataclass(frozen=True)
class Lattice:
    """The map (x, y) -> (beta * x, y) multiplies points of order n by eigenvalue. basis is a
    reduced basis of the pairs (i, j) with i + j * eigenvalue = 0 mod n."""

    n: int
    beta: int
    eigenvalue: int
    basis: tuple[Vector, Vector]

    @property
    def width(self) -> int:
        return -(-self.n.bit_length() // 64) * 64

    @property
    def fractions(self) -> list[int]:
        """The coordinates of (1, 0) in the basis, as fixed-point numbers with width fractional
        bits. Multiplying them by k gives the coordinates of (k, 0)."""
        (a0, b0), (a1, b1) = self.basis
        return [(part << self.width) // (a0 * b1 - a1 * b0) for part in (b1, -b0)]

    @property
    def bound(self) -> int:
        """A bound on the absolute value of either half of a split scalar.

        The multiple of each basis vector that is subtracted differs from the exact coordinate by
        less than 2: by less than 1 to get the right parity, and by less than 1 more because the
        fraction was rounded down.
        """
        return 2 * max(abs(first) + abs(second) for first, second in zip(*self.basis))

    def parities(self, k: int) -> tuple[int, ...]:
        """The parities that the two basis vectors' multiples need for both halves of k to be
        odd."""
        (a0, b0), (a1, b1) = self.basis
        return next(
            (c0, c1)
            for c0, c1 in itertools.product((0, 1), repeat=2)
            if (k - c0 * a0 - c1 * a1) % 2 and (c0 * b0 + c1 * b1) % 2
        )

    @property
    def keeps_sums_distinct(self) -> bool:
        """Whether the additions before the last window can never meet equal or opposite points.

        They could only if the parts of the two halves read so far, give or take a digit, formed a
        non-zero lattice vector. No such vector is shorter than the first basis vector, and the
        larger component of any vector is more than two thirds of its length.
        """
        shortest = max(map(abs, self.basis[0])) * 2 // 3
        return all((self.bound >> window) + 2 ** (window + 2) < shortest for window in WINDOWS)


def _cube_root_of_unity(modulus: int) -> int:
    powers = (pow(base, (modulus - 1) // 3, modulus) for base in itertools.count(2))
    return next(power for power in powers if power != 1)


def _reduce(first: Vector, second: Vector) -> tuple[Vector, Vector]:
    """Lagrange's reduction: the two shortest independent vectors, the shorter first."""

    def dot(u: Vector, v: Vector) -> int:
        return u[0] * v[0] + u[1] * v[1]

    while True:
        if dot(first, first) > dot(second, second):
            first, second = second, first
        steps = (2 * dot(first, second) + dot(first, first)) // (2 * dot(first, first))
        shorter = (second[0] - steps * first[0], second[1] - steps * first[1])
        if dot(shorter, shorter) >= dot(second, second):
            return first, second
        second = shorter


def of(curve: Curve) -> Lattice | None:
    """The curve's lattice. It is None if the curve has no such endomorphism, or if its order is so
    small that keeps_sums_distinct fails."""
    n = curve.order
    if curve.shape != "A_ZERO" or curve.p % 3 != 1 or n % 3 != 1:
        return None
    beta, eigenvalue = _cube_root_of_unity(curve.p), _cube_root_of_unity(n)
    if group.multiply(curve, eigenvalue, (curve.gx, curve.gy)) != (
        beta * curve.gx % curve.p,
        curve.gy,
    ):
        beta = beta * beta % curve.p
    first, second = _reduce((n, 0), (-eigenvalue, 1))
    candidates = (
        Lattice(n, beta, eigenvalue, ((s * first[0], s * first[1]), (t * second[0], t * second[1])))
        for s, t in itertools.product((1, -1), repeat=2)
    )
    lattice = next(candidate for candidate in candidates if min(candidate.fractions) >= 0)
    return lattice if lattice.keeps_sums_distinct else None


def render(curve: Curve, layouts: list[AnyLayout], on_twist: bool) -> list[str]:
    """The definitions that curves/template/backend.h needs to split scalars, for G2 if on_twist.

    G2 uses the same lattice with beta^2 in place of beta. Applying the endomorphism to both
    arguments leaves a pairing unchanged, so its eigenvalues on G1 and G2 are inverses, and its
    square has on G2 the eigenvalue that it has itself on G1.
    """
    lattice = of(curve)
    if lattice is None:
        return []
    beta = lattice.beta**2 if on_twist else lattice.beta
    numbers = [
        number % 2**lattice.width
        for fraction, vector in zip(lattice.fractions, lattice.basis)
        for number in (fraction, *vector)
    ]
    parities = ", ".join("{{{}, {}}}".format(*lattice.parities(k)) for k in (0, 1))
    product = "fq_scale(x, x, &beta, f)" if on_twist else "fe_mul(x, x, &beta, f)"
    return [
        '#include "curves/scalar_split.h"',
        "",
        f"#define MUL_BY_BETA(x, f) {product}",
        f"#define SPLIT_BITS {lattice.bound.bit_length()}",
        *c_text.padded_array("lattice_numbers", numbers, lattice.width),
        f"static const ecc99_lattice lattice = {{lattice_numbers, {{{parities}}}}};",
        *c_text.alternatives(
            (
                layout.condition,
                [f"static const fe beta = {layout.constant(beta)};"],
            )
            for layout in layouts
        ),
    ]
