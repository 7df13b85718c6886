"""Each way in which a CMake project can get the target ecc99::sign, and the options."""

import shutil

import pytest
from support.make import PROGRAMS, Build, attempt, run
from support.manual import samples, text_of
from support.project import ROOT

NARROW = ["-DECC99_CURVES=P-256", "-DECC99_HASHES=sha256", "-DECC99_PROFILE=small"]
BOARD = [ROOT / "tests/boards" / name for name in ("start.c", "string.c", "cortex_m.c", "mps2.c")]


def build(source, folder, *options):
    run("cmake", "-S", source, "-B", folder, *options)
    run("cmake", "--build", folder, "--parallel", 2)


def build_user(folder, way, *options):
    """Returns the program of a project that gets ecc99 in this way."""
    (folder / "CMakeLists.txt").write_text(
        f"cmake_minimum_required(VERSION 3.14)\nproject(user C)\n{way}\n"
        f"add_executable(user {PROGRAMS}/use_sign.c ${{MORE}})\n"
        "target_link_libraries(user ecc99::sign)\n"
    )
    build(folder, folder / "build", *options)
    return folder / "build/user"


def test_fetch_content_from_git(tree, tmp_path):
    origin = tmp_path / "origin"
    shutil.copytree(tree, origin, ignore=shutil.ignore_patterns("build"))
    git = ["git", "-C", origin, "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for command in (["init", "-b", "main"], ["add", "."], ["commit", "-m", "All"]):
        run(*git, *command)
    sample = samples(text_of("building.md"), "cmake")[0]
    way = sample.replace("URL_OF_ECC99", origin.as_uri()).split("target_link_libraries")[0]
    run(build_user(tmp_path, way))


def test_add_subdirectory_with_the_cortex_m_toolchain(tree, tmp_path):
    options = [
        f"-DCMAKE_TOOLCHAIN_FILE={tree}/scripts/cmake/cortex-m.cmake",
        f"-DCMAKE_EXE_LINKER_FLAGS=-nostdlib -Wl,--gc-sections -L{ROOT}/tests/boards -Tmps2.ld",
        "-DCMAKE_C_STANDARD_LIBRARIES=-lgcc",
        f"-DMORE={';'.join(map(str, BOARD))}",
    ]
    way = f'add_subdirectory("{tree}" ecc99)\nadd_compile_options(-ffreestanding)\n'
    way += "add_compile_definitions(SIGN=ecc99_ecdsa_sign_deterministic)"
    run("sh", "tests/boards/run.sh", "cortex-m4", build_user(tmp_path, way, *NARROW, *options))
    assert " ecc99_ext_" not in run("nm", "--defined-only", tmp_path / "build/ecc99/libsign.a")


def test_flags_from_an_interface_target(tree, tmp_path):
    """Without them, the library would be Arm code for a core that runs only Thumb."""
    options = [
        *(f"-DCMAKE_TOOLCHAIN_FILE={tree}/scripts/cmake/cortex-m.cmake", "-DCORTEX_M_FLAGS="),
        f"-DCMAKE_EXE_LINKER_FLAGS=-nostdlib -Wl,--gc-sections -L{ROOT}/tests/boards -Tmps2.ld",
        *("-DCMAKE_C_STANDARD_LIBRARIES=-lgcc", f"-DMORE={';'.join(map(str, BOARD))}"),
    ]
    way = samples(text_of("building.md"), "cmake")[1].replace("(ecc99)", f'("{tree}" ecc99)')
    way += "link_libraries(cpu)\nadd_compile_options(-ffreestanding)\n"
    way += "add_compile_definitions(SIGN=ecc99_ecdsa_sign_deterministic)"
    program = build_user(tmp_path, way, *NARROW, "-DECC99_SCHEMES=ecdsa", *options)
    run("sh", "tests/boards/run.sh", "cortex-m4", program)
    with pytest.raises(AssertionError, match="'cpus' is not a target"):
        build_user(tmp_path, way.replace("FROM cpu", "FROM cpus"))


def test_find_package_after_make_install(prefix, tmp_path):
    run(build_user(tmp_path, "find_package(ecc99 0.1 REQUIRED)", f"-DCMAKE_PREFIX_PATH={prefix}"))
    with pytest.raises(AssertionError, match="requested version"):
        build_user(tmp_path, "find_package(ecc99 99 REQUIRED)")


def test_find_package_with_the_headers_elsewhere(unpacked, tmp_path):
    unpacked.make("install", PREFIX=tmp_path / "a b", INCLUDEDIR=tmp_path / "c d/headers")
    found = f"-DCMAKE_PREFIX_PATH={tmp_path}/a b"
    run(build_user(tmp_path, "find_package(ecc99 0.1 REQUIRED)", found))


def test_make_and_cmake_keep_out_of_each_others_folder(tree, tmp_path):
    by_make = Build(tmp_path / "make", CURVES="P-384")
    by_make.make(by_make / "selection.checked")
    assert "cmake -B build-cmake" in " ".join(
        attempt("cmake", "-S", tree, "-B", by_make.folder).stderr.split()
    )
    assert "#define ECC99_WITH_SECP384R1" in definitions(by_make.include)
    by_make.make("headers")

    run("cmake", "-S", tree, "-B", tmp_path / "cmake", *NARROW)
    assert "is CMake's folder" in Build(tmp_path / "cmake").attempt("libs").stderr
    assert "#define ECC99_WITH_SECP256R1" in definitions(tmp_path / "cmake/include")


def test_find_package_after_cmake_install_and_a_move(tree, tmp_path):
    own, moved = tmp_path / "own", tmp_path / "moved"
    build(tree, own, *NARROW, "-DECC99_SCHEMES=ecdsa", "-DCMAKE_INSTALL_LIBDIR=lib/deeper")
    run("ctest", "--test-dir", own, "--no-tests=error")
    run("cmake", "--install", own, "--prefix", tmp_path / "first")
    (tmp_path / "first").rename(moved)
    found = f"-Decc99_DIR={moved}/lib/deeper/cmake/ecc99"
    run(build_user(tmp_path, "find_package(ecc99 REQUIRED)", found))
    assert "ECDSA" in run(moved / "bin/ec_utils", "list")


def definitions(include):
    lines = (include / "ecc99/config.h").read_text().splitlines()
    return {line for line in lines if line.startswith("#define") and "SELECTION_ID" not in line}


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"PROFILE": "small", "WORDSIZE": 16, "NN_BITS": 4096, "STRICT": 1, "WATCHDOG": 1},
        {"VERIFY_ONLY": 1},
        {
            "BLINDING": 1,
            "HARDENED": 1,
            "CHECKS": 1,
            "CURVES": "all",
            "HASHES": "default SHA-1",
            "CIPHERS": "none",
        },
        {
            "CURVES": "P-384 bls12_381 Ed25519",
            "HASHES": "SHA512/256 sha512",
            "SCHEMES": "ed25519",
            "CIPHERS": "ChaCha20",
        },
    ],
    ids=str,
)
def test_options_mean_what_they_do_to_make(tree, tmp_path, options):
    by_make = Build(tmp_path / "make", **options).make("headers")
    run(
        "cmake",
        "-S",
        tree,
        "-B",
        tmp_path / "cmake",
        *(f"-DECC99_{k}={v}" for k, v in options.items()),
    )
    assert definitions(tmp_path / "cmake/include") == definitions(by_make.include)


def test_bad_options_stop_with_a_message(tree, tmp_path):
    for name, bad, good in (
        ("PROFILE", "tiny", "fast"),
        ("WORDSIZE", "8", "32"),
        ("NN_BITS", "20000", ""),
        ("CURVES", "P-255", "P-256"),
        ("HASHES", "", "sha256"),
    ):
        result = attempt("cmake", "-S", tree, "-B", tmp_path, f"-DECC99_{name}={bad}")
        assert result.returncode != 0 and f"ECC99_{name}" in result.stderr and bad in result.stderr
        run("cmake", "-S", tree, "-B", tmp_path, f"-DECC99_{name}={good}")
