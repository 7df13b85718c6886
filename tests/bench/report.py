"""Measures every figure of docs/performance.md, and rewrites its records, charts and tables."""

from __future__ import annotations

import json
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import charts
import pairing_report
from bench import Bench, Comparison, write_comparisons
from main_peers import CIPHERS, HASHES, RSA, SUBJECTS, TUNED
from running import PASSES, RECORDS, ROOT, compiler, make_parser, processor, progress, run
from sweep import CurveTimes, sweep, write_sweep

# NIST SP 800-57 rates each pair alike: 112 and 128 bits.
DSA_PAIRS = {"secp224r1": "DSA-2048", "secp256r1": "DSA-3072"}


def compare_linking(builds: Path, rounds: int) -> list[Comparison]:
    """P-256 through a shared library, against static linking. The two programs take turns."""
    shared, static = CurveTimes("shared", 256, True), CurveTimes("static", 256, True)
    for _ in range(rounds):
        shared.keep_least(run(builds / "shared", "sweep-shared", 3, "secp256r1"))
        static.keep_least(run(builds / "static", "sweep", 3, "secp256r1"))
    return [
        Comparison("secp256r1", op, time, "static", "secp256r1", static.microseconds[op])
        for op, time in shared.microseconds.items()
    ]


def least(rows: Sequence[Comparison]) -> list[Comparison]:
    """Each side's least time over the passes."""
    best: dict[tuple[str, str, str], Comparison] = {}
    for row in rows:
        key = (row.subject, row.operation, row.peer)
        old = best.get(key, row)
        best[key] = replace(row, ours=min(row.ours, old.ours), theirs=min(row.theirs, old.theirs))
    return list(best.values())


def main() -> None:
    parser = make_parser("bench-report", __doc__, rounds=160)
    options = parser.parse_args()
    builds, rounds = options.build / "bench", options.rounds
    default, clang, everything = (
        Bench(build, -(-rounds // PASSES))
        for build in (options.build, builds / "clang", builds / "all")
    )

    needed = TUNED + RSA + HASHES + CIPHERS
    absent = [each.label for each in needed if each.name not in default.subjects]
    if absent or default.missing_peers:
        sys.exit(f"bench: the report cannot do without {', '.join(absent + default.missing_peers)}")

    rows: list[Comparison] = []
    clang_rows: list[Comparison] = []
    dsa: list[Comparison] = []
    for subject in progress(SUBJECTS * PASSES, "peers"):
        bench = default if subject in default.subjects else everything
        rows += bench.beside_peers(subject, main_peer_only=False) + bench.beside_plain(subject)
        if subject in clang.subjects:
            clang_rows += clang.beside_peers(subject, main_peer_only=True)
            clang_rows += clang.beside_plain(subject)
        if subject in DSA_PAIRS:
            dsa += default.compare(subject, DSA_PAIRS[subject], ["OpenSSL"])
    rows, clang_rows, dsa = least(rows), least(clang_rows), least(dsa)
    linking = compare_linking(builds, rounds)
    curves = sweep(builds / "all", max(1, rounds // 8))

    for name, found in {"peers": rows, "clang": clang_rows, "dsa": dsa, "linking": linking}.items():
        write_comparisons(RECORDS / f"{name}.csv", found)
    write_sweep(RECORDS / "sweep.csv", [c.without(charts.PAIRING_OPERATIONS) for c in curves])
    charts.draw_peers(RECORDS / "peers.svg", rows)
    charts.draw_sweep(RECORDS / "sweep.svg", curves)
    pairing_report.record(curves, builds / "all")

    setting = {
        "processor": processor(),
        "compiler": compiler(options.build),
        "clang": compiler(builds / "clang"),
        "peers": [
            f"{n} {version}".strip() for n, version in default.versions.items() if n != "ecc99"
        ],
        "rounds": rounds,
        "passes": PASSES,
    }
    (RECORDS / "setting.json").write_text(json.dumps(setting, indent=1) + "\n")
    subprocess.run([sys.executable, ROOT / "scripts/write_figures.py"], check=True)


if __name__ == "__main__":
    main()
