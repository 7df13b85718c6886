"""Reads files of known answers, runs their cases and counts them."""

import json
import os
from pathlib import Path

import pytest

from .driver import NotInBuild, Refused
from .project import build_has_everything

# For each set: the cases that passed, and those that need something that the build lacks.
COUNTS = {}


class Record:
    """One case: `Name = value` lines, and the last `[header]` lines before them."""

    def __init__(self, place, headers):
        self.place, self.headers, self.fields = place, headers, []

    def __str__(self):
        return self.place

    def __contains__(self, name):
        return any(key == name for key, _ in self.fields)

    def __getitem__(self, name):
        return dict(self.fields)[name]

    def bytes(self, name):
        return bytes.fromhex(self[name])

    def every(self, name):
        return [bytes.fromhex(value) for key, value in self.fields if key == name]

    def number(self, name):
        return int(self[name], 16)


def vector_path(name):
    """The file or folder of that name under VECTORS, which must exist."""
    if not os.environ.get("VECTORS"):
        pytest.fail("VECTORS does not name the folder of vector files", pytrace=False)
    path = Path(os.environ["VECTORS"], name)
    if not path.exists():
        pytest.fail(f"{path} is missing", pytrace=False)
    return path


def read_text(name):
    return vector_path(name).read_text(encoding="utf-8-sig")


def read_json(name):
    return json.loads(read_text(name))


def read_records(name):
    records, headers, record, in_headers = [], [], None, False
    for number, line in enumerate(map(str.strip, read_text(name).splitlines()), start=1):
        if not line:
            record = None
        elif line.startswith("["):
            headers = [*(headers if in_headers else []), line.strip("[]")]
            record, in_headers = None, True
        elif not line.startswith("#"):
            if record is None:
                record, in_headers = Record(f"{name}:{number}", headers), False
                records.append(record)
            key, _, value = line.partition("=")
            record.fields.append((key.strip(), value.strip()))
    return records


def run_set(name, cases, check):
    """Calls check on each case, and leaves out one that raises NotInBuild.

    A build of everything may leave out none, or a misspelt name would switch cases off.
    """
    if not cases:
        pytest.fail(f"{name} holds no cases", pytrace=False)
    passed, absent = 0, []
    for case in cases:
        try:
            check(case)
            passed += 1
        except NotInBuild as error:
            absent.append(str(error))
        except (AssertionError, Refused) as error:
            raise AssertionError(f"{name}: case {case} failed") from error
    COUNTS[name] = (passed, len(absent))
    if absent and build_has_everything():
        pytest.fail(f"{name} needs {', '.join(sorted(set(absent)))}", pytrace=False)
    if not passed:
        pytest.skip(f"the build lacks {absent[0]}")
