"""The pairings whose G2 lies on a sextic twist: the BN, BLS and KSS18 families."""

from __future__ import annotations

import functools
import math
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from generator.curves import twist
from generator.curves.curve_list import Curve
from generator.models.tower import Element

# The degree of each family's twist field, and its ecc99_pairing_family.
FAMILIES = {
    "BN": (2, "BN"),
    "BLS12": (2, "BLS"),
    "KSS18": (3, "KSS18"),
    "BLS24": (4, "BLS"),
    "BLS48": (8, "BLS"),
}

# The lines that follow the Miller loop proper: see pairing/template/miller.h.
TAIL_STEPS = {"BN": 2, "BLS": 0, "KSS18": 3}

# The fewest compressed squarings that are worth using. For k = 12, each saves about 8
# multiplications in Fp. Decompressing costs about 70, and an inversion that is worth about 80 more.
MIN_COMPRESSED_SQUARINGS = 32


@dataclass(frozen=True)
class SexticPairing(twist.Pairing):
    """The optimal ate pairing on a curve with family parameter u. G2 lies on the twist by xi, which
    is M-type if m_twist and otherwise D-type."""

    u: int
    xi: Element
    m_twist: bool

    @property
    def kind(self) -> str:
        """The family, with BLS12, BLS24 and BLS48 all called BLS."""
        return FAMILIES[self.family][1]

    @property
    def loop(self) -> int:
        """The scalar that the Miller loop runs over."""
        return 6 * self.u + 2 if self.kind == "BN" else self.u

    @property
    def compresses(self) -> bool:
        """Whether to raise to the power u with pairing/template/compressed_power.h, which
        compresses the squarings as far as the second lowest non-zero digit of u."""
        digits = reversed(twist.signed_digits(self.u))
        places = [place for place, digit in enumerate(digits) if digit]
        return len(places) > 1 and places[1] >= MIN_COMPRESSED_SQUARINGS

    @property
    def cofactor(self) -> int:
        """Of the two sextic twists, G2's is the one whose number of points the order divides. The
        result is 0 if neither is."""
        q, trace, n = self.field.size, self.field_trace, self.curve.order
        root = math.isqrt((4 * q - trace**2) // 3)
        orders = (q + 1 - (trace + sign * 3 * root) // 2 for sign in (1, -1))
        return next((order // n for order in orders if order % n == 0), 0)

    def h_eff(self, group: int) -> int:
        if group == 2 and self.kind != "KSS18":
            return 0  # see pairing/template/g2_psi.h
        # Multiplying by u - 1 clears G1's cofactor on a BLS curve (Wahby and Boneh, section 5).
        return abs(self.u - 1) if self.kind == "BLS" else super().h_eff(group)

    @functools.cached_property
    def frobenius(self) -> Element:
        """w^(p - 1), for w^6 = xi."""
        return self.xi ** ((self.curve.p - 1) // 6)

    @functools.cached_property
    def psi_factors(self) -> tuple[Element, Element]:
        """The untwist-Frobenius-twist map psi multiplies x^p and y^p by these."""
        factor = self.frobenius.inverse if self.m_twist else self.frobenius
        return factor**2, factor**3

    def elements(self) -> dict[str, Element]:
        psi_x, psi_y = self.psi_factors
        return super().elements() | {"frobenius": self.frobenius, "psi_x": psi_x, "psi_y": psi_y}

    def digits(self) -> dict[str, int]:
        for_psi_test = {} if self.kind == "KSS18" else {"psi_factor": self.trace - 1}
        return {"u": self.u, "loop": self.loop, **for_psi_test}

    def members(self) -> dict[str, str]:
        loop = twist.signed_digits(self.loop)[1:]
        return super().members() | {
            "line_count": str(len(loop) + sum(map(abs, loop)) + TAIL_STEPS[self.kind]),
            **({"xi": str(self.xi.parts[0])} if self.field.degree == 2 else {}),
            "family": f"ECC99_{self.kind}",
            "m_twist": str(int(self.m_twist)),
            "compresses": str(int(self.compresses)),
        }

    def conditions(self) -> dict[str, bool]:
        curve, u, degree = self.curve, self.u, self.field.degree
        trace, order = {
            "BN": (6 * u**2 + 1, 36 * u**4 + 36 * u**3 + 18 * u**2 + 6 * u + 1),
            "BLS": (u + 1, u ** (2 * degree) - u**degree + 1),
            "KSS18": (Fraction(u**4 + 16 * u + 7, 7), Fraction(u**6 + 37 * u**3 + 343, 343)),
        }[self.kind]
        psi_tells_g2 = math.gcd(self.cofactor, curve.order * curve.cofactor) == 1
        return {
            "u does not give this curve": (trace, order, 0) == (self.trace, curve.order, curve.a),
            "the twist's field does not suit the family": degree == FAMILIES[self.family][0],
            "p must be 3 mod 4": degree == 3 or curve.p % 4 == 3,
            "xi must be below 16 + i": degree != 2 or 0 < self.xi.parts[0] < 16,
            "the tuned fields serve only k = 12": degree == 2 or not curve.tuned,
            **super().conditions(),
            "psi cannot tell G2": self.kind == "KSS18" or psi_tells_g2,
            "G2 is not the twist's only group of its order": self.cofactor % curve.order != 0,
        }


def read(curve: Curve, data: dict[str, Any]) -> SexticPairing:
    field, m_twist = twist.read_field(curve, data), data["twist"] == "M"
    xi = field(data["xi"], 1) if field.degree == 2 else twist.binomial_form(field)[0]
    twist_b = (xi if m_twist else xi.inverse) * curve.b
    gx, gy = (field(*twist.read_numbers(data[key])) for key in ("gx", "gy"))
    u = int(data["u"], 16)
    return SexticPairing(curve, data["family"], field(0), twist_b, gx, gy, u, xi, m_twist)
