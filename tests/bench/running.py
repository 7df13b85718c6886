"""What the scripts share: their options, running the timing programs, the machine, and progress."""

from __future__ import annotations

import argparse
import csv
import importlib.util
import os
import platform
import re
import shlex
import subprocess
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
RECORDS = ROOT / "docs/performance"

# Long runs share each subject's rounds among this many passes, so that one busy spell of the
# machine cannot take them all.
PASSES = 5


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError(f"'{text}' is not a number of at least 1")
    return int(text)


def make_parser(goal: str, description: str | None, rounds: int) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog=f"make {goal}", description=description)
    parser.usage = '%(prog)s BENCH_ARGS="..."'
    parser.add_argument("--build", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument(
        "--rounds", type=positive, default=rounds, help="batches of each call (%(default)s)"
    )
    return parser


def run(build: Path, program: str, *arguments: object) -> list[list[str]]:
    """The rows that a program prints. If it fails it has said why, and this stops too."""
    command = [str(build.resolve() / "tests/bench" / program), *map(str, arguments)]
    environment = {**os.environ, "BENCH_PYTHON": sys.executable}
    done = subprocess.run(command, stdout=subprocess.PIPE, text=True, env=environment, cwd=ROOT)
    if done.returncode != 0:
        sys.exit(f"bench: {' '.join(command)} failed")
    return list(csv.reader(done.stdout.splitlines()))


def processor() -> str:
    cpuinfo = Path("/proc/cpuinfo")
    text = cpuinfo.read_text() if cpuinfo.exists() else ""
    model = re.search(r"model name\s*: (.*)", text)
    name = f"{model[1] if model else platform.processor()} ({platform.machine()})"
    return name + ", in a virtual machine" * ("hypervisor" in text)


def compiler(build: Path) -> str:
    """The name, version and optimisation flags of the compiler that made this build."""
    command = shlex.split((build / "compile.flags").read_text())
    banner = subprocess.check_output([command[0], "--version"], text=True)
    name = "Clang" if "clang" in banner else "GCC"
    version = re.findall(r"\d+\.\d+\.\d+", banner)[0]
    flags = [word for word in command if word.startswith(("-O", "-m"))]
    return f"{name} {version} at `{' '.join(flags)}`"


def resolve(names: Iterable[str], aliases: dict[str, str], kind: str) -> list[str]:
    """The library's own spelling of each name. Case, '-' and '_' do not tell names apart."""

    def fold(name: str) -> str:
        return name.lower().replace("-", "").replace("_", "")

    known = {fold(each): name for name, more in aliases.items() for each in (name, *more.split())}
    try:
        return list(dict.fromkeys(known[fold(name)] for name in names))
    except KeyError:
        unknown = next(name for name in names if fold(name) not in known)
        sys.exit(f"bench: {unknown} is not {kind} of this build")


def progress(steps: Sequence[str], title: str) -> Iterator[str]:
    """Yields each step, and says so on stderr: in place on a terminal, else a line for each tenth.

    The cursor is left at the start of the line, so that a longer line on stdout covers it."""
    for done, step in enumerate(steps):
        text = f"{title} {done + 1}/{len(steps)}: {step}"
        if sys.stderr.isatty():
            print(f"\033[K{text}", end="\r", file=sys.stderr, flush=True)
        elif done % -(-len(steps) // 10) == 0:
            print(text, file=sys.stderr, flush=True)
        yield step
    if sys.stderr.isatty():
        print("\033[K", end="", file=sys.stderr, flush=True)


def write_csv(path: Path, heading: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([heading, *rows])
    print(f"wrote {path}")


def figure(value: float) -> str:
    """Three significant digits, or the whole number if it has more."""
    return f"{value:.{0 if value >= 99.95 else 1 if value >= 9.995 else 2}f}"


def can_draw() -> bool:
    if importlib.util.find_spec("matplotlib") is None:
        print("charts skipped: matplotlib is not installed")
        return False
    return True
