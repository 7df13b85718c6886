"""Compiles and runs every row of docs/libecc.md, from the page itself.

The code spans of a row's second cell are statements, and " or " separates alternatives. Each status
must be ECC99_OK. The third cell may claim that a value "is" or "is below" a number, that a point
"is" a multiple of G, that either "has no value", or that the row "Prints" a line.
"""

import re
import shlex

import pytest
from ecdsa import SECP256k1
from support.make import Build, attempt, run, succeeded
from support.manual import samples, text_of
from support.project import BUILD, ROOT
from support.tool import require

CALLS, _, BUILDING = text_of("libecc.md").partition("\n## The build\n")
ROWS = re.findall(r"^\| (?!libecc \|)(.*?) \| (.*?) \| ?(.*?) ?\|$", CALLS, re.MULTILINE)
CASES = [
    (libecc, statements, result)
    for libecc, ours, result in ROWS
    if ours != "Nothing"
    for statements in ours.split(" or ")
]
CLAIM = re.compile(r"`([^`]+)` (is below|is|has no value)(?: (-?\w+)(·G)?)?")

HEADERS = "".join(path.read_text() for path in (ROOT / "include/ecc99").glob("*.h"))
RETURN_A_STATUS = set(re.findall(r"\becc99_status\s+(ecc99_\w+)\(", HEADERS))

# The number and field calls that the programs in libecc's src/examples/basic make.
IN_THE_BASIC_EXAMPLES = """
    nn_add nn_bitlen nn_check_initialized nn_cmp nn_copy nn_dec nn_divrem nn_gcd
    nn_get_random_maxlen nn_get_random_mod nn_getbit nn_inc nn_init nn_init_from_buf nn_isodd
    nn_isone nn_iszero nn_lshift nn_mod nn_mul nn_one nn_print nn_set_word_value nn_sqr nn_sub
    nn_uninit nn_zero fp_add fp_cmp fp_copy fp_ctx_init_from_p fp_get_random fp_init fp_mul fp_one
    fp_pow fp_print fp_sqr fp_sqrt fp_uninit"""

PRELUDE = r"""
#include <ecc99/ecc99.h>
#include <stdio.h>
#include <stdlib.h>

#define MUST(call) if ((call) != ECC99_OK) { puts("failed: " #call); return 1; }
#define AS(type, a) ((const type *)(const void *)&(a))
#define IS(type, a) __builtin_types_compatible_p(__typeof__(a), type)
#define SHOW(expression) do { \
    __typeof__(expression) shown = (expression); \
    if (IS(ecc99_nn, shown)) ecc99_nn_print("value", AS(ecc99_nn, shown)); \
    else if (IS(ecc99_fp, shown)) ecc99_fp_print("value", AS(ecc99_fp, shown), &field); \
    else if (IS(ecc99_point, shown)) ecc99_point_print("value", AS(ecc99_point, shown), curve); \
    else printf("value = %lld\n", (long long)_Generic(shown, \
        ecc99_nn: 0, ecc99_fp: 0, ecc99_point: 0, default: shown)); \
} while (0)

void ecc99_ext_print(const char *text) { fputs(text, stdout); }
"""


def spans(cell):
    return re.findall(r"`([^`]+)`", cell)


def checked(statement):
    statement = statement.removesuffix(";")
    return f"MUST({statement})" if statement.split("(")[0] in RETURN_A_STATUS else f"{statement};"


def program_text():
    lines = [checked(line) for sample in samples(CALLS, "c") for line in sample.split("\n") if line]
    lines.append("switch (atoi(argv[argc - 1])) {")
    for index, (_, statements, result) in enumerate(CASES):
        assert spans(statements), f"a row without code: {statements}"
        lines += [f"case {index}:", *map(checked, spans(statements))]
        lines += [*(f"SHOW({claim[0]});" for claim in CLAIM.findall(result)), "return 0;"]
    return PRELUDE + "int main(int argc, char **argv) {\n" + "\n".join(lines) + "\n} return 2; }"


def compile_strictly(source, *arguments):
    """Any warning fails. Unset variables get a pattern, so that none is 0 by accident."""
    command = shlex.split((BUILD / "link.flags").read_text())
    command += ["-std=c11", "-O0", "-Werror", "-ftrivial-auto-var-init=pattern"]
    return attempt(*command, "-I", BUILD / "include", source, *arguments)


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    require("secp256k1", "secp384r1", "sha256", "sha384", "ecdsa", "eckcdsa", "ecsdsa", "bip340")
    require("ed25519", "ecdh", "x25519")
    source = tmp_path_factory.mktemp("page") / "page.c"
    source.write_text(program_text() + "\n")
    succeeded(compile_strictly(source, BUILD / "libsign.a", "-o", source.with_suffix("")))
    return source.with_suffix("")


def holds(shown, relation, number, times_g):
    if relation == "has no value":
        return shown == "no value"
    if times_g:
        point = SECP256k1.generator * int(number)
        return shown == (f"({point.x():#x}, {point.y():#x})" if int(number) else "infinity")
    value, claimed = int(shown, 0), int(number, 0)
    return value < claimed if relation == "is below" else value == claimed


@pytest.mark.parametrize("index", range(len(CASES)), ids=[case[0] for case in CASES])
def test_a_row_does_what_it_says(program, index):
    result = CASES[index][2]
    output = run(program, index)
    values = re.findall(r"^value = (.*)", output, re.MULTILINE)
    for shown, (subject, *claim) in zip(values, CLAIM.findall(result), strict=True):
        assert holds(shown, *claim), f"{subject} is {shown}"
    for line in re.findall("Prints `(.*?)`", result):
        assert output == f"{line}\n"


def test_every_row_is_read_and_the_basic_examples_are_covered():
    assert len(ROWS) == CALLS.count("\n| ") - CALLS.count("\n| libecc |")
    mapped = {name for libecc, _, _ in ROWS for name in spans(libecc)}
    assert set(IN_THE_BASIC_EXAMPLES.split()) - mapped == set()


@pytest.mark.parametrize(
    "statement",
    [
        'const ecc99_curve *object = ecc99_curve_{}("P-256");',
        'const ecc99_hash *object = ecc99_hash_{}("SHA256");',
        'ecc99_algorithm object = ecc99_algorithm_{}("ECDSA");',
    ],
)
@pytest.mark.parametrize("compiler", ["c++ -xc++", "cc -Werror=incompatible-pointer-types"])
def test_a_record_does_not_compile_as_its_object(tmp_path, compiler, statement):
    def compiles(lookup):
        source = tmp_path / "lookup.c"
        source.write_text(f"#include <ecc99/ecc99.h>\nvoid f() {{ {statement.format(lookup)} }}\n")
        result = attempt(*compiler.split(), "-fsyntax-only", "-I", BUILD / "include", source)
        return result.returncode == 0

    assert compiles("named") and not compiles("by_name")


def test_each_make_command_changes_the_configuration(tmp_path):
    def configuration(*options):
        return (Build(tmp_path).make("headers", *options).include / "ecc99/config.h").read_text()

    commands = re.findall(r"`make ([^`]+)`", BUILDING)
    default = configuration()
    assert len(commands) >= 4
    assert [command for command in commands if configuration(*command.split()) == default] == []
