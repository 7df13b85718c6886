"""The build keeps every promise that record.py wrote down for a release."""

import re
import shlex
import subprocess
import sys

import pytest
import record
from support.project import BUILD, ROOT

RECORDS = sorted((record.HERE / "generated").iterdir())
each_record = pytest.mark.parametrize("folder", RECORDS, ids=lambda folder: folder.name)


def compile_declarations(source, program):
    link = shlex.split((BUILD / "link.flags").read_text())
    flags = ["-std=gnu11", "-w", "-I", BUILD / "include", "-I", record.HERE]
    command = [*link, *flags, source, BUILD / "libsign.a", "-o", program]
    return subprocess.run(command, capture_output=True, text=True)


def this_version_has_a_record():
    version = re.search(r'ECC99_VERSION "(.*)"', (ROOT / "include/ecc99/base.h").read_text())[1]
    return version in [folder.name for folder in RECORDS]


def test_this_version_has_a_record():
    assert this_version_has_a_record()


def test_recording_needs_everything_and_a_new_version(tmp_path):
    assert this_version_has_a_record(), "without one, this test would write it"
    (tmp_path / "ec_utils").symlink_to(BUILD / "ec_utils")
    (tmp_path / "include").symlink_to(ROOT / "include")  # which selects the default sets
    for build, message in ((tmp_path, "is not a build with"), (BUILD, "has its record")):
        command = [sys.executable, record.__file__, build]
        result = subprocess.run(command, capture_output=True, text=True)
        assert result.returncode == 2 and message in result.stderr


@each_record
def test_its_declarations_compile_and_link(folder, tmp_path):
    result = compile_declarations(folder / "declarations.c", tmp_path / "program")
    assert result.returncode == 0, result.stderr


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("ECC99_ERR_SIGNATURE == 40", "ECC99_ERR_SIGNATURE == 41"),
        ("size_t digest_len, const uint8_t *sig,", "unsigned digest_len, const uint8_t *sig,"),
        ("LINKS(ecc99_ecdh,", "LINKS(ecc99_gone,"),
        (".min_version, uint64_t", ".min_version, uint32_t"),
    ],
)
def test_a_difference_would_show(tmp_path, old, new):
    text, source = (RECORDS[0] / "declarations.c").read_text(), tmp_path / "changed.c"
    assert old in text
    source.write_text(text.replace(old, new))
    assert compile_declarations(source, tmp_path / "program").returncode != 0


@each_record
def test_its_commands_options_and_names_remain(folder):
    recorded = (folder / "interface.txt").read_text().splitlines()
    assert set(recorded) - set(record.interface(BUILD)) == set()


@each_record
def test_its_files_open(folder):
    files = folder / "files"
    lines = (files / "checks.txt").read_text().splitlines()
    assert lines
    for line in lines:
        words, _, expected = line.partition(" > ")
        result = subprocess.run(
            [BUILD / "ec_utils", *words.split()], cwd=files, capture_output=True
        )
        assert result.returncode == 0, (line, result.stderr)
        assert not expected or result.stdout == (files / expected).read_bytes(), line
