"""Hashing to curves (RFC 9380): the constants of each map, and the suites that use them.

A curve's entry in curves.json lists the maps that the RFC defines for it. A pairing curve that
lists none gets the Shallue-van de Woestijne map for G1 and G2, with SHA-256 and k = 128.
"""

from __future__ import annotations

import functools
from dataclasses import dataclass
from itertools import count
from typing import Any

from generator.curves import pairing
from generator.curves.curve_list import Curve, GeneratorError, fold
from generator.curves.twist import COMPLEX, read_numbers
from generator.emit import c_text
from generator.models.tower import Element, Field

POLYNOMIALS = ("x_num", "x_den", "y_num", "y_den")
ID_NAMES = {"SSWU": "SSWU", "SVDW": "SVDW", "ELLIGATOR2": "ELL2"}
# The number of field elements that are mapped: 2 for hash_to_curve, 1 for encode_to_curve.
MODES = {"ro": 2, "nu": 1}


@dataclass(frozen=True)
class Target:
    """A group to hash to. group is 2 for G2 and otherwise 1; k and h_eff are as in RFC 9380."""

    curve: Curve
    name: str
    group: int
    hash: str
    k: int
    kind: str
    h_eff: int
    constants: list[Element]
    isogeny: list[list[Element]]

    @property
    def hash_symbol(self) -> str:
        return fold(self.hash)

    @property
    def is_xof(self) -> bool:
        return self.hash.startswith("SHAKE")

    @property
    def id_stem(self) -> str:
        return f"{self.name}_{'XOF' if self.is_xof else 'XMD'}:{self.hash}_{ID_NAMES[self.kind]}_"

    def suite_id(self, mode: str) -> str:
        return f"{self.id_stem}{mode.upper()}_"

    @property
    def constants_name(self) -> str:
        return f"ecc99_{self.curve.symbol}_g{self.group}_constants"

    def suite_name(self, mode: str) -> str:
        suffix = f"_g{self.group}" if self.curve.pairing else ""
        return f"ecc99_suite_{self.curve.symbol}{suffix}_{mode}"

    @property
    def condition(self) -> str:
        return f"defined({self.curve.macro}) && defined(ECC99_WITH_{self.hash_symbol.upper()})"


def _sswu_constants(z: Element, a: Element, b: Element) -> list[Element]:
    hint = Field(z.field.p)(-z.norm).sqrt()
    if hint is None or z.field.p % 4 != 3:
        raise GeneratorError("simplified SWU needs p = 3 mod 4 and a z that is no square")
    return [z, a, b, -b / a, b / (z * a), z.field(*hint.parts)]


@functools.cache
def _svdw_constants(a: Element, b: Element) -> list[Element]:
    """The constants of the Shallue-van de Woestijne map. Z is found as in RFC 9380 appendix H.1."""
    for z in (b.lift(sign * size) for size in count(1) for sign in (1, -1)):
        g, g_at_half = (x**3 + a * x + b for x in (z, -z / 2))
        slope = z * z * 3 + a * 4
        if (g.is_square or g_at_half.is_square) and (c3 := (-g * slope).sqrt()):
            return [z, a, b, g, -z / 2, -c3 if c3.sign else c3, g * -4 / slope]
    raise AssertionError


def _listed(curve: Curve, data: dict[str, Any]) -> Target:
    """The target that one item of the curve's "hash_to_curve" list in curves.json describes."""
    group = data.get("degree", 1)
    field = Field(curve.p, (COMPLEX,) if group == 2 else ())

    def element(value: str | list[str]) -> Element:
        return field(*read_numbers([value] if isinstance(value, str) else value))

    if data["map"] == "SSWU":
        a, b = (element(data.get(key, hex(getattr(curve, key)))) for key in "ab")
        constants = _sswu_constants(element(data["z"]), a, b)
    else:
        constants = [element(data[key]) for key in ("z", "j", "root") if key in data]
    isogeny = [[element(c) for c in reversed(data[key])] for key in POLYNOMIALS if key in data]
    h_eff = int(data.get("h_eff", "0x0"), 16)
    return Target(
        curve, data["name"], group, data["hash"], data["k"], data["map"], h_eff, constants, isogeny
    )


def targets(curve: Curve) -> list[Target]:
    twist = pairing.of(curve)
    if curve.hash_to_curve or twist is None:
        return [_listed(curve, data) for data in curve.hash_to_curve or ()]
    field = Field(curve.p)
    equations = {1: (field(curve.a), field(curve.b)), 2: (twist.twist_a, twist.twist_b)}
    return [
        Target(
            curve,
            f"{fold(curve.name).upper()}G{group}",
            group,
            "SHA-256",
            128,
            "SVDW",
            twist.h_eff(group),
            _svdw_constants(a, b),
            [],
        )
        for group, (a, b) in equations.items()
    ]


def _constants(target: Target) -> list[str]:
    prefix, bits = f"g{target.group}", target.curve.p.bit_length()
    elements = [*target.constants, *(c for polynomial in target.isogeny for c in polynomial)]
    parts = [part for element in elements for part in element.parts]
    lines = c_text.padded_array(f"{prefix}_words", parts, bits)
    cofactor = "{NULL, 0}"
    if target.h_eff:
        lines += pairing.digit_array(f"{prefix}_cofactor", target.h_eff)
        cofactor = f"{{{prefix}_cofactor, sizeof {prefix}_cofactor}}"
    sizes = ", ".join(str(len(polynomial)) for polynomial in target.isogeny) or "0"
    members = [
        f"{prefix}_words",
        cofactor,
        f"{{{sizes}}}",
        f"ECC99_MAP_{target.kind}",
        str((bits + target.k + 7) // 8),
    ]
    return [*lines, *c_text.array(f"const ecc99_map {target.constants_name}", members, 5), ""]


def constants_source(curve: Curve, groups: list[Target]) -> str:
    lines = [line for target in groups for line in _constants(target)]
    return c_text.source(
        f"The constants of the maps onto {curve.name}.",
        ['#include "curves/map.h"', "", *c_text.when(curve.macro, lines)],
    )


def _suite(target: Target, mode: str) -> list[str]:
    curve = target.curve
    generic = "elligator2" if target.kind == "ELLIGATOR2" else "weierstrass"
    to_point = [f"    .to_point = ecc99_{generic}_map,"]
    if target.group == 2:
        to_point = []
    elif curve.tuned and curve.form == "weierstrass":
        to_point = [
            "#if ECC99_TUNING",
            f"    .to_point = ecc99_{curve.symbol}_map,",
            "#else",
            *to_point,
            "#endif",
        ]
    return [
        f"const ecc99_suite {target.suite_name(mode)} = {{",
        f'    .id = "{target.suite_id(mode)}",',
        f"    .curve = &ecc99_{curve.symbol},",
        f"    .map = &{target.constants_name},",
        *to_point,
        f"    .hash = &ecc99_{target.hash_symbol},",
        *(["    .expand_xof = ecc99_expand_message_xof,"] if target.is_xof else []),
        f"    .k = {target.k},",
        f"    .count = {MODES[mode]},",
        "};",
    ]


def suites_source(curve: Curve, groups: list[Target]) -> str:
    lines = ['#include "hash_to_curve/suite.h"']
    for target in groups:
        lines += ["", f"#if {target.condition}", f"extern const ecc99_map {target.constants_name};"]
        lines += [*(line for mode in MODES for line in _suite(target, mode)), "#endif"]
    return c_text.source(f"The hash-to-curve suites of {curve.name}.", lines)


def objects_header(groups: list[Target]) -> str:
    return c_text.header(
        "Declares every hash-to-curve suite. Each is defined only if its curve and hash are built.",
        "ECC99_GENERATED_SUITE_OBJECTS_H",
        [
            f"extern const ecc99_suite {target.suite_name(mode)}; /* {target.suite_id(mode)} */"
            for target in groups
            for mode in MODES
        ],
    )


def table_header(groups: list[Target]) -> str:
    rows = []
    for target in groups:
        rows += [
            f"#if {target.condition}",
            *(f"    &{target.suite_name(m)}," for m in MODES),
            "#endif",
        ]
    return c_text.header(
        "The configured suites, ended by a null pointer.",
        "ECC99_HASH_TO_CURVE_GENERATED_SUITE_TABLE_H",
        ["static const ecc99_suite *const suite_table[] = {", *rows, "    NULL,", "};"],
    )
