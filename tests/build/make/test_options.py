"""The make variables and targets, and building without make."""

import re
import shutil

import pytest
from support.make import NARROW, PROGRAMS, TCC, Build, attempt, run, succeeded
from support.parameters import BUILT_IN
from support.project import ROOT, fold

CHANGES = [
    {"PROFILE": "fast"},
    {"WORDSIZE": 16},
    {"STRICT": 1},
    {"BLINDING": 1},
    {"HARDENED": 1},
    {"NN_BITS": 4096},
    {"CURVES": "secp384r1"},
    {"HASHES": "sha512"},
    {"SCHEMES": "ecdh"},
    {"CFLAGS": "-O1"},
    {"CPPFLAGS": "-DNDEBUG"},
    {"CC": "gcc"},
]
BAD_VALUES = [
    ("PROFILE", "tiny"),
    ("WORDSIZE", "8"),
    ("STRICT", "yes"),
    ("BLINDING", "2"),
    ("HARDENED", "yes"),
    ("NN_BITS", "4k"),
    ("NN_BITS", "99999"),
    ("CURVES", "secp256r2"),
    ("CURVES", "secp"),
    ("CURVES", ""),
    ("HASHES", "md5"),
    ("SCHEMES", "dsa"),
]
IMPOSSIBLE = [
    ("secp256r1", "sha512", "ed25519", "Ed25519 needs edwards25519 in CURVES"),
    ("edwards25519", "sha256", "ed25519ph", "sha512 in HASHES"),
    ("edwards448", "sha512", "ed448", "shake256 in HASHES"),
    ("secp256r1", "sha256", "ecdsa bip340", "BIP340 needs secp256k1"),
    ("secp256r1", "sha256", "bls_minsig_pop", "BLS needs a curve with a pairing"),
    ("edwards25519", "sha512", "ecdsa sm2", "need a Weierstrass curve"),
    ("curve25519", "sha256", "ecdh", "ECDH needs a Weierstrass or Edwards curve"),
    ("curve448", "sha256", "x25519", "X25519 needs curve25519"),
    ("curve25519", "sha256", "x448", "X448 needs curve448"),
]


def modification_times(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*") if path.is_file()}


def listed(output):
    return [fold(word) for word in output.split()]


def test_unchanged_options_rebuild_nothing(host):
    before = modification_times(host.folder)
    host.make("libs")
    assert modification_times(host.folder) == before

    after = modification_times(host.make("libs", CURVES="P-256 prime256v1").folder)
    record = host / "variables"  # holds them as they were typed
    assert {path for path in after if after[path] != before.get(path)} == {record}


@pytest.mark.parametrize("change", CHANGES, ids=str)
def test_a_changed_option_rebuilds(tmp_path, change):
    build = Build(tmp_path, **NARROW)
    archive = build / "layers/libwords.a"
    before = modification_times(build.make(archive).folder)
    after = modification_times(build.make(archive, **change).folder)
    products = [path for path in before if path.suffix in (".o", ".a")]
    assert archive in products
    assert [path for path in products if after[path] == before[path]] == []


@pytest.mark.parametrize(("variable", "value"), BAD_VALUES)
def test_a_bad_value_stops_with_a_message(tmp_path, variable, value):
    result = Build(tmp_path).attempt("libs", **{variable: value})
    assert result.returncode != 0
    assert re.search(f"^ecc99: {variable}.*{value}", result.stderr, re.MULTILINE)
    assert list(tmp_path.rglob("*.o")) == []


@pytest.mark.parametrize("compiler", ["gcc", "clang-19"])
@pytest.mark.parametrize(("curves", "hashes", "schemes", "cause"), IMPOSSIBLE)
def test_an_impossible_selection_stops_with_one_message(
    tmp_path, compiler, curves, hashes, schemes, cause
):
    result = Build(tmp_path, CC=compiler, CURVES=curves, HASHES=hashes, SCHEMES=schemes).attempt()
    (message,) = [line for line in result.stderr.splitlines() if not line.startswith("make")]
    assert result.returncode != 0
    assert message.startswith("ecc99: ") and cause in message
    assert list(tmp_path.rglob("*.o")) == []


def test_a_rebuilt_library_holds_what_was_named(tmp_path, program):
    build = Build(tmp_path / "build", **NARROW, **TCC).make("libs")
    build.make("libs", WORDSIZE=16, CURVES="P-384 SECP256K1", HASHES="SHA-512", SCHEMES="ECDH")
    output = build.run(program, "list", build / "libsign.a")
    assert sorted(listed(output)) == ["16", "ecdh", "secp256k1", "secp384r1", "sha512"]


@pytest.mark.parametrize("curves", ["default", "all", "P_256 BN462", "default SECG_K160"])
def test_make_compiles_the_curves_that_the_headers_select(tmp_path, curves):
    build = Build(tmp_path, CURVES=curves).make("headers", tmp_path / "archive.members")
    macros = run("cc", "-E", "-dM", "-I", build.include, build.include / "ecc99/selection.h")
    selected = {name.lower() for name in re.findall(r"ECC99_WITH_(\w+)", macros)}
    members = (build / "archive.members").read_text()
    for curve in BUILT_IN.values():
        for suffix in ("", "_maps", "_pairing", "_suites"):
            for source in ROOT.glob(f"src/*/generated/{curve.symbol}{suffix}.c"):
                assert (f"/{source.stem}.o" in members) == (curve.symbol in selected), source


def test_the_users_tools_and_flags_are_used(tmp_path):
    tools = {"CC": "gcc", "AR": "gcc-ar", "RANLIB": "gcc-ranlib"}
    flags = {"CFLAGS": "-O0", "CPPFLAGS": "-DOWN", "LDFLAGS": "-Wl,-O1"}
    build = Build(tmp_path, **NARROW, **tools, **flags)
    commands = succeeded(build.attempt("--dry-run", build / "ec_self_tests", V=1))
    assert re.search(r"^gcc .*-DOWN .*-Os .*-O0 .*-c src/", commands, re.MULTILINE)
    assert re.search(r"^gcc-ar .* && gcc-ranlib ", commands, re.MULTILINE)
    assert re.search(r"^gcc .*-Wl,-O1 ", commands, re.MULTILINE)


def test_only_make_debug_stops_at_a_broken_bound(host, tmp_path, program):
    Build(tmp_path, **NARROW, CFLAGS="-O0").make("debug")
    debug = Build(tmp_path / "debug")
    run(debug / "ec_self_tests", "vectors")
    host.run(program, "broken_bound", "-Isrc", host / "libsign.a")
    succeeded(debug.link(program, "broken_bound", "-Isrc", debug / "libsign.a"))
    result = attempt(program)
    assert result.returncode != 0
    assert "check failed: argc == 0" in result.stdout


def test_conformance_needs_its_vectors(tmp_path):
    result = Build(tmp_path).attempt("conformance")
    assert result.returncode != 0
    assert "VECTORS=DIR" in result.stderr


def test_an_edited_config_h_builds_without_make(tmp_path, program):
    include = shutil.copytree(ROOT / "include", tmp_path / "include")
    config = include / "ecc99/config.h"
    text = config.read_text()
    for old, new in [
        ("#define ECC99_WORD_CHOICE 0", "#define ECC99_WORD_CHOICE 32"),
        ("#define ECC99_DEFAULT_CURVES", "#define ECC99_WITH_SECP256R1"),
        ("#define ECC99_DEFAULT_HASHES", "#define ECC99_WITH_SHA256"),
        ("#define ECC99_DEFAULT_SCHEMES", "#define ECC99_WITH_ECDSA"),
    ]:
        text = text.replace(old, new)
    config.write_text(text)
    sources = [
        source
        for source in (ROOT / "src").rglob("*.c")
        if not {"ec_utils", "ec_self_tests", "ports"} & set(source.parts)
    ]
    library = tmp_path / "library.o"
    run("cc", "-std=c99", "-I", include, "-Isrc", "-r", "-o", library, *sources)
    for name in ("use_sign", "list"):
        run("cc", "-I", include, "-o", program, PROGRAMS / f"{name}.c", library)
        output = run(program)
    assert listed(output) == ["32", "secp256r1", "sha256", "ecdsa"]
