"""Collects the text of every generated file, compares it with the source tree, and updates it."""

from __future__ import annotations

import tempfile
from pathlib import Path

from generator import ciphers, hashes
from generator.curves import catalogue, curve_list, descriptor, maps, pairing
from generator.curves.curve_list import Curve
from generator.emit import (
    aes_sbox,
    archives,
    c_text,
    hash_constants,
    known_answers,
    libecc_ids,
    manifests,
    scheme_text,
    size_table,
    statuses,
)
from generator.fields import field_text
from generator.fields.layout_choice import AnyLayout, choose_layouts

# A .c or .h file in one of these folders is deleted if it carries the generator's notice
# (c_text.NOTICE) but is no longer generated. Other files there are left alone.
FOLDERS = (
    "include/ecc99/generated",
    "scripts/make/generated",
    "src/cipher/generated",
    "src/curves/generated",
    "src/foreign/generated",
    "src/formats/generated",
    "src/fp/generated",
    "src/hash/generated",
    "src/hash_to_curve/generated",
    "src/keys/generated",
    "src/pairing/generated",
    "src/self_test/generated",
    "src/words/generated",
)

# add_curve.py maintains USER_CURVES, and deletes that file when the last added curve is removed.
BUILT_IN_CURVES = "scripts/curves.json"
USER_CURVES = "scripts/user_curves.json"


def load_curves(root: Path) -> list[Curve]:
    return curve_list.load(root / BUILT_IN_CURVES, *root.glob(USER_CURVES))


def _pairing_and_maps(curve: Curve, field_name: str, layouts: list[AnyLayout]) -> dict[str, str]:
    targets, twist = maps.targets(curve), pairing.of(curve)
    if not targets:
        return {}
    files = {
        f"src/curves/generated/{curve.symbol}_maps.c": maps.constants_source(curve, targets),
        f"src/hash_to_curve/generated/{curve.symbol}_suites.c": maps.suites_source(curve, targets),
    }
    if twist:
        stems = [target.id_stem for target in targets]
        files[f"src/pairing/generated/{curve.symbol}_pairing.c"] = pairing.source(
            twist, descriptor.moduli(curve), field_name, layouts, stems, targets[1].kind
        )
    return files


def _curve_sources(all_curves: list[Curve]) -> dict[str, str]:
    """The files of each curve, and of each tuned field. Tuned curves with the same prime share one
    field, which takes its name from the first of them."""
    files = {}
    for curve in all_curves:
        users = [other for other in all_curves if other.tuned and other.p == curve.p]
        name, layouts = "", []
        if curve.tuned:
            name = users[0].field_name or users[0].symbol
            tower = any(user.pairing for user in users)
            layouts = choose_layouts(curve.p, tower)
            macros = [user.macro for user in users]
            files[f"src/fp/generated/{name}_field.h"] = field_text.header(name, layouts)
            files[f"src/fp/generated/{name}_field.c"] = field_text.source(name, layouts, macros)
        files[f"src/curves/generated/{curve.symbol}.c"] = descriptor.source(curve, name, layouts)
        files.update(_pairing_and_maps(curve, name, layouts))
    return files


def render(all_curves: list[Curve]) -> dict[str, str]:
    """Maps the path of each generated file to its text, except known_answers.OWN_CURVE_FILE and
    cipher_answers.FILES."""
    targets = [target for curve in all_curves for target in maps.targets(curve)]
    files = {
        "include/ecc99/generated/suite_objects.h": maps.objects_header(targets),
        "src/hash_to_curve/generated/suite_table.h": maps.table_header(targets),
        "include/ecc99/generated/curve_objects.h": catalogue.objects_header(all_curves),
        "include/ecc99/generated/curve_selection.h": catalogue.selection_header(all_curves),
        "scripts/make/generated/curve_names.txt": catalogue.make_names(all_curves),
        "src/curves/generated/curve_table.h": catalogue.info_table(all_curves),
        "src/curves/generated/features.h": catalogue.features_header(all_curves),
    }
    files.update(_curve_sources(all_curves))
    subjects = (
        archives,
        manifests,
        size_table,
        statuses,
        hashes,
        hash_constants,
        ciphers,
        aes_sbox,
        scheme_text,
        libecc_ids,
    )
    for subject in subjects:
        files.update(subject.render())
    files.update(known_answers.render(all_curves))
    return files


def _is_generated(path: Path) -> bool:
    is_source = path.suffix in (".c", ".h") and path.is_file()
    return is_source and c_text.NOTICE.encode() in path.read_bytes()


def changes(root: Path, files: dict[str, str]) -> dict[str, str | None]:
    """Maps the path of each file that is out of date to its new text, or to None to delete it."""
    known = [root / name for name in files]
    found = [
        path for folder in FOLDERS for path in (root / folder).glob("*") if _is_generated(path)
    ]
    present = {
        path.relative_to(root).as_posix(): path.read_text(encoding="utf-8")
        for path in (*known, *found)
        if path.exists()
    }
    paths = sorted(present.keys() | files.keys())
    return {path: files.get(path) for path in paths if files.get(path) != present.get(path)}


def apply(root: Path, changed: dict[str, str | None]) -> None:
    """Applies all of the changes or none. The new files are written to a temporary folder and then
    renamed into place; if a rename fails, the earlier ones are undone."""
    with tempfile.TemporaryDirectory(prefix=".generating-", dir=root) as aside:
        moves = []
        for index, (name, text) in enumerate(changed.items()):
            path, old, new = root / name, Path(aside, f"{index}.old"), Path(aside, f"{index}.new")
            if path.exists():
                moves.append((path, old))
            if text is not None:
                path.parent.mkdir(parents=True, exist_ok=True)
                new.write_bytes(text.encode())
                moves.append((new, path))
        begun = []
        try:
            for source, target in moves:
                begun.append((source, target))
                source.rename(target)
        except BaseException:
            for source, target in reversed(begun):
                if not source.exists():
                    target.rename(source)
            raise
