"""make single-file."""

import random
import re
import sys

import pytest
from joining.conditions import Macros
from joining.pruning import Pruner
from support.make import BARE_METAL, CORTEX_M4, PROGRAMS, Build, run, succeeded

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
    "options",
    [
        {"CURVES": "P-256", "SCHEMES": "ecdsa"},
        {"CURVES": "Ed25519", "VERIFY_ONLY": 1},
    ],
    ids=str,
)
def test_a_debug_build_calls_nothing_that_was_left_out(tree, tmp_path, program, options):
    """Without optimisation, calls that can never be reached may stay in the code."""
    small = {"HASHES": "sha256 sha512", "CIPHERS": "none", "PROFILE": "small"}
    source = written(tree, tmp_path / "build", **options, **small) / "single-file/ecc99.c"
    run("cc", "-O0", "-shared", "-fPIC", "-Wl,--no-undefined", source, "-o", program)


@pytest.mark.parametrize(
    ("compiler", "options"),
    [
        ("clang-19", {"BLINDING": 1, "HARDENED": 1, "CHECKS": 1, "WATCHDOG": 1}),
        ("gcc", {"VERIFY_ONLY": 1, "HARDENED": 1}),
        ("gcc", {"STRICT": 1, "WORDSIZE": 16}),
        ("arm-none-eabi-gcc -mcpu=cortex-m0 -mthumb -ffreestanding", {"FREESTANDING": 1}),
    ],
    ids=str,
)
def test_everything_compiles_together(tree, tmp_path, compiler, options):
    build = written(tree, tmp_path, **EVERYTHING, **options)
    run(*compiler.split(), *STRICTLY, "-fsyntax-only", build / "single-file/ecc99.c")


def flash(build, output, program, library):
    succeeded(
        build.link(output, program, library, *BARE_METAL, "-DSIGN=ecc99_ecdsa_sign_deterministic")
    )
    return int(run("arm-none-eabi-size", output).split()[6])


def test_it_takes_no_more_flash_than_the_archive(tree, tmp_path, program):
    options = {"CURVES": "P-256", "HASHES": "sha256", "SCHEMES": "ecdsa", "CIPHERS": "none"}
    build = written(tree, tmp_path, **options, **CORTEX_M4)
    build.make(build / "libsign.a")
    source, joined = build / "single-file/ecc99.c", tmp_path / "ecc99.o"
    run(*(build / "compile.flags").read_text().split(), "-c", source, "-o", joined)
    for name in ("use_sign", "boot"):
        from_archive = flash(build, program, name, build / "libsign.a")
        assert flash(build, program, name, joined) <= 1.03 * from_archive
    assert "sha512.c ====" not in source.read_text()


def random_condition(rng, depth):
    if depth == 0:
        name = rng.choice(["KNOWN", "OTHER", "OUTER", "ECC99_WITH_A", "ECC99_WITH_B", "LATE"])
        return rng.choice([name, f"defined({name})", f"!defined {name}", "2", "0"])
    left, right = (random_condition(rng, rng.randrange(depth)) for _ in range(2))
    text = f"{left} {rng.choice(['&&', '||', '==', '!=', '<', '>=', '+', '*', '|'])} {right}"
    return rng.choice([text, f"({text})", f"!({text})"])


def random_lines(rng, depth):
    yield f"line{rng.randrange(10**9)}"
    if rng.random() < 0.2:
        yield from ["#undef LATE", rng.choice(["#define LATE KNOWN + 1", "#define LATE 0", ""])]
    if depth:
        for directive in ["#if", *["#elif"] * rng.randrange(3), *["#else"] * rng.randrange(2)]:
            yield directive if directive == "#else" else f"{directive} {random_condition(rng, 2)}"
            yield from random_lines(rng, depth - 1)
        yield "#endif"


def test_pruning_changes_nothing_that_the_preprocessor_gives(tmp_path):
    rng = random.Random(1)
    lines = ["#define KNOWN 1", "#define OTHER 0", "#define ECC99_WITH_A 3"]
    lines += [line for _ in range(300) for line in random_lines(rng, 3)]
    whole, pruned = tmp_path / "whole.c", tmp_path / "pruned.c"
    whole.write_text("\n".join(lines) + "\n")
    pruned.write_text(Pruner(tmp_path, Macros()).read(whole))
    assert pruned.stat().st_size < 0.6 * whole.stat().st_size
    for outer in ("-UOUTER", "-DOUTER=0", "-DOUTER=2"):
        assert (
            run("cc", "-E", "-P", outer, pruned).split()
            == run("cc", "-E", "-P", outer, whole).split()
        )
