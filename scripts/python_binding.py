#!/usr/bin/env python3
"""Writes the generated parts of the Python package: cffi's C module, and the tool's defaults."""

from __future__ import annotations

import argparse
import dataclasses
import json
import re
from pathlib import Path

import cffi
from generator.schemes import SCHEMES

ROOT = Path(__file__).resolve().parent.parent

SOURCE = """
#include <ecc99/ecc99.h>
#include <string.h>

#include "formats/encoding/pem.h"

static int read_from_memory(void *image, uint8_t *out, uint32_t offset, size_t len)
{
    memcpy(out, (const uint8_t *)image + offset, len);
    return 0;
}
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder

    statuses = (ROOT / "include/ecc99/status.h").read_text(encoding="utf-8")
    ffi = cffi.FFI()
    ffi.cdef(re.findall(r"typedef enum \{.*\} ecc99_status;", statuses, re.DOTALL)[0])
    ffi.cdef((ROOT / "src/ports/python/declarations.cdef").read_text(encoding="utf-8"))
    ffi.set_source("ecc99._native", SOURCE)
    ffi.emit_c_code(str(folder / "_native.c"))

    traits = {x.name: {"agrees": x.agrees, **dataclasses.asdict(x.tool)} for x in SCHEMES}
    (folder / "traits.json").write_text(json.dumps(traits), encoding="utf-8")


if __name__ == "__main__":
    main()
