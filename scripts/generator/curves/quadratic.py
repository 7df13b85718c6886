"""The pairings whose G2 lies on a quadratic twist: the Tate pairing on supersingular and
Cocks-Pinch curves of embedding degree 2, and the ate pairing on MNT curves of degree 6."""

from __future__ import annotations

from abc import abstractmethod
from dataclasses import dataclass
from typing import Any

from generator.curves.curve_list import Curve
from generator.curves.twist import Pairing, read_field, read_numbers, signed_digits
from generator.models.tower import Element


@dataclass(frozen=True)
class Quadratic(Pairing):
    @property
    def cofactor(self) -> int:
        return self.twist_order // self.curve.order

    @property
    def twist_order(self) -> int:
        return int(self.curve.p**self.field.degree) + 1 + self.field_trace

    @property
    @abstractmethod
    def line_count(self) -> int:
        """How many lines ecc99_g2_lines stores."""

    def members(self) -> dict[str, str]:
        return super().members() | {"line_count": str(self.line_count), "family": "ECC99_QUADRATIC"}

    def conditions(self) -> dict[str, bool]:
        n = self.curve.order
        return super().conditions() | {
            # Otherwise a point of order n could lie outside the group.
            "the order must divide the size of the curve and of the twist exactly once": (
                self.twist_order % n == 0 and self.cofactor * self.curve.cofactor % n != 0
            ),
        }


@dataclass(frozen=True)
class Tate(Quadratic):
    """See src/pairing/tate_pairing.c."""

    @property
    def line_count(self) -> int:
        return 1

    def digits(self) -> dict[str, int]:
        return {"u": (self.curve.p + 1) // self.curve.order, "loop": self.curve.order - 1}

    def conditions(self) -> dict[str, bool]:
        curve = self.curve
        return super().conditions() | {
            "the embedding degree must be 2, p must be 3 mod 4, and a must be -3": (
                (curve.embedding_degree, curve.p % 4, curve.shape) == (2, 3, "A_MINUS_3")
                and self.field.degree == 1
            ),
        }


@dataclass(frozen=True)
class Mnt6(Quadratic):
    """See src/pairing/mnt6_pairing.c."""

    u: int

    @property
    def line_count(self) -> int:
        loop = signed_digits(self.u)[1:]
        return len(loop) + sum(map(abs, loop))

    def elements(self) -> dict[str, Element]:
        return super().elements() | {"frobenius": self.field(0, 1) ** ((self.curve.p - 1) // 2)}

    def digits(self) -> dict[str, int]:
        return {"u": self.u, "loop": self.u}

    def conditions(self) -> dict[str, bool]:
        curve, u, xi = self.curve, self.u, self.field(0, 1)
        return super().conditions() | {
            "u does not give this curve": (curve.p, curve.order) == (u * u + 1, u * u - u + 1),
            "xi must be a cube root of -2, and no square": xi**3 == self.field(-2)
            and not xi.is_square,
        }


def read(curve: Curve, data: dict[str, Any]) -> Pairing:
    """The twist by a non-square d is y^2 = x^3 + d^2 * a * x + d^3 * b."""
    field, family = read_field(curve, data), data["family"]
    d = -2 if family == "MNT6" else -1
    twist = field(d**2 * curve.a), field(d**3 * curve.b)
    gx, gy = (field(*read_numbers(data[key])) for key in ("gx", "gy"))
    if family == "MNT6":
        return Mnt6(curve, family, *twist, gx, gy, int(data["u"], 16))
    return Tate(curve, family, *twist, gx, gy)


FAMILIES = ("SS", "CP", "MNT6")
