"""Writes each pairing's source file: its ecc99_pairing object and, if tuned, its back end."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from generator.curves import lattice, quadratic, sextic
from generator.curves.curve_list import Curve, GeneratorError
from generator.curves.twist import Pairing, signed_digits
from generator.emit import c_text
from generator.fields.layout_choice import AnyLayout

# The function that reads the "pairing" entry of each family's curves.
READERS: dict[str, Callable[[Curve, dict[str, Any]], Pairing]] = {
    **dict.fromkeys(sextic.FAMILIES, sextic.read),
    **dict.fromkeys(quadratic.FAMILIES, quadratic.read),
}


def of(curve: Curve) -> Pairing | None:
    if curve.pairing is None:
        return None
    pairing = READERS[curve.pairing["family"]](curve, curve.pairing)
    for failure, holds in pairing.conditions().items():
        if not holds:
            raise GeneratorError(f"{curve.name}: {failure}")
    return pairing


def digit_array(name: str, value: int) -> list[str]:
    return c_text.array(f"static const int8_t {name}[]", [str(d) for d in signed_digits(value)], 24)


def _backend(
    pairing: Pairing, field_name: str, layouts: list[AnyLayout], map_kind: str
) -> list[str]:
    members = pairing.members()
    return [
        f'#include "fp/generated/{field_name}_field.h"',
        "",
        f"#define XI(pairing) {members['xi']}",
        '#include "pairing/template/fp2.h"',
        "",
        f"#define PAIRING(name) ecc99_{pairing.curve.symbol}_##name",
        f"#define FAMILY(pairing) {members['family']}",
        f"#define M_TWIST(pairing) {members['m_twist']}",
        f"#define COMPRESSES(pairing) {members['compresses']}",
        f"#define MAP_KIND(map) ECC99_MAP_{map_kind}",
        *lattice.render(pairing.curve, layouts, on_twist=True),
        '#include "pairing/template/pairing_backend.h"',
    ]


def _use_backend(name: str, g1_name: str) -> list[str]:
    return [
        f"    .twist.backend = ECC99_PAIRING_BACKEND_{name},",
        f"    .ops = &ecc99_{name}_pair_ops,",
        f"    .g2_public_ops = &ecc99_{name}_g2_public_ops,",
        f"    .g2_group_ops = &ecc99_{name}_g2_group_ops,",
        f"    .g1_map = ecc99_{g1_name}_map,",
    ]


def source(
    pairing: Pairing,
    moduli: list[str],
    field_name: str,
    layouts: list[AnyLayout],
    suites: list[str],
    kind: str,
) -> str:
    """The text of the pairing's file. moduli is the C that defines p and n, suites holds the
    hash-to-curve suite IDs of G1 and G2 without their "RO_" or "NU_", and kind names G2's map."""
    curve = pairing.curve
    lines = list(moduli)
    members = {
        "twist.p": c_text.modulus("p", curve.p),
        "twist.n": c_text.modulus("n", curve.order),
    }
    for member, value in pairing.elements().items():
        members[member] = f"{member.replace('.', '_')}_words"
        lines += c_text.padded_array(members[member], value.parts, curve.p.bit_length())
    for member, number in pairing.digits().items():
        lines += digit_array(f"{member}_digits", number)
        members[member] = f"{{{member}_digits, sizeof {member}_digits}}"

    maps = [f"ecc99_{curve.symbol}_g{group}_constants" for group in (1, 2)]
    members |= {
        "curve": f"&ecc99_{curve.symbol}",
        "map[0]": f"&{maps[0]}",
        "suite": f'{{"{suites[0]}", "{suites[1]}"}}',
        **pairing.members(),
    }
    degrees = [
        "#if !ECC99_EVERY_K_IS_12",
        f"    .degree = {pairing.field.degree},",
        f"    .embedding_degree = {curve.embedding_degree},",
        "#endif",
    ]
    backend = _use_backend(curve.pairing_backend, "weierstrass")
    if curve.tuned:
        lines = [
            "#if ECC99_TUNING",
            *_backend(pairing, field_name, layouts, kind),
            "#endif",
            "",
            *lines,
        ]
        tuned = _use_backend(curve.symbol, curve.symbol)
        backend = ["#if ECC99_TUNING", *tuned, "#else", *backend, "#endif"]
    lines += [
        f"extern const ecc99_map {maps[0]}, {maps[1]};",
        "",
        f"const ecc99_pairing ecc99_{curve.symbol}_pairing = {{",
        *(f"    .{name} = {value}," for name, value in members.items()),
        *degrees,
        "#if ECC99_ANY_BLS_MINPK",
        f"    .map[1] = &{maps[1]},",
        "#endif",
        *backend,
        "};",
    ]
    return c_text.source(
        f"The pairing of {curve.name}.",
        ['#include "pairing/pairing_internal.h"', "", *c_text.when(curve.macro, lines)],
    )
