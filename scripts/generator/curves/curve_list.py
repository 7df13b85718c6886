"""Reads and checks the list of curves, and derives each curve's properties from its entry."""

from __future__ import annotations

import json
import math
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

NUMBERS = ("p", "a", "b", "gx", "gy", "order", "cofactor")

# Below this many bits of security a curve is marked weak (NIST SP 800-57 part 1).
MIN_SECURITY_BITS = 112
MAX_EMBEDDING_DEGREE = 100

# A pairing maps discrete logarithms into the field of p^k elements, where k is the embedding
# degree. These are the sizes of that field that give MIN_SECURITY_BITS. The first, for k <= 2, is
# from NIST SP 800-57. The second, for larger k, has a margin for the tower number field sieve,
# which reduces BN254's 3,048-bit field to about 100 bits of security.
MIN_TARGET_FIELD_BITS = (2048, 4096)

# The proof in curves/template/mul_secret.h that its additions meet no exceptional case holds only
# for an order above this.
MIN_ORDER = 2**7

# The back end of each family's pairings, unless the curve is tuned: src/pairing/NAME_pairing.c.
PAIRING_BACKENDS = {
    "BN": "generic",
    "BLS12": "generic",
    "KSS18": "kss18",
    "BLS24": "bls24",
    "BLS48": "bls48",
    "SS": "tate",
    "CP": "tate",
    "MNT6": "mnt6",
}


class GeneratorError(Exception):
    """The curve data cannot give correct code."""


@dataclass(frozen=True)
class Curve:
    """A curve modulo p, with a generator of prime order. Its equation depends on its form:

    weierstrass  y^2 = x^3 + a*x + b
    edwards      a*x^2 + y^2 = 1 + b*x^2*y^2
    montgomery   b*y^2 = x^3 + a*x^2 + x
    """

    name: str
    standard: str
    p: int
    a: int
    b: int
    gx: int
    gy: int
    order: int
    cofactor: int
    form: str = "weierstrass"
    aliases: tuple[str, ...] = ()
    oid: str | None = None
    libecc_id: int = 0
    default: bool = False
    tuned: bool = False
    field_name: str | None = None  # names the tuned field, if several curves share it
    test_only: bool = False
    # Read by pairing.py and maps.py.
    pairing: dict[str, Any] | None = field(default=None, compare=False)
    hash_to_curve: list[dict[str, Any]] | None = field(default=None, compare=False)

    @property
    def symbol(self) -> str:
        """The curve's name as it is spelled in C identifiers and file names."""
        return self.name.lower().replace("-", "_")

    @property
    def macro(self) -> str:
        """The C macro that is defined when the build has this curve."""
        return f"ECC99_WITH_{self.symbol.upper()}"

    @property
    def bits(self) -> int:
        """Enough bits for a coordinate or a scalar. The order can be longer than p."""
        return max(self.p.bit_length(), self.order.bit_length())

    @property
    def scalar_bits(self) -> int:
        """Room for a scalar. RFC 7748 does not reduce its scalars, so they are as wide as p."""
        return (self.p if self.form == "montgomery" else self.order).bit_length()

    @property
    def twist_degree(self) -> int:
        """The degree over Fp of the field in which a pairing's G2 has its coordinates. A curve with
        a = 0 has a sextic twist, and the others a quadratic one."""
        return (self.embedding_degree or 0) // (6 if self.a == 0 else 2)

    @property
    def pairing_backend(self) -> str:
        return PAIRING_BACKENDS[self.pairing["family"]] if self.pairing else ""

    @property
    def compressed_g2_size(self) -> int:
        """The bytes in a compressed G2 point: the numbers of x, plus a byte for the three flag bits
        if they do not fit in the unused top bits of x."""
        size = (self.p.bit_length() + 7) // 8
        return self.twist_degree * size + (8 * size - self.p.bit_length() < 3)

    @property
    def shape(self) -> str | None:
        """The class of the coefficient a, which selects the point formulas. It is None for a
        Montgomery curve, which always uses the ladder."""
        if self.form == "weierstrass":
            return {0: "A_ZERO", self.p - 3: "A_MINUS_3"}.get(self.a, "A_GENERAL")
        if self.form == "edwards":
            return {1: "A_ONE", self.p - 1: "A_MINUS_ONE"}.get(self.a)
        return None

    @property
    def embedding_degree(self) -> int | None:
        """The least k for which the order divides p^k - 1, or None above MAX_EMBEDDING_DEGREE."""
        degrees = range(1, MAX_EMBEDDING_DEGREE + 1)
        return next((k for k in degrees if pow(self.p, k, self.order) == 1), None)

    @property
    def weaknesses(self) -> list[str]:
        """The reasons, if any, why this curve gives less than MIN_SECURITY_BITS of security."""
        found = []
        rho_bits = round(math.log2(self.order) / 2)
        if rho_bits < MIN_SECURITY_BITS:
            found.append(f"its order gives only about {rho_bits} bits of security")
        degree = self.embedding_degree
        if degree and degree * self.p.bit_length() < MIN_TARGET_FIELD_BITS[degree > 2]:
            found.append(
                f"its embedding degree of {degree} moves logarithms into a field of only "
                f"{degree * self.p.bit_length()} bits"
            )
        if self.order == self.p:
            found.append("it is anomalous: its order equals p, so logarithms are easy")
        return found


def fold(name: str) -> str:
    """Normalises a name for comparison: lower case, without '-' and '_'."""
    return name.lower().replace("-", "").replace("_", "")


def from_entry(entry: dict[str, Any]) -> Curve:
    fields: dict[str, Any] = {
        key: int(value, 16) if key in NUMBERS else value for key, value in entry.items()
    }
    fields["aliases"] = tuple(entry.get("aliases", ()))
    return Curve(**fields)


def check_names(curves: list[Curve]) -> None:
    owners: dict[str, str] = {}
    for curve in curves:
        for name in (curve.name, *curve.aliases):
            if fold(name) in owners:
                raise GeneratorError(
                    f"the names '{name}' and '{owners[fold(name)]}' are equal "
                    "once case, '-' and '_' are ignored"
                )
            owners[fold(name)] = name


def check_formulas_apply(curve: Curve) -> None:
    """Refuses a curve on which the group laws would not be right for every input."""
    if curve.order <= MIN_ORDER:
        raise GeneratorError(f"{curve.name}: the order must be above {MIN_ORDER}")
    if curve.form == "edwards":
        a_is_square, b_is_square = (pow(v, curve.p // 2, curve.p) == 1 for v in (curve.a, curve.b))
        if curve.shape is None or not a_is_square or b_is_square:
            raise GeneratorError(f"{curve.name}: a must be 1 or -1 and a square, and b no square")
    if curve.form == "montgomery" and curve.b != 1:
        raise GeneratorError(f"{curve.name}: b must be 1")


def read(path: Path) -> list[Curve]:
    try:
        return [from_entry(entry) for entry in json.loads(path.read_bytes())]
    except (AttributeError, TypeError, ValueError) as error:
        raise GeneratorError(f"{path} is not a list of curves: {error}") from error


def load(*paths: Path) -> list[Curve]:
    curves = [curve for path in paths for curve in read(path)]
    check_names(curves)
    for curve in curves:
        check_formulas_apply(curve)
    return curves
