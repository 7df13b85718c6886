"""What the archives hold, and what they ask of the program that links them."""

import pytest
from support.make import BARE_METAL, CORTEX_M4, NARROW, Build, run, succeeded

ARCHIVES = {"arith": "libarith.a", "hash": "libhash.a", "ec": "libec.a", "sign": "libsign.a"}
LAYERS = {
    "arith": "fp nn words",
    "hash": "hash words",
    "ec": "curves fp nn words",
    "sign": "sig keys cipher hash curves fp nn words external_deps",
}
OTHER_CONFIGURATIONS = [
    {"WORDSIZE": 16},
    {"PROFILE": "fast"},
    {"STRICT": 1},
    {"BLINDING": 1},
    {"WATCHDOG": 1},
    {"CHECKS": 1},
    {"VERIFY_ONLY": 1},
    {"NN_BITS": 2048},
    {"CURVES": "secp256r1 secp256k1"},
    {"HASHES": "sha256 sha224"},
    {"SCHEMES": "ecdsa"},
]


def names(nm, archive, *options):
    lines = run(nm, "--portability", *options, archive).splitlines()
    return {line.split()[0] for line in lines if line and not line.endswith(":")}


@pytest.mark.parametrize("name", ARCHIVES)
def test_each_archive_is_complete(host, program, name):
    whole = [
        "-Wl,--no-gc-sections,--whole-archive",
        host / ARCHIVES[name],
        "-Wl,--no-whole-archive",
    ]
    host.run(program, f"use_{name}", *whole)


@pytest.mark.parametrize(("name", "lower"), [("hash", "ec"), ("ec", "arith"), ("arith", "hash")])
def test_no_archive_holds_the_layers_of_another(host, program, name, lower):
    assert "undefined reference" in host.link(program, f"use_{name}", host / ARCHIVES[lower]).stderr


@pytest.mark.parametrize("name", LAYERS)
def test_layers_link_from_the_top_down(host, program, name):
    host.run(
        program, f"use_{name}", *(host / f"layers/lib{layer}.a" for layer in LAYERS[name].split())
    )


@pytest.mark.parametrize("change", OTHER_CONFIGURATIONS, ids=str)
def test_mixing_configurations_fails_at_link_time(host, tmp_path, program, change):
    other = Build(tmp_path / "other", **{**NARROW, **change}).make("headers")
    for name, archive in ARCHIVES.items():
        result = other.link(program, f"use_{name}", host / archive)
        assert result.returncode != 0
        assert "undefined reference" in result.stderr and "_config_" in result.stderr


def test_a_programs_own_random_source_wins(host, program):
    assert host.run(program, "own_random", host / "libsign.a") == "the random source failed"


def test_an_archive_from_clang_links_under_gcc_without_a_warning(tmp_path, program):
    flags = "--target=arm-none-eabi " + CORTEX_M4["TARGET_FLAGS"]
    build = Build(tmp_path / "build", **NARROW, **CORTEX_M4)
    build.make(build / "libarith.a", CC="clang-19", TARGET_FLAGS=flags)
    linked = build.link(program, "use_arith", build / "libarith.a", *BARE_METAL, "-znoexecstack")
    assert (linked.returncode, linked.stderr) == (0, "")


def test_a_freestanding_build_makes_only_archives(firmware):
    assert all((firmware / archive).exists() for archive in ARCHIVES.values())
    assert not (firmware / "ec_utils").exists()


def test_firmware_needs_a_random_source_for_hedged_signing_only(firmware, program):
    arguments = [*BARE_METAL, firmware / "libsign.a"]
    hedged = firmware.link(program, "use_sign", *arguments)
    assert hedged.returncode != 0
    assert "undefined reference to `ecc99_ext_random'" in hedged.stderr
    succeeded(
        firmware.link(program, "use_sign", "-DSIGN=ecc99_ecdsa_sign_deterministic", *arguments)
    )


def test_every_global_symbol_has_the_prefix(host, firmware):
    for nm, build in (("nm", host), ("arm-none-eabi-nm", firmware)):
        defined = names(nm, build / "libsign.a", "--extern-only", "--defined-only")
        assert "ecc99_ecdh" in defined
        assert {name for name in defined if not name.startswith("ecc99_")} == set()


def test_firmware_gets_no_writable_data(firmware):
    *_, totals = run(
        "arm-none-eabi-size", "--totals", "--common", firmware / "libsign.a"
    ).splitlines()
    text, data, bss = map(int, totals.split()[:3])
    assert text > 0
    assert (data, bss) == (0, 0)


def test_firmware_needs_no_libc_but_memcpy_and_memset(firmware):
    nm, archive = "arm-none-eabi-nm", firmware / "libsign.a"
    flags = firmware.options["TARGET_FLAGS"].split()
    libgcc = run("arm-none-eabi-gcc", *flags, "-print-libgcc-file-name").strip()
    needed = names(nm, archive, "--undefined-only") - {"memcpy", "memset"}
    for supplier in (archive, libgcc):
        needed -= names(nm, supplier, "--extern-only", "--defined-only")
    assert "ecc99_ext_random" in needed
    assert {name for name in needed if not name.startswith("ecc99_ext_")} == set()


def test_a_library_without_the_checks_for_engines_refuses_every_engine(host, program, tmp_path):
    # The last call is given bytes that are no image, so it fails even when it takes the hash.
    taken, refused = "yyyyyyy?", "nnnnnnnn"
    assert host.run(program, "offer_engine", host / "libsign.a").split() == [taken, taken]
    assert "ecc99_engine_start" in names("nm", program)

    bare = Build(tmp_path / "bare", **NARROW, CPPFLAGS="-DECC99_HASH_ENGINES=0").make("libs")
    assert bare.run(program, "offer_engine", bare / "libsign.a").split() == [taken, refused]
    assert not any(name.startswith("ecc99_engine_") for name in names("nm", program))
