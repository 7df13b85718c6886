"""make dist."""

import os
import re

from support.make import run
from support.project import ROOT


def test_it_passes_make_test_without_git_or_python(unpacked, tmp_path):
    for name in ("git", "python", "python3"):
        (tmp_path / name).write_text(f"#!/bin/sh\ntouch '{tmp_path}/used'\nexit 127\n")
        (tmp_path / name).chmod(0o755)
    result = unpacked.attempt("-s", "demo", "test", PATH=f"{tmp_path}:{os.environ['PATH']}")
    failures = [line for line in result.stdout.splitlines() if ", 0 not ok," not in line]
    assert result.returncode == 0, "\n".join([*failures[-40:], result.stderr])
    assert re.search(r"^[1-9]\d* passed, 0 failed$", result.stdout, re.MULTILINE)
    assert not (tmp_path / "used").exists()


def test_it_holds_every_tracked_file_and_no_cache(tree):
    held = {path.relative_to(tree).as_posix() for path in tree.rglob("*") if path.is_file()}
    assert not [name for name in held if "cache" in name or name.startswith(".venv")]
    if (ROOT / ".git").exists():
        assert set(run("git", "ls-files").splitlines()) - held == {".gitignore"}


def test_the_version_is_stated_once(tree):
    """A comment may name a release, as in "release 0.1.0", since that stays true in later ones."""
    version = tree.name.removeprefix("ecc99-")
    places = ["CMakeLists.txt", "Makefile", "include", "scripts", "src"]
    statement = rf"(?<![Rr]elease )(?<![.\d]){re.escape(version)}"  # and not the middle of an OID
    found = run("grep", "-rlP", statement, *(tree / place for place in places))
    assert found.splitlines() == [str(tree / "include/ecc99/base.h")]
