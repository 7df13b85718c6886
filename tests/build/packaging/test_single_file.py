"""make single-file."""

import re
import sys

import pytest
from support.make import PROGRAMS, Build, run

STRICTLY = ["-std=c99", "-pedantic-errors", "-Wall", "-Wextra", "-Wshadow", "-Werror"]
EVERYTHING = {"CURVES": "all", "HASHES": "all", "SCHEMES": "all"}


def written(tree, folder, **options):
    build = Build(folder, PYTHON=sys.executable, **options, **{"--directory": tree})
    return build.make("single-file")


def test_it_passes_the_self_tests(tree, tmp_path, program):
    """With every scheme and hash, and a tuned and a generic back end of each kind that matters."""
    curves = "secp256r1 secp256k1 secp224k1 edwards25519 curve25519 BN_P158"
    build = written(tree, tmp_path, CURVES=curves, HASHES="all")
    library, tests = tmp_path / "ecc99.o", (tree / "src/ec_self_tests").glob("*.c")
    run("cc", *STRICTLY, "-O1", "-c", build / "single-file/ecc99.c", "-o", library)
    run("cc", "-I", build.include, "-I", tree / "src", *tests, library, "-o", program)
    assert re.search(r"\n[1-9]\d* passed, 0 failed\n$", run(program, "vectors", "rand"))
    defined = run("nm", "-gP", "--defined-only", library).splitlines()
    assert [line for line in defined if not line.startswith("ecc99_")] == []


def test_the_two_files_are_all_that_a_program_needs(tree, tmp_path, program):
    options = {"CURVES": "P-256", "HASHES": "sha256", "SCHEMES": "ecdsa", "PROFILE": "small"}
    folder = written(tree, tmp_path / "build", **options) / "single-file"
    for name, flags, output in (
        ("use_sign", [], ""),
        ("own_random", ["-DECC99_OWN_EXT_RANDOM"], "the random source failed"),
    ):
        source = folder / "main.c"
        source.write_text(re.sub("<ecc99/.*>", '"ecc99.h"', (PROGRAMS / f"{name}.c").read_text()))
        run("cc", *flags, source, folder / "ecc99.c", "-o", program)
        assert run(program) == output
    run("c++", "-xc++", "-fsyntax-only", "-Wall", "-Werror", folder / "ecc99.h")


@pytest.mark.parametrize(
    ("compiler", "options"),
    [
        ("clang-19", {"BLINDING": 1, "HARDENED": 1, "CHECKS": 1, "WATCHDOG": 1}),
        ("gcc", {"VERIFY_ONLY": 1}),
        ("gcc", {"STRICT": 1, "WORDSIZE": 16}),
        ("arm-none-eabi-gcc -mcpu=cortex-m0 -mthumb -ffreestanding", {"FREESTANDING": 1}),
    ],
    ids=str,
)
def test_everything_compiles_together(tree, tmp_path, compiler, options):
    build = written(tree, tmp_path, **EVERYTHING, **options)
    run(*compiler.split(), *STRICTLY, "-fsyntax-only", build / "single-file/ecc99.c")
