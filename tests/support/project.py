"""Where the sources and the build under test are."""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("BUILD", ROOT / "build")).resolve()


def fold(name):
    """What is left of a name once case and separators are ignored."""
    return "".join(filter(str.isalnum, name.lower()))


def build_has_everything(build=BUILD):
    config = (build / "include/ecc99/config.h").read_text()
    return all(f"ECC99_ALL_{group}" in config for group in ("CURVES", "HASHES", "SCHEMES"))
