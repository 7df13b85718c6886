"""Writes the table of ecc99_size_of, from the structs and size macros of the public headers."""

from __future__ import annotations

import re
from pathlib import Path

from generator.emit import c_text

HEADERS = Path(__file__).resolve().parents[3] / "include/ecc99"
STRUCT = re.compile(
    r"^typedef (?:struct|union)[ \w]*\{\n(?:(?!\}).*\n)*\} (ecc99_\w+);", re.MULTILINE
)
MACRO = re.compile(r"^#define (ECC99_\w+_(?:SIZE|OVERHEAD)) ", re.MULTILINE)


def render() -> dict[str, str]:
    text = "".join(path.read_text(encoding="utf-8") for path in HEADERS.glob("*.h"))
    rows = [f'    {{"{name}", sizeof({name})}},' for name in sorted(set(STRUCT.findall(text)))]
    rows += [f'    {{"{name}", {name}}},' for name in sorted(set(MACRO.findall(text)))]
    lines = [
        "static const struct {",
        "    const char *name;",
        "    size_t size;",
        "} size_table[] = {",
        *rows,
        "};",
    ]
    summary = "The sizes that a foreign caller can ask for."
    return {"src/foreign/generated/size_table.h": c_text.source(summary, lines)}
