"""scripts/check_layers.py catches each kind of violation."""

import sys

import pytest
from support.make import attempt, succeeded
from support.project import ROOT


def check(root):
    return attempt(sys.executable, "scripts/check_layers.py", root)


def check_one_file(root, path, text):
    (root / path).parent.mkdir(parents=True)
    (root / path).write_text(f"/* A file. */\n{text}\n")
    return check(root)


def test_the_project_passes():
    succeeded(check(ROOT))


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("src/nn/a.c", '#include "fp/montgomery.h"'),
        ("src/nn/a.c", '#include "../fp/montgomery.h"'),
        ("src/nn/a.c", '#include "nn/../fp/montgomery.h"'),
        ("src/nn/a.c", "  #  include <ecc99/fp.h>"),
        ("src/fp/generated/a.h", "#include <ecc99/generated/curve_objects.h>"),
        ("src/curves/a.c", "#include <ecc99/hash.h>"),
        ("src/hash/a.c", '#include "nn/limbs.h"'),
        ("src/formats/a.c", "#include <ecc99/ecc99.h>"),
        ("src/sig/a.c", "#include <string.h>"),
        ("src/sig/a.c", '#include "string.h"'),
        ("src/sig/a.c", "#include HIDDEN_BY_A_MACRO"),
        ("src/ec_self_tests/a.c", "#include <stdio.h>"),
        ("src/ports/psa/a.c", '#include "words/words.h"'),
        ("include/ecc99/nn.h", "#include <ecc99/curve.h>"),
    ],
)
def test_a_violation_is_reported_with_its_line(tmp_path, path, text):
    result = check_one_file(tmp_path, path, text)
    assert result.returncode == 1
    assert result.stdout.startswith(f"{path}:2: ")


@pytest.mark.parametrize("path", ["src/new/a.c", "include/ecc99/new.h"])
def test_a_file_must_have_a_layer(tmp_path, path):
    result = check_one_file(tmp_path, path, "")
    assert result.returncode == 1
    assert result.stdout.startswith(f"{path}: ")


def test_an_empty_tree_does_not_pass(tmp_path):
    assert check(tmp_path).returncode == 1
