"""Writes the C headers and tables that are derived from the list of schemes."""

from __future__ import annotations

import dataclasses
import json
from collections.abc import Iterable

from generator import schemes
from generator.emit import c_text
from generator.schemes import CURVE_KINDS, GROUPS, SCHEMES, Group, Scheme


def _any_of(members: Iterable[Scheme]) -> str:
    return c_text.any_defined(scheme.macro for scheme in members)


def _selection(group: Group) -> list[str]:
    curve = f"defined(ECC99_WITH_{group.curve.upper()})" if group.curve else CURVE_KINDS[group.kind]
    condition, needs = curve, f"{group.curve or group.kind} in CURVES"
    if needed_hash := group.hash or group.inner_hash:
        condition += f" && defined(ECC99_WITH_{needed_hash.upper()})"
        needs += f" and {needed_hash} in HASHES"
    if any(scheme.agrees for scheme in group.schemes):
        condition = f"({condition}) && !ECC99_VERIFY_ONLY"
        needs += ", and VERIFY_ONLY=0"
    every = ["#if ECC99_EVERY_SCHEME", *(f"#define {x.macro}" for x in group.schemes), "#endif"]
    refusal = [f'#error "ecc99: {group.subject} {needs}"']
    return [*c_text.alternatives([(condition, every), (_any_of(group.schemes), refusal)]), ""]


def _selection_header() -> str:
    two_pass = [x for x in SCHEMES if x.two_pass or x.prehashes]
    with_any_hash = [x for group in GROUPS if not group.hash for x in group.schemes]
    kinds = {
        **{mark: [x for x in SCHEMES if mark in x.marks] for y in SCHEMES for mark in y.marks},
        "TWO_PASS": two_pass,
        "TWO_PASS_ENGINE": [x for x in two_pass if x in with_any_hash],
        "PREHASH": [x for x in SCHEMES if x.prehashes],
        "KEEPS_PUBLIC_KEY": [x for x in SCHEMES if x.keeps_public_key],
        "AGREEMENT": [x for x in SCHEMES if x.agrees],
        "OWN_KEYS": [x for group in GROUPS if group.curve or group.hash for x in group.schemes],
    }
    lines = [
        "/* Both SCHEMES=default and SCHEMES=all mean every scheme that the build can have. */",
        *c_text.flag(
            "ECC99_EVERY_SCHEME", "defined(ECC99_DEFAULT_SCHEMES) || defined(ECC99_ALL_SCHEMES)"
        ),
        *(line for group in GROUPS for line in _selection(group)),
        f"#if !({_any_of(SCHEMES)})",
        '#error "ecc99: no scheme suits these CURVES and HASHES"',
        "#endif",
        "",
        "#if ECC99_EVERY_SCHEME",
        *(f"#define ECC99_WITH_{name.upper()}" for name in schemes.WITHOUT_OBJECT),
        "#endif",
        "",
    ]
    for kind, members in kinds.items():
        lines += c_text.flag(f"ECC99_ANY_{kind}", _any_of(members))
    sizes = {
        x.macro: group.eddsa_size for group in GROUPS if group.eddsa_size for x in group.schemes
    }
    lines += c_text.largest("ECC99_MAX_EDDSA_SIZE", sizes, "#define ECC99_MAX_EDDSA_SIZE 0")
    contexts = {x.macro: x.max_context for x in two_pass if x.max_context}
    name = "ECC99_MAX_TWO_PASS_CONTEXT"
    lines += c_text.largest(name, contexts, f"#define {name} 0")
    contexts = {x.macro: x.max_context for x in kinds["OID_CONTEXT"]}
    name = "ECC99_MAX_OID_CONTEXT"
    lines += c_text.largest(name, contexts, f"#define {name} 0")
    summary = "The schemes of this configuration and what follows from them."
    return c_text.header(summary, "ECC99_GENERATED_SCHEME_SELECTION_H", lines)


def _family_conditions(members: list[Scheme]) -> dict[str, str]:
    return {x.family: _any_of(y for y in members if y.family == x.family) for x in members}


def _row(scheme: Scheme) -> str:
    members = {
        "max_context": scheme.max_context,
        "family": f"ECC99_FAMILY_{scheme.family}",
        "nonce_id": scheme.nonce_id and f"{{{scheme.nonce_id[0]}, {scheme.nonce_id[1]}}}",
        "agrees": int(scheme.agrees),
        "two_pass": int(scheme.two_pass),
        "prehashes": int(scheme.prehashes),
        "keeps_public_key": int(scheme.keeps_public_key),
    }
    values = ", ".join(f".{member} = {value}" for member, value in members.items() if value)
    return f"#define ECC99_ROW_{scheme.symbol} \\\n    {values}"


def _families_header() -> str:
    agreements = _family_conditions([x for x in SCHEMES if x.agrees])
    signatures = _family_conditions([x for x in SCHEMES if not x.agrees])
    others = _any_of(x for x in SCHEMES if not x.number_keys)
    lines = [
        *c_text.list_macro("ECC99_AGREEMENT_FAMILIES", agreements),
        *c_text.list_macro("ECC99_SIGNATURE_FAMILIES", signatures),
        "#define ECC99_FAMILIES(X) ECC99_AGREEMENT_FAMILIES(X) ECC99_SIGNATURE_FAMILIES(X)",
        "",
        "/* No scheme has ECC99_FAMILY_NONE. It keeps tables from being empty, which C forbids. */",
        "#define ECC99_FAMILY_ID(name) ECC99_FAMILY_##name,",
        "typedef enum {",
        "    ECC99_FAMILY_NONE,",
        "    ECC99_FAMILIES(ECC99_FAMILY_ID) ECC99_FAMILY_COUNT",
        "} ecc99_family;",
        "",
        *(
            line
            for family, condition in (agreements | signatures).items()
            for line in c_text.flag(f"ECC99_HAS_FAMILY_{family}", condition)
        ),
        *c_text.flag("ECC99_ONLY_NUMBER_KEYS", f"!({others})"),
        "/* Initialisers for the members of each scheme's object that come from schemes.py. */",
        *map(_row, SCHEMES),
    ]
    summary = "The configured families of schemes, and the rows of all schemes."
    return c_text.header(summary, "ECC99_KEYS_GENERATED_FAMILIES_H", lines)


def _info_row(scheme: Scheme) -> list[str]:
    use = "AGREES" if scheme.agrees else "SIGNS"
    names = f'"{scheme.name}", "{" ".join(scheme.aliases)}"'
    row = f"ECC99_ALG_{scheme.name.upper()}, {names}, {scheme.libecc_id}, ECC99_ALGORITHM_{use}"
    return c_text.when(scheme.macro, [f"    {{{row}}},"])


def _c_value(value: object) -> str:
    """JSON writes strings and truth values as C does."""
    if isinstance(value, tuple):
        return f"{{{', '.join(map(_c_value, value))}}}"
    return json.dumps(value)


def _traits_row(scheme: Scheme) -> list[str]:
    """A row of scheme_traits, which src/ec_utils/signing/scheme_traits.h explains."""
    # Where two schemes share an id of libecc's, the id and libecc's name belong to the first.
    id_owner = next((x for x in SCHEMES if x.libecc_id == scheme.libecc_id != 0), scheme)
    members = {
        "name": scheme.name,
        "libecc_name": (*id_owner.aliases, id_owner.name)[0],
        "shares_libecc_id": id_owner != scheme,
        "agrees": scheme.agrees,
        "is_ecdsa": scheme.family == "ecdsa",
        "is_sm2": scheme.family == "sm2",
        "is_bls": scheme.family == "bls",
        **dataclasses.asdict(scheme.tool),
    }
    lines = [f"        .{name} = {_c_value(value)}," for name, value in members.items() if value]
    return ["    {", *lines, "    },"]


def _traits_table() -> str:
    rows = [line for scheme in SCHEMES for line in _traits_row(scheme)]
    return c_text.source(
        "How ec_utils treats each scheme, whether or not this build has it.",
        ["static const scheme_traits traits_table[] = {", *rows, "};"],
    )


def render() -> dict[str, str]:
    schemes.check(SCHEMES)
    rows = [line for scheme in SCHEMES for line in _info_row(scheme)]
    return {
        "include/ecc99/generated/scheme_selection.h": _selection_header(),
        "src/keys/generated/families.h": _families_header(),
        "src/keys/generated/algorithm_table.h": c_text.source(
            "The names and identifiers of the configured schemes.",
            ["static const ecc99_algorithm_info algorithm_table[] = {", *rows, "};"],
        ),
        "src/ec_utils/signing/generated/traits_table.h": _traits_table(),
        "scripts/make/generated/scheme_names.txt": c_text.name_table(
            [*((x.symbol, *x.aliases) for x in SCHEMES), *((x,) for x in schemes.WITHOUT_OBJECT)]
        ),
    }
