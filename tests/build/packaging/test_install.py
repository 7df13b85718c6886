"""make install and make uninstall."""

import ctypes
import re
import shlex

import pytest
from support.make import CORTEX_M4, NARROW, PROGRAMS, Build, attempt, run
from support.project import ROOT

SIGN = PROGRAMS / "use_sign.c"


def pkg_config(prefix, *options):
    search = f"PKG_CONFIG_LIBDIR={prefix}/lib/pkgconfig"
    return shlex.split(run("env", search, "pkg-config", *options, "ecc99"))


def test_the_shared_library_through_pkg_config(prefix, program):
    run("cc", SIGN, *pkg_config(prefix, "--cflags", "--libs"), "-o", program)
    assert "[libecc99.so.1]" in run("readelf", "-d", program)
    run("env", f"LD_LIBRARY_PATH={prefix}/lib", program)
    (version,) = pkg_config(prefix, "--modversion")
    assert run(prefix / "bin/ec_utils", "--version").split()[-1] == version


def test_static_linking_through_pkg_config(prefix, program):
    run("cc", "-static", SIGN, *pkg_config(prefix, "--static", "--cflags", "--libs"), "-o", program)
    run(program)


def test_a_programs_own_random_source_wins_over_the_shared_librarys(prefix, program):
    run("cc", PROGRAMS / "own_random.c", *pkg_config(prefix, "--cflags", "--libs"), "-o", program)
    assert run("env", f"LD_LIBRARY_PATH={prefix}/lib", program) == "the random source failed"


def test_the_shared_library_exports_the_public_api_and_no_more(prefix):
    def symbols(*options):
        return {line.split()[0] for line in run("nm", "-P", *options).splitlines()}

    header = prefix / "include/ecc99/ecc99.h"
    declared = set(re.findall(r"\w+", run("cc", "-E", "-P", "-I", prefix / "include", header)))
    defined = symbols("-g", "--defined-only", prefix / "lib/libsign.a")
    exported = symbols("-D", "--defined-only", prefix / "lib/libecc99.so")
    assert exported == defined & declared
    assert "ecc99_ecdh" in exported and "ecc99_mont_mul" in defined - exported


def test_a_foreign_caller_needs_no_header(prefix, program):
    library = ctypes.CDLL(str(prefix / "lib/libecc99.so"))
    library.ecc99_version.restype, library.ecc99_size_of.restype = ctypes.c_char_p, ctypes.c_size_t
    assert library.ecc99_version().decode() == pkg_config(prefix, "--modversion")[0]

    text = run("cc", "-E", "-P", "-I", prefix / "include", prefix / "include/ecc99/ecc99.h")
    structs = re.findall(r"typedef struct [^;{]*{(?:[^{}]|{[^{}]*})*} (ecc99_\w+);", text)
    values = {name: f"sizeof({name})" for name in structs} | {"ECC99_MAX_SIGNATURE_SIZE": ""}
    prints = "".join(f'printf("%zu\\n", (size_t){x or name});' for name, x in values.items())
    source = program.with_suffix(".c")
    source.write_text(f"#include <ecc99/ecc99.h>\n#include <stdio.h>\nint main(void){{{prints}}}")
    run("cc", "-I", prefix / "include", source, "-o", program)
    reported = [library.ecc99_size_of(name.encode()) for name in values]
    assert "ecc99_private_key" in values and reported == list(map(int, run(program).split()))

    def named(kind, name):
        lookup = getattr(library, f"ecc99_{kind}_by_name")
        lookup.restype = ctypes.POINTER(ctypes.c_void_p)
        return ctypes.c_void_p(lookup(name)[0])

    key = ctypes.create_string_buffer(library.ecc99_size_of(b"ecc99_private_key"))
    made_for = named("curve", b"P-256"), named("algorithm", b"ECDSA")
    assert library.ecc99_private_key_generate(key, *made_for) == 0


def test_it_links_beside_other_libraries(prefix, program):
    """Links the whole archive, so that a symbol that another library also defines is an error."""
    names = ("crypto", "wolfssl", "hogweed", "nettle", "mbedcrypto")
    source = ROOT / "tests/build/packaging/programs/beside_others.c"
    ours = ["-Wl,--whole-archive", prefix / "lib/libsign.a", "-Wl,--no-whole-archive"]
    flags = [
        "-Wall",
        "-Werror",
        "-Wsystem-headers",
        "-Wno-deprecated-declarations",
        "-I",
        prefix / "include",
    ]
    for order in ("-DOURS_FIRST", "-UOURS_FIRST"):
        run("cc", *flags, order, source, *ours, *(f"-l{name}" for name in names), "-o", program)
        run(program)
    for name in names:
        library = run("cc", f"-print-file-name=lib{name}.so").strip()
        assert " ecc99_" not in run("nm", "-D", library)
    assert [path.name for path in (prefix / "include").iterdir()] == ["ecc99"]


def test_the_manual_page(prefix):
    page = prefix / "share/man/man1/ec_utils.1"
    assert page.read_text() == run("sh", "scripts/install/man_page.sh", prefix / "bin/ec_utils")
    shown = attempt("groff", "-man", "-ww", "-Tascii", "-P-cbou", page)
    assert shown.stderr == ""
    assert re.search(r"image verify:.*--min-version V\s+\w", shown.stdout, re.DOTALL)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("ke", ["keygen"]),
        ("image ", ["sign", "cosign", "verify"]),
        ("keygen --cu", ["--curve"]),
        ("keygen --curve ", ["secp256r1"]),
        ("sign --hash S", ["SHA256"]),
        ("sign --scheme ECDS", ["ECDSA"]),
        ("image sign --format m", ["mcuboot"]),
        ("sign --kind p", ["private", "public"]),
        ("image verify --min-v", ["--min-version"]),
        ("sign --key ", []),
    ],
)
def test_completion(prefix, line, expected):
    script = """. "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
        _ec_utils "$1" "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[@]}" """
    completion = prefix / "share/bash-completion/completions/ec_utils"
    words = [prefix / "bin/ec_utils", *line.split(" ")]
    assert run("bash", "-c", script, completion, *words).split() == expected


def test_a_staged_installation_and_its_removal(unpacked, tmp_path, program):
    stage = tmp_path / "stage area"
    root, places = stage / "opt/e c", {"DESTDIR": stage, "PREFIX": "/opt/e c"}
    (root / "lib").mkdir(parents=True)
    (root / "lib/libother.a").touch()
    unpacked.make("install", **places)
    assert pkg_config(root, "--cflags") == ["-I/opt/e c/include"]
    run("cc", "-I", root / "include", SIGN, root / "lib/libsign.a", "-o", program)
    run(program)

    unpacked.make("uninstall", **places)
    assert [path.name for path in stage.rglob("*") if not path.is_dir()] == ["libother.a"]
    assert not list(stage.rglob("ecc99"))


def test_it_installs_what_was_last_built(unpacked, tree, tmp_path):
    """A later make is given no variables, as under sudo."""
    unpacked.make("all", "shared")
    built = {path: path.stat().st_mtime_ns for path in unpacked.folder.rglob("*.o")}
    config = (unpacked.include / "ecc99/config.h").read_text()
    for _ in range(2):
        said = run("make", "-C", tree, "install", f"PREFIX={tmp_path}")
        assert 'SCHEMES="ecdsa ecdh"' in said
        assert (tmp_path / "include/ecc99/config.h").read_text() == config
        assert {path: path.stat().st_mtime_ns for path in unpacked.folder.rglob("*.o")} == built


def test_a_bare_metal_build_installs_its_own_archives_and_no_program(tmp_path):
    flags = "-DUNUSED='\"a # $$b\"'"
    build = Build(tmp_path / "build", **NARROW, **CORTEX_M4, SCHEMES="ecdsa", CPPFLAGS=flags)
    archive = (build.make() / "libsign.a").read_bytes()
    compiled_with = (build / "compile.flags").read_text()
    Build(build.folder).make("install", PREFIX=tmp_path / "sysroot")
    assert (build / "compile.flags").read_text() == compiled_with
    assert (tmp_path / "sysroot/lib/libsign.a").read_bytes() == archive
    assert sorted(path.name for path in (tmp_path / "sysroot").iterdir()) == ["include", "lib"]

    planned = Build(build.folder).attempt("-n", "install", CURVES="P-384").stdout
    assert "CURVES='P-384'" in planned and "PROFILE='small'" in planned


@pytest.mark.parametrize(
    ("name", "value"),
    [("PREFIX", "~/.local"), ("PREFIX", "out"), ("LIBDIR", "lib64"), ("DESTDIR", "~/stage")],
)
def test_a_folder_that_would_land_in_the_source_tree_is_refused(unpacked, name, value):
    result = unpacked.attempt("-n", "install", **{name: value})
    assert result.returncode != 0 and name in result.stderr


@pytest.mark.parametrize("folder", ["", "my src", ".", "src/.."])
def test_clean_refuses_a_build_folder_that_would_take_the_sources(folder):
    result = Build(ROOT).attempt("-n", "clean", BUILD=folder)
    assert result.returncode != 0 and "BUILD must" in result.stderr
