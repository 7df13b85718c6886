#!/usr/bin/env python3
"""Joins a configuration's headers into ecc99.h, and its sources into ecc99.c.

Both leave out the code that the configuration rules out. In ecc99.c, the internal headers that
several sources include come first, once each. The sources follow, with their remaining includes
expanded in place. So that the sources cannot clash, each one's file-scope names are prefixed with
its file name, and its macros are undefined after it.
"""

from __future__ import annotations

import argparse
import re
from collections import Counter
from pathlib import Path

from joining.conditions import Macros
from joining.private_names import isolate
from joining.pruning import Pruner

SOURCES = Path(__file__).resolve().parent.parent / "src"

COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
# The start of a function that other sources can call: its head, then a brace on a line of its own.
EXTERNAL_FUNCTION = re.compile(
    r"^(?!static |ECC99_\w*INLINE)(?=\w.*(?:\n .*)*\)\n\{$)", re.MULTILINE
)
BLANK_LINES = re.compile(r"\n{3,}")

GUARDED = "\n#ifndef ECC99_H\n#define ECC99_H\n\n{}\n#endif\n"
NOTICE = '/* ecc99 in one {}, written by "make single-file". Do not edit.\n *\n{} */\n'
PREAMBLE = """
#if !defined(_WIN32) && !defined(_DEFAULT_SOURCE)
#define _DEFAULT_SOURCE /* for getentropy and clock_gettime; must precede every system header */
#endif

/* Templates and headers define static functions and constants that not every source uses. */
#ifdef __GNUC__
#pragma GCC diagnostic ignored "-Wunused-function"
#pragma GCC diagnostic ignored "-Wunused-const-variable"
#endif

#define ECC99_INTERNAL
#define ECC99_SINGLE_FILE
#include "ecc99.h"

/* Keeps the optimiser from inlining a function into the code of other sources, as separate objects
 * do. Such inlining costs flash, and changes the stack frames that the wiping of secrets allows
 * for. */
#if defined(__GNUC__) && !ECC99_STRICT
#define ECC99_APART __attribute__((noinline))
#else
#define ECC99_APART
#endif
"""


def headers_of_live_sources(sources: list[Path], start: Pruner) -> dict[Path, set[Path]]:
    """Maps each source that has code in this configuration to the guarded headers that it reads."""
    headers = {}
    for source in sources:
        pruner = start.copy()
        own = "".join(line for path, line in pruner.lines(source) if path not in pruner.guarded)
        if COMMENT.sub("", own).strip():
            headers[source] = pruner.guarded
    return headers


def join_sources(sources: list[Path], macros: Macros) -> str:
    shared = Pruner(SOURCES, macros)
    live = headers_of_live_sources(sources, shared)
    uses = Counter(header for headers in live.values() for header in headers)
    parts = [shared.read(header) for header in sorted(uses) if uses[header] > 1]
    for source in live:
        text = isolate(shared.copy().read(source), f"{source.stem}_c")
        text = EXTERNAL_FUNCTION.sub("ECC99_APART ", text)
        if source.parent.name == "external_deps":
            text = f"#ifndef ECC99_OWN_{source.stem.upper()}\n{text}#endif\n"
        parts.append(f"/* ======== {source.relative_to(SOURCES).as_posix()} ======== */\n{text}")
    return "\n".join(parts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--include", type=Path, required=True, help="the configured headers")
    parser.add_argument("--out", type=Path, required=True, help="the folder for the two files")
    parser.add_argument("sources", type=Path, nargs="+")
    options = parser.parse_args()

    lines = (SOURCES.parent / "LICENSE").read_text(encoding="utf-8").splitlines()
    licence = "".join(f" * {line}".rstrip() + "\n" for line in lines)
    macros = Macros()
    header = GUARDED.format(Pruner(options.include, macros).read(options.include / "ecc99/ecc99.h"))
    source = PREAMBLE + join_sources([path.resolve() for path in options.sources], macros)
    options.out.mkdir(parents=True, exist_ok=True)
    for name, kind, text in (("ecc99.h", "header", header), ("ecc99.c", "source", source)):
        whole = BLANK_LINES.sub("\n\n", NOTICE.format(kind, licence) + text)
        (options.out / name).write_bytes(whole.encode())
        print(options.out / name)


if __name__ == "__main__":
    main()
