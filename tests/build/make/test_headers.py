"""The public headers, as C and C++ programs include them."""

import pytest
from support.make import PROGRAMS, attempt, run
from support.project import ROOT

HEADERS = sorted(path.name for path in (ROOT / "include/ecc99").glob("*.h"))
LANGUAGES = [["cc", "-xc", "-std=c99"], ["c++", "-xc++", "-std=c++11"]]
STRICTLY = ["-pedantic-errors", "-Wall", "-Wextra", "-Wundef", "-Werror"]

# Each of these calls may be the only way in which a program gets an object whose size depends on
# the configuration. So each must refer to the symbol that names the configuration.
CREATING_CALLS = [
    "ecc99_private_key_generate(0, 0, 0)",
    "ecc99_public_key_read(0, 0, 0, 0, 0)",
    "ecc99_public_key_read_der(0, 0, 0, 0, 0)",
    "ecc99_bls_keygen(0, 0, 0, 0, 0, 0, 0)",
    "ecc99_bls_keygen_with_salt(0, 0, 0, 0, 0, 0, 0, 0, 0)",
    "ecc99_bls_aggregate_verify_init(0, 0, 0)",
    "ecc99_hash_to_point(0, 0, 0, 0, 0, 0)",
    "ecc99_hash_to_g2(0, 0, 0, 0, 0, 0)",
]


def write_source(folder, text):
    source = folder / "source.c"
    source.write_text(text)
    return source


@pytest.mark.parametrize("header", HEADERS)
def test_a_header_compiles_alone_and_twice(host, tmp_path, header):
    source = write_source(tmp_path, 2 * f"#include <ecc99/{header}>\n" + "extern int not_empty;\n")
    for compiler in LANGUAGES:
        run(*compiler, *STRICTLY, "-I", host.include, "-fsyntax-only", source)


def test_cplusplus_links_the_library(host, program):
    source, archive = PROGRAMS / "use_sign.c", host / "libsign.a"
    run(*LANGUAGES[1], *STRICTLY, "-I", host.include, source, "-xnone", archive, "-o", program)
    run(program)


def test_every_public_macro_has_the_prefix(host, tmp_path):
    def macros(headers):
        source = write_source(tmp_path, "".join(f"#include <{name}>\n" for name in headers))
        lines = run(*LANGUAGES[0], "-I", host.include, "-E", "-dM", source).splitlines()
        return {line.split()[1] for line in lines}

    ours = macros(f"ecc99/{name}" for name in HEADERS) - macros(
        ["limits.h", "stddef.h", "stdint.h"]
    )
    assert "ECC99_VERSION" in ours
    assert {name for name in ours if not name.startswith(("ECC99_", "ecc99_"))} == set()


@pytest.mark.parametrize("call", CREATING_CALLS)
def test_creating_an_object_names_the_configuration(host, tmp_path, call):
    call = call.replace("(0", "(out")
    text = f"#include <ecc99/ecc99.h>\nint f(void *out) {{ return {call}; }}\n"
    output = tmp_path / "source.o"
    run("cc", "-O2", "-I", host.include, "-c", write_source(tmp_path, text), "-o", output)
    assert "_config_" in run("nm", "--undefined-only", output)


def test_ignoring_a_status_draws_a_warning(host, tmp_path):
    text = "#include <ecc99/ecc99.h>\nvoid f(void) { ecc99_ecdsa_verify_digest(0, 0, 0, 0, 0); }\n"
    source = write_source(tmp_path, text)
    result = attempt("cc", "-I", host.include, "-c", source, "-o", tmp_path / "source.o")
    assert "-Wunused-result" in result.stderr
