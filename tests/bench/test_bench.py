"""The benchmark refuses wrong results and bad options, and reports what it measured."""

import csv
import os
import shlex
import subprocess
import sys
from pathlib import Path

import charts
import pytest
from bench import Bench, Comparison, write_comparisons
from figures import host_tables
from sweep import CurveTimes, sweep

HERE = Path(__file__).parent

# Each takes the place of one of libsodium's calls.
FAULTS = {
    "accepts the signature of another": ("Ed25519", "crypto_sign_verify_detached", 0),
    "refuses a signature": ("Ed25519", "crypto_sign_detached", 0),
    "cannot sign": ("Ed25519", "crypto_sign_detached", -1),
    "gives another result": ("X25519", "crypto_scalarmult", 0),
}


def script(name, build, *arguments, **environment):
    command = [sys.executable, HERE / name, "--build", build, "--no-charts", *arguments]
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | environment)


def needs(build, peer, *subjects):
    bench = Bench(build, 1)
    if peer not in bench.versions or not set(subjects) <= set(bench.subjects):
        pytest.skip(f"needs {peer} and {subjects}")


@pytest.mark.parametrize("message", FAULTS)
def test_a_faulty_peer_stops_the_run(build, tmp_path, message):
    needs(build, "libsodium", "edwards25519", "curve25519")
    subject, function, result = FAULTS[message]
    source, fault = tmp_path / "fault.c", tmp_path / "fault.so"
    source.write_text(f"int {function}(void) {{ return {result}; }}")
    compiler = shlex.split(os.environ.get("CC", "cc"))
    subprocess.run([*compiler, "-shared", "-fPIC", "-o", fault, source], check=True)
    done = script("bench.py", build, "--rounds=1", "--main-peer", subject, LD_PRELOAD=str(fault))
    assert done.returncode != 0
    assert message in done.stderr


def test_an_alias_selects_one_curve_and_its_rows_reach_the_csv(build):
    needs(build, "OpenSSL", "secp256r1")
    done = script("bench.py", build, "--rounds=1", "--main-peer", "prime256v1")
    assert done.returncode == 0, done.stderr
    with (build / "bench/peers.csv").open() as file:
        rows = [(row["subject"], row["operation"], row["peer"]) for row in csv.DictReader(file)]
    assert rows[3:] == [
        (f"{width} table", "verify", "ecc99, plain") for width in ("narrow", "wide")
    ]
    assert rows[:3] == [("secp256r1", work, "OpenSSL") for work in ("sign", "verify", "ECDH")]


@pytest.mark.parametrize("name", ["bench.py", "sweep.py"])
@pytest.mark.parametrize(
    ("argument", "message"), [("P-257", "P-257 is not a curve"), ("--rounds=0", "at least 1")]
)
def test_bad_options_are_explained(build, name, argument, message):
    done = script(name, build, argument)
    assert done.returncode != 0
    assert message in done.stderr


ROWS = [
    Comparison("curve448", "ECDH", 90, "Nettle", "curve448", 300),
    Comparison("curve448", "ECDH", 90, "wolfSSL", "curve448", 60),
    Comparison("curve448", "ECDH", 90, "OpenSSL", "curve448", 100),
]


def test_the_table_shows_the_main_peer_and_a_faster_peer(tmp_path):
    write_comparisons(tmp_path / "peers.csv", ROWS)
    rows = list(csv.DictReader((tmp_path / "peers.csv").read_text().splitlines()))
    assert host_tables.peer_table(rows, rows[2:]).splitlines()[2:] == [
        "| X448 | ECDH | 90.0 | OpenSSL | 100 | 0.90 | 0.90 |",
        "| | | | wolfSSL | 60.0 | **1.50** | |",
    ]
    assert host_tables.losses(rows) == "**A peer is faster** in 1 of 1 operations: X448 ECDH."


def test_the_same_figures_give_the_same_chart(tmp_path):
    for name, rows in {"first": ROWS, "again": ROWS, "other": ROWS[1:]}.items():
        charts.draw_peers(tmp_path / name, rows)
    first = (tmp_path / "first").read_bytes()
    assert first == (tmp_path / "again").read_bytes()
    assert first != (tmp_path / "other").read_bytes()


def test_the_sweep_times_every_operation_of_the_pairing_charts(build):
    needs(build, "ecc99", "BLS12-381")
    (curve,) = sweep(build, 1, ["BLS12-381"])
    assert curve.family == "BLS12"
    assert curve.only(charts.PAIRING_OPERATIONS).microseconds.keys() == charts.PAIRING_OPERATIONS
    assert "ECDH" in curve.without(charts.PAIRING_OPERATIONS).microseconds


def test_the_bls_chart_names_each_curve_that_signed_and_its_family(tmp_path):
    curves = [
        CurveTimes("secp256r1", 256, True, {"sign": 20}),
        CurveTimes("KSS_P508", 508, False, {"BLS in G1 sign": 900}, "KSS18"),
        CurveTimes("SS_P1536", 1536, False, {"BLS in G1 verify": 40000}, "SS"),
    ]
    charts.draw_bls(tmp_path / "bls.svg", curves)
    chart = (tmp_path / "bls.svg").read_text()
    for label in ("KSS_P508, 508 bits", "KSS18", "SS_P1536, 1,536 bits", "SS"):
        assert f">{label}<" in chart
    assert "secp256r1" not in chart
