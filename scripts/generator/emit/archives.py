"""The list of each archive's folders, for make, for CMake and for building by hand."""

from __future__ import annotations

from pathlib import Path

SOURCES = Path(__file__).resolve().parents[3] / "src"

# The layers of each archive, lowest first.
ARCHIVES = {
    "arith": "words nn fp",
    "hash": "words hash",
    "ec": "words nn fp curves pairing",
    "sign": "words nn fp curves pairing hash cipher hash_to_curve keys kex sig formats self_test "
    "foreign",
}

HEADING = """\
# The sources of each archive: every .c file in these folders of src/ and in their generated/
# folders. A hosted build adds external_deps to each. Written by scripts/generate.py; do not edit.
"""


def _folders(layer: str) -> list[str]:
    """The layer's own folder, then every folder below it, at any depth, that holds a source."""
    below = {path.parent.relative_to(SOURCES) for path in (SOURCES / layer).glob("*/**/*.c")}
    return [layer, *sorted(folder.as_posix() for folder in below if folder.name != "generated")]


def render() -> dict[str, str]:
    lines = (
        f"{name}: {' '.join(folder for layer in layers.split() for folder in _folders(layer))}\n"
        for name, layers in ARCHIVES.items()
    )
    return {"src/archives.txt": HEADING + "".join(lines)}
