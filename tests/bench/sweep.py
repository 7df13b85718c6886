"""Times ecc99 on every curve of the build. CURVES=all HASHES=all gives the whole sweep."""

from __future__ import annotations

import json
from collections.abc import Container, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from running import PASSES, ROOT, can_draw, figure, make_parser, progress, resolve, run, write_csv


@dataclass
class CurveTimes:
    name: str
    bits: int
    tuned: bool
    microseconds: dict[str, float] = field(default_factory=dict)
    family: str = ""  # of its pairing, if it has one

    def only(self, operations: Container[str]) -> CurveTimes:
        kept = {name: time for name, time in self.microseconds.items() if name in operations}
        return replace(self, microseconds=kept)

    def without(self, operations: Container[str]) -> CurveTimes:
        return self.only([name for name in self.microseconds if name not in operations])

    def keep_least(self, rows: Sequence[Sequence[str]]) -> None:
        for operation, text in rows:
            time = float(text)
            self.microseconds[operation] = min(time, self.microseconds.get(operation, time))


CURVE_LIST = json.loads((ROOT / "scripts/curves.json").read_text())
FAMILIES = {curve["name"]: curve["pairing"]["family"] for curve in CURVE_LIST if "pairing" in curve}


def tuned_curves(build: Path) -> set[str]:
    config = (build / "include/ecc99/config.h").read_text()
    if "ECC99_SMALL 1" in config or "ECC99_WORD_CHOICE 16" in config:
        return set()
    return {curve["name"] for curve in CURVE_LIST if curve.get("tuned")}


def sweep(build: Path, rounds: int, names: Sequence[str] = ()) -> list[CurveTimes]:
    """The named curves, or else all, from the smallest field to the largest."""
    listed, tuned = run(build, "sweep", "curves"), tuned_curves(build)
    wanted = resolve(names, {name: aliases for name, _, aliases in listed}, "a curve")
    curves = {
        name: CurveTimes(name, int(bits), name in tuned, family=FAMILIES.get(name, ""))
        for name, bits, _ in sorted(listed, key=lambda row: int(row[1]))
        if name in wanted or not wanted
    }
    passes = min(PASSES, rounds)
    for name in progress(list(curves) * passes, "sweep"):
        curves[name].keep_least(run(build, "sweep", -(-rounds // passes), name))
    return list(curves.values())


def write_sweep(path: Path, curves: Sequence[CurveTimes]) -> None:
    fullest_first = sorted(curves, key=lambda curve: -len(curve.microseconds))
    operations = list(dict.fromkeys(op for curve in fullest_first for op in curve.microseconds))
    write_csv(
        path,
        ["curve", "field bits", "field", *(f"{operation} (us)" for operation in operations)],
        (
            [curve.name, curve.bits, "tuned" if curve.tuned else "generic"]
            + [
                figure(curve.microseconds[op]) if op in curve.microseconds else ""
                for op in operations
            ]
            for curve in curves
        ),
    )


def print_table(curves: Sequence[CurveTimes]) -> None:
    columns = ("keygen", "sign", "verify", "ECDH", "Miller loop", "final exponentiation")
    print(f"{'Microseconds':40} bits", *(f"{column.split()[0]:>7}" for column in columns))
    for curve in curves:
        times = (figure(curve.microseconds[c]) if c in curve.microseconds else "" for c in columns)
        print(f"{curve.name:40} {curve.bits:4} {' '.join(f'{t:>7}' for t in times)}".rstrip())


def main() -> None:
    parser = make_parser("bench-sweep", __doc__, rounds=15)
    parser.add_argument("curves", nargs="*", help="by default, all of the build")
    parser.add_argument("--no-charts", action="store_true")
    options = parser.parse_intermixed_args()

    curves = sweep(options.build, options.rounds, options.curves)
    print_table(curves)
    write_sweep(options.build / "bench/sweep.csv", curves)
    if not options.no_charts and can_draw():
        import charts

        charts.draw_sweep(options.build / "bench/sweep.svg", curves)
        charts.draw_bls(options.build / "bench/bls.svg", curves)
        charts.draw_pairings(options.build / "bench/pairings.svg", curves)


if __name__ == "__main__":
    main()
