"""The measured figures in the manual are those of the committed records, and none is typed in."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from figures import firmware_tables, regions
from generator.hashes import HASHES
from support.manual import PAGES, text_of
from support.parameters import BUILT_IN
from support.project import ROOT

MEASURED = re.compile(
    r"\d(?: million)? (?:µs|instructions|cycles|CPU (?:seconds|minutes))"
    r"|\d (?:bytes|B) of (?:flash|stack)|\d\.\d+ times"
)


def write_figures(root, *options):
    command = [sys.executable, root / "scripts/write_figures.py", *options]
    return subprocess.run(command, capture_output=True, text=True)


def test_the_pages_match_the_records():
    result = write_figures(ROOT, "--check")
    assert result.returncode == 0, f"run scripts/write_figures.py\n{result.stdout}{result.stderr}"


def test_a_changed_record_is_noticed_and_reaches_every_page_that_uses_it(tmp_path):
    for folder in ("docs", "scripts/figures", Path(firmware_tables.BUDGET).parent):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for file in ("README.md", "scripts/write_figures.py"):
        shutil.copy(ROOT / file, tmp_path / file)
    budget = tmp_path / firmware_tables.BUDGET
    budget.write_text(
        re.sub(r'("p256_verify": \{"flash": )\d+', r"\g<1>7654321", budget.read_text())
    )

    result = write_figures(tmp_path, "--check")
    assert (result.returncode, result.stdout) == (1, "stale: README.md\nstale: docs/footprint.md\n")
    assert (tmp_path / "README.md").read_text() == text_of("README.md")
    assert write_figures(tmp_path).returncode == 0
    assert (tmp_path / "README.md").read_text().count("| 7,654,321 |") == 2
    assert write_figures(tmp_path, "--check").returncode == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_no_measured_figure_stands_outside_a_region(page):
    prose = regions.REGION.sub("", page.read_text())
    assert MEASURED.findall(" ".join(prose.split())) == []


def test_the_counts_in_the_readme():
    assert f"on {len(BUILT_IN)} curves, with {len(HASHES)} hashes" in text_of("README.md")
    assert f"| Curves | {len(BUILT_IN)}," in text_of("README.md")


def test_filling_a_region_keeps_the_prose_around_it():
    page = "before\n<!-- measured: a -->\n{}<!-- end -->\nafter\n<!-- end -->"
    filled = regions.fill({"page": page.format("old\n")}, {"a": r"new \1"})
    assert filled == {"page": page.format("\nnew \\1\n\n")}


@pytest.mark.parametrize(
    ("page", "message"),
    [
        ("no region", "'a' must be marked once, not 0 times"),
        ("<!-- measured: a -->\n<!-- end -->\n" * 2, "not 2 times"),
        ("<!-- measured: a -->\n<!-- end -->\n<!-- measured: b -->\n<!-- end -->", "no script"),
        ("<!-- measured: a -->\nprose\n<!-- measured: b -->\n<!-- end -->", "without its"),
    ],
)
def test_wrong_markers_are_refused(page, message):
    with pytest.raises(regions.RegionError, match=message):
        regions.fill({"page": page}, {"a": "new"})


def test_derived_figures():
    plain = {"flash": 1000, "stack": 500, "instructions": 1_000_000}
    recorded = {
        "cortex-m4 fast 25519": {
            "ed25519_sign": plain,
            "ed25519_sign_4k": {"instructions": 1_000_000 + 4064 * 250},
        },
        "cortex-m4 fast hashes": {"hash_sha512": {"instructions": 4096 * 100}},
        "cortex-m4 fast 25519 blinding": {
            "ed25519_sign": {"flash": 1500, "stack": 1000, "instructions": 6_000_000}
        },
    }
    budget = {firmware_tables.Build.named(name): jobs for name, jobs in recorded.items()}
    cost = " ".join(firmware_tables.long_message_cost(budget).split())
    assert "adds 250 " in cost and "about 200 of them" in cost and cost.endswith("other 50.")
    assert firmware_tables.option_cost_table(budget, "blinding", lambda job: True).endswith(
        "| 1,500 (1.5) | 1,000 (2.0) | 6.00 (6.0) |"
    )
