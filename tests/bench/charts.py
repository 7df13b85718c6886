"""The SVG charts. The same figures always give the same bytes."""

from __future__ import annotations

import io
import re
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import matplotlib
from main_peers import GENERIC, PEERS, label_of
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, LogLocator, NullLocator

if TYPE_CHECKING:
    from bench import Comparison
    from sweep import CurveTimes

matplotlib.rcParams.update(
    {
        "svg.fonttype": "none",
        "svg.hashsalt": "ecc99",
        "font.size": 9,
        "axes.spines.top": False,
        "axes.spines.right": False,
        "axes.titlesize": 10,
        "grid.color": "#e4e4e4",
        "legend.frameon": False,
        "lines.linestyle": "none",
        "lines.markeredgewidth": 0,
    }
)

# Series differ in shape as well as colour.
STYLES: list[dict[str, Any]] = [
    {"color": f"C{i}", "marker": marker} for i, marker in enumerate("osD^vPX*")
]


def compact(svg: str) -> str:
    """Drops needless digits, names, rotations and indentation, and names the font only once."""
    svg = re.sub(r'(?<=[ "(]\d)(\d*\.\d\d)\d+', r"\1", svg)
    svg = re.sub(r' id="(?:line2d|text|xtick|ytick|patch)_\d+"', "", svg)
    svg = re.sub(r' transform="rotate\(-0 [^"]*"|; font-family: [^;"]*|(?m:^ +| +$)', "", svg)
    return svg.replace("<svg ", '<svg font-family="DejaVu Sans, Verdana, sans-serif" ', 1)


def save(path: Path, chart: Figure) -> None:
    text = io.StringIO()
    chart.savefig(text, format="svg", metadata=dict.fromkeys(["Date", "Creator", "Format", "Type"]))
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(compact(text.getvalue()), encoding="utf-8")
    print(f"wrote {path}")


def use_log_scale(axes: Axes, direction: str, steps: Sequence[int] = (1, 3)) -> None:
    axes.set(**{f"{direction}scale": "log"})
    axis = axes.xaxis if direction == "x" else axes.yaxis
    axis.set_major_locator(LogLocator(subs=steps, numticks=99))
    axis.set_major_formatter(FuncFormatter(lambda value, _: f"{value:,g}"))
    axis.set_minor_locator(NullLocator())


def label_rows(axes: Axes, labels: Sequence[str]) -> None:
    axes.set_yticks(range(len(labels)), labels)
    axes.set_ylim(len(labels) - 0.4, -0.6)
    axes.tick_params(axis="y", length=0)
    axes.grid()


def draw_peers(path: Path, rows: Sequence[Comparison]) -> None:
    """A row for each operation, with a mark for each peer: ecc99's time divided by the peer's."""
    rows = [row for row in rows if row.peer in PEERS]
    if not rows:
        return
    generic = {subject.name for subject in GENERIC}
    lines = list(dict.fromkeys((row.subject, row.operation) for row in rows))
    chart = Figure(figsize=(8.5, 1.6 + 0.2 * len(lines)), layout="constrained")
    axes = chart.subplots()

    ratios = [row.ratio for row in rows]
    left, right = min(0.3, *ratios) / 1.3, max(3, *ratios) * 1.3
    axes.axvspan(1, right, color="#fdf0ee", linewidth=0, zorder=0)
    axes.axvline(1, color="black", linestyle="-", linewidth=1)
    for peer, style in zip(PEERS, STYLES):
        marks = [(r.ratio, lines.index((r.subject, r.operation))) for r in rows if r.peer == peer]
        if marks:
            axes.plot(*zip(*marks), label=peer, markersize=10 if peer == "blst" else 6.5, **style)
    for line in range(1, len(lines)):
        if lines[line][0] != lines[line - 1][0]:
            axes.axhline(line - 0.5, color="#b0b0b0", linestyle="-", linewidth=0.6)

    use_log_scale(axes, "x", (1, 2, 5))
    label_rows(
        axes,
        [
            f"{label_of(subject)}{'*' * (subject in generic)} {operation}".removesuffix(" hash")
            for subject, operation in lines
        ],
    )
    axes.grid(False, axis="y")
    axes.set_xlim(left, right)
    note = "   (* on the generic field)" * any(subject in generic for subject, _ in lines)
    axes.set_xlabel(f"ecc99's time divided by the peer's{note}")
    axes.set_title("← ecc99 is faster", loc="left")
    axes.set_title("ecc99 is slower →", loc="right")
    chart.legend(loc="outside upper center", ncols=len(PEERS), handletextpad=0, columnspacing=0.8)
    save(path, chart)


def use_field_size(axes: Axes) -> None:
    axes.set_xscale("log")
    sizes = [112, 160, 256, 384, 512, 768, 1536]
    axes.set_xticks(sizes, [f"{size:,}" for size in sizes])
    axes.xaxis.set_minor_locator(NullLocator())
    axes.set_xlim(100, 1750)
    axes.grid()


def name_marks(axes: Axes, marks: Sequence[tuple[int, float, str]]) -> None:
    """Names the marks in a column at the right, fastest at the bottom, with a line to each."""
    for place, (bits, time, name) in enumerate(sorted(marks, key=lambda mark: mark[1])):
        axes.annotate(
            name,
            (bits, time),
            (0.72, 0.03 + 0.052 * place),
            textcoords="axes fraction",
            fontsize=7.5,
            verticalalignment="center",
            arrowprops={"arrowstyle": "-", "color": "#b0b0b0", "lw": 0.5, "relpos": (0, 0.5)},
        )


def draw_operation(axes: Axes, curves: Sequence[CurveTimes], operation: str) -> None:
    for tuned, style in zip((False, True), STYLES):
        marks = [
            (curve.bits, curve.microseconds[operation], label_of(curve.name))
            for curve in curves
            if curve.tuned == tuned and operation in curve.microseconds
        ]
        label = "tuned field" if tuned else "generic field"
        axes.plot([m[0] for m in marks], [m[1] for m in marks], label=label, ms=4.5, **style)
        if tuned:
            name_marks(axes, marks)
    use_log_scale(axes, "y")
    axes.set_ylabel("µs")


def draw_hashes(axes: Axes, curves: Sequence[CurveTimes], operation: str) -> None:
    axes.axhline(1, color="black", linestyle="-", linewidth=0.8)
    for name, style in zip(("SHA-1", "BLAKE2s"), STYLES[2:]):
        variant = f"{name} {operation}"
        both = [curve for curve in curves if {variant, operation} <= curve.microseconds.keys()]
        ratios = [curve.microseconds[variant] / curve.microseconds[operation] for curve in both]
        axes.plot([curve.bits for curve in both], ratios, label=name, ms=4.5, **style)
    low, high = axes.get_ylim()
    axes.set_ylim(min(low, 0.8), max(high, 1.2))
    axes.set_ylabel("time over that with SHA-256")


def draw_sweep(path: Path, curves: Sequence[CurveTimes]) -> None:
    chart = Figure(figsize=(9.5, 9.5), layout="constrained")
    panels = chart.subplots(3, 2, height_ratios=(2, 2, 1.2)).ravel()
    titles = {"keygen": "Key generation", "sign": "Sign", "verify": "Verify", "ECDH": "ECDH"}
    for axes, (operation, title) in zip(panels, titles.items()):
        draw_operation(axes, curves, operation)
        axes.set_title(title)
    for axes, operation in zip(panels[4:], ("sign", "verify")):
        draw_hashes(axes, curves, operation)
        axes.set(title=f"ECDSA with other hashes: {operation}", xlabel="bits of the field")
    for axes in panels:
        use_field_size(axes)
    panels[0].legend(loc="upper left", handletextpad=0)
    panels[4].legend(loc="upper right", ncols=2, handletextpad=0)
    save(path, chart)


BLS_OPERATIONS = ("BLS in G1 sign", "BLS in G1 verify", "BLS in G2 sign", "BLS in G2 verify")
PAIRING_PANELS = {
    "pairing": ("Miller loop", "final exponentiation"),
    "with a scalar": ("G1 multiply", "G2 multiply", "GT power"),
    "group law": ("G1 add", "G2 add", "GT multiply"),
}
PAIRING_OPERATIONS = set(BLS_OPERATIONS).union(*PAIRING_PANELS.values())


def draw_rows(axes: Axes, curves: Sequence[CurveTimes], operations: Sequence[str]) -> None:
    """Several pairing curves share a size, so each gets a row."""
    for operation, style in zip(operations, STYLES):
        times = [curve.microseconds.get(operation, float("nan")) for curve in curves]
        axes.plot(times, range(len(curves)), label=operation, **style)
    label_rows(axes, [f"{c.name}{' (tuned)' * c.tuned}, {c.bits:,} bits" for c in curves])


def draw_bls(path: Path, curves: Sequence[CurveTimes], setting: str = "") -> None:
    """Draws nothing if BLS was timed on no curve."""
    curves = [curve for curve in curves if curve.microseconds.keys() & BLS_OPERATIONS]
    if not curves:
        return
    chart = Figure(figsize=(9.5, 1.4 + 0.26 * len(curves)), layout="constrained")
    axes = chart.subplots()
    draw_rows(axes, curves, BLS_OPERATIONS)
    use_log_scale(axes, "x")
    axes.set_xlabel(f"µs{f'   ({setting})' * bool(setting)}")
    families = axes.secondary_yaxis("right")
    families.set_yticks(range(len(curves)), [curve.family for curve in curves])
    families.tick_params(length=0)
    families.spines["right"].set_visible(False)
    families.set_ylabel("family")
    chart.legend(loc="outside upper center", ncols=len(BLS_OPERATIONS), handletextpad=0)
    save(path, chart)


def draw_pairings(path: Path, curves: Sequence[CurveTimes]) -> None:
    """Draws nothing if no curve has a pairing."""
    curves = [curve for curve in curves if "Miller loop" in curve.microseconds]
    if not curves:
        return
    chart = Figure(figsize=(9.5, 1.6 + 0.24 * len(curves)), layout="constrained")
    panels = chart.subplots(1, len(PAIRING_PANELS), sharey=True)
    for axes, (title, operations) in zip(panels, PAIRING_PANELS.items()):
        draw_rows(axes, curves, operations)
        use_log_scale(axes, "x", (1,))
        axes.set_xlabel(f"{title}, µs")
        axes.legend(loc="lower center", bbox_to_anchor=(0.5, 0.99), handletextpad=0)
    save(path, chart)
