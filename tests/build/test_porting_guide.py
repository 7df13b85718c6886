"""The steps of docs/porting.md, as they are written, take a new board to passing self tests."""

import re
import shutil

import pytest
from support.make import NARROW, Build, run
from support.manual import samples, text_of
from support.project import ROOT

GUIDE = text_of("porting.md").split("\n## Platforms")[0]


def blocks(language):
    return "".join(samples(GUIDE, language))


def test_the_steps(tmp_path):
    for name in ("Makefile", "include", "scripts", "src"):
        (tmp_path / name).symlink_to(ROOT / name)
    shutil.copytree(ROOT / "tests/boards/new_board", tmp_path, dirs_exist_ok=True)
    (tmp_path / "external_deps.c").write_text(blocks("c"))
    output = run("timeout", 600, "sh", "-ec", f'cd "$0"; exec </dev/null\n{blocks("sh")}', tmp_path)
    assert re.search(r"^ok known.*^ok random.*: mean [1-9]", output, re.DOTALL | re.MULTILINE)
    assert re.search(r"\n[1-9]\d* passed, 0 failed\n$", output)


@pytest.mark.parametrize("compiler", ["arm-none-eabi-gcc", "clang-19 --target=arm-none-eabi"])
@pytest.mark.parametrize(
    ("core", "narrow"), [("m0", 1), ("m0plus", 1), ("m23", 1), ("m3", 1), ("m4", 0), ("m33", 0)]
)
def test_which_cores_get_narrow_multiplies(headers, tmp_path, compiler, core, narrow):
    source = tmp_path / "ask.c"
    source.write_text('#include "words/arith.h"\nECC99_NARROW_MULTIPLY\n')
    flags = [f"-mcpu=cortex-{core}", "-mthumb", "-ffreestanding", "-Isrc", "-I", headers]
    assert run(*compiler.split(), *flags, "-E", "-P", source).split()[-1] == str(narrow)


@pytest.fixture(scope="module")
def headers(tmp_path_factory):
    return Build(tmp_path_factory.mktemp("headers"), **NARROW).make("headers").include
