#!/usr/bin/env python3
"""Packs the single-file build and the example sketches as a library for the Arduino IDE."""

from __future__ import annotations

import argparse
import zipfile
from pathlib import Path

from generator.emit import manifests

ROOT = Path(__file__).resolve().parent.parent
SKETCHES = ROOT / "examples/arduino"


def properties(configuration: str) -> str:
    fields = {
        "name": "ecc99",
        "version": manifests.version(),
        "author": "The ecc99 project",
        "maintainer": "The ecc99 project",
        "sentence": f"{manifests.DESCRIPTION}.",
        "paragraph": f"Made with {configuration}",
        "category": "Data Processing",
        "url": "",
        "architectures": "*",
        "includes": "ecc99.h",
    }
    return "".join(f"{name}={value}\n" for name, value in fields.items())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--configuration", required=True, help="the make variables, for display")
    parser.add_argument("single_file", type=Path, help="the folder of ecc99.c and ecc99.h")
    parser.add_argument("archive", type=Path)
    options = parser.parse_args()

    files = {"LICENSE": ROOT / "LICENSE"}
    files |= {f"src/{name}": options.single_file / name for name in ("ecc99.c", "ecc99.h")}
    files |= {f"examples/{x.parent.name}/{x.name}": x for x in sorted(SKETCHES.glob("*/*.ino"))}
    with zipfile.ZipFile(options.archive, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("ecc99/library.properties", properties(options.configuration))
        for name, path in files.items():
            archive.writestr(f"ecc99/{name}", path.read_bytes())
    print(options.archive)


if __name__ == "__main__":
    main()
