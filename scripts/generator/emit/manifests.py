"""The manifests of PlatformIO and ESP-IDF, with the library's version and its list of sources."""

from __future__ import annotations

import json
import re

from generator.emit.archives import ARCHIVES, SOURCES

DESCRIPTION = "Elliptic-curve signatures, key agreement, encryption and secure boot in portable C99"
LICENCE = "BSD-2-Clause"


def version() -> str:
    header = (SOURCES.parent / "include/ecc99/base.h").read_text(encoding="utf-8")
    return str(re.findall(r'#define ECC99_VERSION "(.+)"', header)[0])


def _platformio(layers: list[str]) -> str:
    manifest = {
        "name": "ecc99",
        "version": version(),
        "description": DESCRIPTION,
        "keywords": ["cryptography", "ecdsa", "ed25519", "ecdh", "secure boot"],
        "license": LICENCE,
        "frameworks": "*",
        "platforms": "*",
        "headers": "ecc99/ecc99.h",
        "build": {
            "srcDir": "src",
            "includeDir": "include",
            "srcFilter": ["-<*>", *(f"+<{layer}/>" for layer in layers)],
        },
        "export": {"include": ["LICENSE", "README.md", "include", *(f"src/{x}" for x in layers)]},
    }
    return json.dumps(manifest, indent=2) + "\n"


def _esp_idf(layers: list[str]) -> str:
    files = ["CMakeLists.txt", "Kconfig", "LICENSE", "README.md", "src/archives.txt"]
    folders = ["include", "scripts/cmake", "scripts/make/generated", *(f"src/{x}" for x in layers)]
    lines = [
        "# Written by scripts/generate.py; do not edit.",
        f'version: "{version()}"',
        f"description: {DESCRIPTION}",
        f"license: {LICENCE}",
        "dependencies:",
        '  idf: ">=5.0"',
        "files:",
        "  exclude:",
        '    - "**/*"',
        "  include:",
        *(f'    - "{name}"' for name in files),
        *(f'    - "{folder}/**/*"' for folder in folders),
    ]
    return "\n".join(lines) + "\n"


def render() -> dict[str, str]:
    layers = ARCHIVES["sign"].split()
    return {"library.json": _platformio(layers), "idf_component.yml": _esp_idf(layers)}
