"""Runs make ct-check and make wipe-test over compilers, optimisation levels and configurations."""

import argparse
import itertools
import sys
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
sys.path[:0] = [str(ROOT / "scripts"), str(ROOT / "tests")]

from generator.emit import tree  # noqa: E402
from support.make import attempt  # noqa: E402

COMPILERS = ("gcc", "clang-19")
LEVELS = ("O1", "O2", "O3", "Os", "lto")

# Every scheme and every generic back end, on the smallest curves that have them: a general a with
# a cofactor, a = -3, a = 0, a pairing, and the curves that schemes name.
EVERY_SCHEME = ["secp112r2", "secp128r1", "secp256k1", "BN_P158", "edwards25519", "curve25519"]

# These add the maps of BLS12 curves, EIP-2333 and the 448 schemes.
LARGE = ["BLS12-381", "edwards448", "curve448"]

# Code that the curves above do not reach: the Edwards form, a packed comb, and BIGN's files.
UNTUNED = ["curve1174", "gost_R3410_2012_256_paramSetA", "BIGN256V1"]

# A curve for each back end of a pairing whose k is not 12. These are slow, so few cells have them.
# A cell that has nothing else builds only BLS.
TOWERS = ("MIRACL_MNT6", "MIRACL_CP2", "KSS_P508", "B24_P477", "BLS48-581")
TOWER_SELECTION = ("HASHES=sha256", "SCHEMES=bls_minpk_basic bls_minsig_basic", "CIPHERS=none")

TUNED = [curve.name for curve in tree.load_curves(ROOT) if curve.tuned]

OPTIONS = {
    "strict": "STRICT=1",
    "blinding": "BLINDING=1",
    "narrow": "CPPFLAGS=-DECC99_NARROW_MULTIPLY=1",
    "spare-limbs": "CPPFLAGS=-DECC99_FULL_LIMBS=0",
    "full-limbs": "CPPFLAGS=-DECC99_FULL_LIMBS=1",
}


@dataclass(frozen=True)
class Cell:
    compiler: str
    level: str
    profile: str
    words: int
    option: str = ""
    every_curve: bool = True
    towers: tuple = ()

    def __str__(self):
        words = (self.compiler, self.level, self.profile, f"w{self.words}", self.option)
        return " ".join(filter(None, (*words, self.towers and "towers")))

    @property
    def only_towers(self):
        return bool(self.towers) and not self.every_curve

    def curves(self):
        if self.only_towers:
            return self.towers
        if not self.every_curve or self.words == 16:  # where a large curve is slow, and nothing new
            return EVERY_SCHEME
        return EVERY_SCHEME + LARGE + (UNTUNED + TUNED) * (self.profile == "fast") + [*self.towers]

    def variables(self):
        """The make variables of this cell. An LTO cell keeps its profile's optimisation level."""
        flags = "-flto" if self.level == "lto" else f"-{self.level}"
        yield from (f"CC={self.compiler}", f"CFLAGS={flags}", f"PROFILE={self.profile}")
        yield from (f"WORDSIZE={self.words}", f"CURVES={' '.join(self.curves())}")
        yield from TOWER_SELECTION if self.only_towers else ("HASHES=all",)
        if self.option:
            yield OPTIONS[self.option]


FULL = [
    *(Cell(*c) for c in itertools.product(COMPILERS, LEVELS, ("fast", "small"), (64, 32, 16))),
    *(Cell(compiler, "lto", "fast", 64, "strict", every_curve=False) for compiler in COMPILERS),
    *(Cell(compiler, "O2", "fast", 64, "strict", every_curve=False) for compiler in COMPILERS),
    *(Cell(compiler, "O2", "fast", 64, "blinding", every_curve=False) for compiler in COMPILERS),
    *(Cell(compiler, "O2", "fast", 32, "narrow", every_curve=False) for compiler in COMPILERS),
    Cell("clang-19", "O2", "fast", 64, "spare-limbs"),
    Cell("clang-19", "O2", "fast", 32, "full-limbs"),
    Cell("gcc", "O2", "fast", 64, "full-limbs"),
    *(
        Cell(c, level, "fast", 64, every_curve=False, towers=TOWERS)
        for c in COMPILERS
        for level in ("O2", "O3")
    ),
    *(
        Cell(compiler, "Os", "small", 64, every_curve=False, towers=TOWERS)
        for compiler in COMPILERS
    ),
    # The widest field, which enlarges every frame of its build.
    *(Cell(c, "O1", "fast", 64, every_curve=False, towers=("SS_P1536",)) for c in COMPILERS),
]

# The default build with every tuned field under each compiler, and each other choice at least once.
PART = [
    Cell("gcc", "O2", "fast", 64),
    Cell("clang-19", "O2", "fast", 64, towers=TOWERS[:-1]),  # BLS48 takes longer than the rest
    Cell("clang-19", "lto", "fast", 32, "strict", every_curve=False),
    Cell("gcc", "lto", "small", 64, "blinding", every_curve=False),
    Cell("gcc", "Os", "small", 16, every_curve=False),  # pads frames with scratch registers
]


def passes(cell, top):
    folder = top / str(cell).replace(" ", "-")
    command = [
        "make",
        "--keep-going",
        "--no-print-directory",
        f"PYTHON={sys.executable}",
        f"BUILD={folder}",
        *cell.variables(),
    ]
    command += ["CT_CHECKS=taint-test wipe-test", "ct-check"]
    result = attempt(*command)
    lines = [line for line in result.stdout.splitlines() if not line.startswith("  ")]
    if result.returncode != 0:
        print(f"{cell!s:34} FAILED", *lines, result.stderr, sep="\n", flush=True)
    else:
        print(f"{cell!s:34}", "; ".join(lines), flush=True)
    return result.returncode == 0


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=ROOT / "build/ct-matrix")
    parser.add_argument("--part", action="store_true", help="the few cells that CI runs")
    parser.add_argument("words", nargs="*", help="only the cells with all these words")
    options = parser.parse_args()
    listed = PART if options.part else FULL
    cells = [cell for cell in listed if set(options.words) <= set(str(cell).split())]
    if not cells:
        parser.error("no cell has all these words")

    failed = sum(not passes(cell, options.build.resolve()) for cell in cells)
    print(f"{len(cells) - failed} passed, {failed} failed")
    return failed != 0


if __name__ == "__main__":
    sys.exit(main())
