"""Times BLS and the pairing on every pairing curve, and rewrites their record and charts in
docs/performance."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import charts
from running import RECORDS, compiler, make_parser, processor
from sweep import CurveTimes, sweep, write_sweep


def record(curves: Sequence[CurveTimes], build: Path) -> None:
    """curves is a sweep of this build. Curves without a pairing are left out."""
    curves = [curve.only(charts.PAIRING_OPERATIONS) for curve in curves if curve.family]
    setting = f"{processor()}; {compiler(build).replace('`', '')}"
    write_sweep(RECORDS / "pairings.csv", curves)
    charts.draw_bls(RECORDS / "bls.svg", curves, setting)
    charts.draw_pairings(RECORDS / "pairings.svg", curves)


def main() -> None:
    options = make_parser("bench-pairings", __doc__, rounds=10).parse_args()
    record(sweep(options.build, options.rounds), options.build)


if __name__ == "__main__":
    main()
