"""The files that list every curve: selection macros, declarations, the lookup table, and the names
that make accepts."""

from __future__ import annotations

from generator.curves import halves, tables
from generator.curves.curve_list import PAIRING_BACKENDS, Curve
from generator.emit import c_text

FORMS = ("weierstrass", "edwards", "montgomery")
SHAPES = ("A_MINUS_3", "A_ZERO", "A_GENERAL")

# The pairing's sizes in a build that has none, whose code must still compile: those of k = 12 over
# a field of one bit.
UNUSED = {
    "MAX_PAIRING_BITS": 1,
    "MAX_COMPRESSED_G2": 1,
    "TWIST_PADDED_BITS": 2 * 64,
    "TWIST_BYTES": 2,
    "GT_PADDED_BITS": 12 * 64,
    "GT_BYTES": 12,
}


def _pairing_sizes(pairings: list[Curve]) -> list[str]:
    """The macros that size a pairing's objects. Each is the largest over the configured curves of a
    size that one curve needs, so a wide field and a high degree never multiply each other."""
    sizes: dict[str, dict[str, int]] = {name: {} for name in UNUSED}
    for curve in pairings:
        bits = curve.p.bit_length()
        sizes["MAX_PAIRING_BITS"][curve.macro] = bits
        sizes["MAX_COMPRESSED_G2"][curve.macro] = curve.compressed_g2_size
        for name, degree in (("TWIST", curve.twist_degree), ("GT", curve.embedding_degree or 0)):
            sizes[f"{name}_PADDED_BITS"][curve.macro] = degree * ((bits + 63) // 64 * 64)
            sizes[f"{name}_BYTES"][curve.macro] = degree * ((bits + 7) // 8)
    return [
        line
        for name, values in sizes.items()
        for line in c_text.largest(f"ECC99_{name}", values, f"#define ECC99_{name} {UNUSED[name]}")
    ]


def selection_header(curves: list[Curve]) -> str:
    lines = ["#include <ecc99/config.h>", ""]
    for condition, default in (
        ("defined(ECC99_DEFAULT_CURVES) || defined(ECC99_ALL_CURVES)", True),
        ("defined(ECC99_ALL_CURVES)", False),
    ):
        members = [f"#define {curve.macro}" for curve in curves if curve.default == default]
        lines += [f"#if {condition}", *members, "#endif", ""]
    for form in FORMS:
        macros = (curve.macro for curve in curves if curve.form == form)
        lines += c_text.flag(f"ECC99_ANY_{form.upper()}", c_text.any_defined(macros))
    lines += c_text.largest(
        "ECC99_MAX_CURVE_BITS",
        {c.macro: c.bits for c in curves},
        '#error "ecc99: no curve is selected"',
    )
    scalar_bits = {curve.macro: curve.scalar_bits for curve in curves}
    lines += c_text.largest("ECC99_MAX_SCALAR_BITS", scalar_bits, "#define ECC99_MAX_SCALAR_BITS 1")
    pairings = [curve for curve in curves if curve.pairing]
    lines += c_text.flag("ECC99_ANY_PAIRING", c_text.any_defined(curve.macro for curve in pairings))
    lines += _pairing_sizes(pairings)
    return c_text.header(
        "The curves of this configuration, and the size of the largest.",
        "ECC99_GENERATED_CURVE_SELECTION_H",
        lines,
    )


def objects_header(curves: list[Curve]) -> str:
    return c_text.header(
        "Declares every curve. Only those in the configuration are defined, and can be linked.",
        "ECC99_GENERATED_CURVE_OBJECTS_H",
        [f"extern const ecc99_curve ecc99_{c.symbol}; /* {c.standard} */" for c in curves],
    )


def _backend_list(name: str, generic: dict[str, tuple[str, list[Curve]]]) -> list[str]:
    """Defines the list macro `name`, which enumerates the back ends that the configuration uses.

    generic maps each generic back end to the macro that says whether it is compiled, and to the
    curves that can use it. It is compiled if one of those curves is configured and is either not
    tuned or built without ECC99_TUNING.
    """
    lines, conditions = [], {}
    for backend, (flag, users) in generic.items():
        tuned = [curve for curve in users if curve.tuned]
        always = c_text.any_defined(curve.macro for curve in users if not curve.tuned)
        untuned = c_text.any_defined(curve.macro for curve in tuned)
        lines += c_text.flag(flag, f"{always} || \\\n    (!ECC99_TUNING && ({untuned}))")
        conditions[backend] = flag
        conditions |= {c.symbol: f"ECC99_TUNING && defined({c.macro})" for c in tuned}
    return lines + c_text.list_macro(name, conditions)


def _same_words(a: int, b: int) -> bool:
    """Whether a and b take the same number of 16-bit words, and so of 32-bit and 64-bit words."""
    return (a.bit_length() + 15) // 16 == (b.bit_length() + 15) // 16


def _pairing_features(pairings: list[Curve]) -> list[str]:
    lines = c_text.list_macro("ECC99_PAIRINGS", {c.symbol: f"defined({c.macro})" for c in pairings})
    others = c_text.any_defined(curve.macro for curve in pairings if curve.embedding_degree != 12)
    lines += c_text.flag("ECC99_EVERY_K_IS_12", f"!({others})")
    degrees = {curve.macro: curve.twist_degree for curve in pairings}
    lines += c_text.largest("ECC99_MAX_TWIST_DEGREE", degrees, "#define ECC99_MAX_TWIST_DEGREE 2")
    backends = {}
    for backend in dict.fromkeys(PAIRING_BACKENDS.values()):
        users = [curve for curve in pairings if curve.pairing_backend == backend]
        backends[backend] = (f"ECC99_HAS_{backend.upper()}_PAIRING", users)
        name = f"ECC99_{backend.upper()}_PAIRING_BITS"
        bits = {curve.macro: curve.p.bit_length() for curve in users}
        lines += c_text.largest(name, bits, f"#define {name} 1")
    return lines + _backend_list("ECC99_PAIRING_BACKENDS", backends)


def features_header(curves: list[Curve]) -> str:
    lines = []
    for shape in SHAPES:
        macros = (curve.macro for curve in curves if curve.shape == shape)
        lines += c_text.flag(f"ECC99_ANY_{shape}", c_text.any_defined(macros))
    lines += c_text.flag(
        "ECC99_ANY_COFACTOR", c_text.any_defined(c.macro for c in curves if c.cofactor != 1)
    )
    partial = (curve.macro for curve in curves if curve.order.bit_length() % 8 != 0)
    lines += c_text.flag("ECC99_ANY_PARTIAL_BYTE", c_text.any_defined(partial))
    uneven = (c.macro for c in curves if not _same_words(c.p, c.order))
    lines += c_text.flag("ECC99_ANY_UNEVEN_WORDS", c_text.any_defined(uneven))
    by_form = {
        form: (f"ECC99_HAS_GENERIC_{form.upper()}", [c for c in curves if c.form == form])
        for form in FORMS
    }
    lines += _backend_list("ECC99_BACKENDS", by_form)
    lines += halves.backend_list(curves)
    lines += tables.packed_comb_list(curves)
    lines += _pairing_features([curve for curve in curves if curve.pairing])
    return c_text.header(
        "Which formulas and back ends the configured curves need. The others are not compiled.",
        "ECC99_CURVES_GENERATED_FEATURES_H",
        lines,
    )


def encode_oid(dotted: str) -> bytes:
    """The contents of a DER OBJECT IDENTIFIER (X.690 section 8.19)."""
    first, second, *rest = (int(part) for part in dotted.split("."))
    encoded = bytearray()
    for number in (40 * first + second, *rest):
        shifts = reversed(range(0, max(number.bit_length(), 1), 7))
        encoded += bytes((number >> shift) % 128 + (128 if shift else 0) for shift in shifts)
    return bytes(encoded)


def _oid_array(curve: Curve) -> list[str]:
    """The curve's OID as a byte array. A string literal would need a cast in the table's
    initialiser, which SDCC miscompiles."""
    if not curve.oid:
        return []
    numbers = ", ".join(f"0x{byte:02x}" for byte in encode_oid(curve.oid))
    lines = [f"static const uint8_t {curve.symbol}_oid[] = {{", f"    {numbers}}};"]
    return c_text.when(curve.macro, lines)


def _info_row(curve: Curve) -> str:
    oid = encode_oid(curve.oid) if curve.oid else b""
    oid_text = f"{curve.symbol}_oid" if oid else "NULL"
    flags = [
        name
        for name, is_set in (
            ("ECC99_CURVE_WEAK", bool(curve.weaknesses)),
            ("ECC99_CURVE_TEST_ONLY", curve.test_only),
        )
        if is_set
    ]
    return (
        f'    {{&ecc99_{curve.symbol}, "{curve.name}", "{" ".join(curve.aliases)}",\n'
        f"     {oid_text}, {len(oid)}, {curve.libecc_id}, {' | '.join(flags) or 0}}},"
    )


def info_table(curves: list[Curve]) -> str:
    oids = [line for curve in curves for line in _oid_array(curve)]
    rows = [line for curve in curves for line in c_text.when(curve.macro, [_info_row(curve)])]
    return c_text.header(
        "The names and identifiers of the configured curves.",
        "ECC99_CURVES_GENERATED_CURVE_TABLE_H",
        [*oids, "", "static const ecc99_curve_info curve_table[] = {", *rows, "};"],
    )


def make_names(curves: list[Curve]) -> str:
    return c_text.name_table((curve.symbol, *curve.aliases) for curve in curves)
