"""Skips single instructions of a boot, and fails if one deceives a hardened build.

The builds without HARDENED=1 are the control: the test also fails if it does not deceive them.
docs/hardening.md describes the method.
"""

import argparse
import itertools
import math
import os
import random
import re
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path

from glitch_builds import Build, Workshop, build_driver, run
from glitch_scenarios import library_scenarios
from translation_check import mistranslated

CORES, PROFILES = ("cortex-m4", "cortex-m0"), ("fast", "small")
BUILDS = [
    *(
        Build(*pair, "gcc", on)
        for pair in itertools.product(CORES, PROFILES)
        for on in (True, False)
    ),
    *(Build(*triple, True) for triple in itertools.product(CORES, PROFILES, ("clang", "lto"))),
]

# A run has hung once it is this much longer than the boot of a genuine image.
PATIENCE = 1.5

# What starting a run costs, in basic blocks.
OVERHEAD = 5_000

WILD_ENDINGS = ("crashed", "barred")

# The functions that run and join a hardened call's two passes. Their code has no twin.
OUTER_FUNCTIONS = re.compile(
    r"ecc99_(\w+_verdict|(mcuboot|libecc_image)_verify\w*|public_key_import\w*|\w+_passes|"
    r"join_imports|image_withdraw|clear_verdict_early)(\..*)?"
)


class Driver:
    """Runs glitch_driver on the boots of one build."""

    def __init__(self, path, build):
        self.path, self.build, self.lengths = path, build, {}

    def __call__(self, mode, boot, **options):
        regions = list(boot.regions)
        if boot.earlier is not None:
            regions[-1] = (*regions[-1][:2], self("dump", boot.earlier, text=False))
        with tempfile.TemporaryDirectory(dir=self.path.parent) as folder:
            words = []
            for start, permissions, content in regions:
                Path(folder, str(start)).write_bytes(content)
                words += [start, permissions, Path(folder, str(start))]
            command = [self.path, mode, self.build.core, boot.begin, boot.program.translation]
            return run(*command, *words, about=f"{self.build}, {boot.title}", **options)

    def rows(self, mode, boot, **options):
        """The lines that the mode prints, and the length of the run without a skip."""
        lines = self(mode, boot, **options).splitlines()
        *rows, (blocks, kind, pc) = (
            [int(w) if w.isdigit() else w for w in x.split()] for x in lines
        )
        if boot.expected not in ((kind, pc), (kind, None)):
            place = boot.program.listing.get(pc & ~1)
            sys.exit(f"{self.build}, {boot.title}: without a skip it {kind} at {pc:#x}, {place}")
        return rows, blocks

    def length(self, boot):
        if boot.title not in self.lengths:
            self.lengths[boot.title] = self.rows("trace", boot)[1]
        return self.lengths[boot.title]


def choose_skips(boot, trace, length, seed, effort, all_outer):
    """The first, the last and a seeded execution of each instruction, and how many those are.

    With an effort, in basic blocks, only a seeded part is chosen. It favours the skips whose runs
    are short, and the instructions that run seldom, since those make the decisions. That passes
    over most of a call's first instructions, so all_outer adds every one of OUTER_FUNCTIONS.
    """
    rng, ranked = random.Random(f"{seed} {boot.title}"), []
    for address, count, first, last in trace:
        if address < boot.first_skippable:
            continue
        is_required = address in (boot.forged_for or ()) and count <= 2
        if all_outer and OUTER_FUNCTIONS.fullmatch(boot.program.listing[address][0]):
            is_required = True
        for execution in sorted({1, rng.randint(1, count), count}):
            cost = OVERHEAD + length - first - (last - first) * (execution - 1) // max(count - 1, 1)
            rank = -1 if is_required else rng.random() * cost * min(count, 16)
            ranked.append((rank, cost, (address, execution)))
    ranked.sort()
    spent = itertools.accumulate(cost for _, cost, _ in ranked)
    chosen = [s for (rank, _, s), total in zip(ranked, spent) if rank < 0 or total <= effort]
    return sorted(chosen), len(ranked)


@dataclass
class Outcome:
    boot: object
    tried: int
    possible: int
    engines: Counter  # how many runs the "translation" made, "unicorn" alone, and "both"
    deceiving: list  # of (address, execution)
    bypassing: list  # the same, for jumps into the caller's accepting code, without a verdict
    steering: list  # the same, for crashes at an address that the attacker wrote
    barred: list  # the same, for those that would deceive but for the MPU


def glitch(driver, boot, seed, effort, all_outer, share_compared):
    trace, length = driver.rows("trace", boot)
    skips, possible = choose_skips(boot, trace, length, seed, effort, all_outer)
    limit = int(PATIENCE * max(length, driver.length(boot.genuine) if boot.genuine else 0))
    rng = random.Random(f"{seed} {boot.title} compared")
    compared = set(rng.sample(skips, math.ceil(share_compared * len(skips))))
    lines = [str(limit + OVERHEAD), *(f"{at} {n} {int((at, n) in compared)}" for at, n in skips)]
    rows, _ = driver.rows("skip", boot, input="\n".join(lines))
    if sorted(tuple(row[:2]) for row in rows) != skips:
        sys.exit(f"{driver.build}, {boot.title}: the driver did not make every skip")
    engines = Counter(row.pop() for row in rows)
    outputs = {tuple(row[:2]): row.pop() for row in rows}

    def is_steered(pc):
        # Ignores words such as 0 and -1, which an image holds by chance.
        words = [(pc ^ bit).to_bytes(4, order) for order in ("little", "big") for bit in (0, 1)]
        return len(set(words[0])) == 4 and any(word in boot.untrusted for word in words)

    # A derailed function can return to any number on its stack, and so to the judge's last lines.
    accepted = [(at, n) for at, n, kind, pc in rows if boot.is_deceived(kind, pc)]
    bypassing = [skip for skip in accepted if boot.verdict not in (None, outputs[skip])]
    deceiving = [skip for skip in accepted if skip not in bypassing]
    steering = [(at, n) for at, n, kind, pc in rows if kind in WILD_ENDINGS and is_steered(pc)]
    barred = [
        (at, n) for at, n, kind, pc in rows if kind == "barred" and boot.is_deceived("crashed", pc)
    ]
    return Outcome(boot, len(skips), possible, engines, deceiving, bypassing, steering, barred)


def complaints(build, outcomes):
    for outcome in outcomes:
        boot, deceiving = outcome.boot, {at for at, _ in outcome.deceiving}
        if outcome.tried == 0:
            yield f"{boot.title}: no skip was tried; raise --effort"
        if build.is_hardened:
            for address, execution in outcome.deceiving:
                function, text = boot.program.listing[address]
                place = f"{address:#x}, {text}, in {function}"
                yield f"{boot.title}: deceived by execution {execution} of {place}"
        elif boot.forged_for is not None and not boot.forged_for & deceiving:
            yield f"{boot.title}: the forgery does not pass with its call skipped"
    if not build.is_hardened and not any(outcome.deceiving for outcome in outcomes):
        yield "no skip deceived this build, so the test cannot see faults"


def report(build, outcomes, is_verbose):
    def places(member):
        found = ((x.boot.program, at) for x in outcomes for at, _ in getattr(x, member))
        return Counter(program.listing[at][0] for program, at in set(found))

    if is_verbose:
        for x in outcomes:
            print(f"  {x.boot.title}: {len(x.deceiving)} deceive, of {x.tried} out of {x.possible}")
        print(f"  deceiving instructions: {dict(places('deceiving').most_common())}")
        print(f"  steering instructions: {dict(places('steering').most_common())}")
    print(
        f"{build}: {len(outcomes)} boots, {sum(x.tried for x in outcomes):,} of "
        f"{sum(x.possible for x in outcomes):,} skips; "
        f"{places('deceiving').total()} instructions deceive it, "
        f"in {sum(bool(x.deceiving) for x in outcomes)} boots; "
        f"{places('steering').total()} jump to a word of the image",
        flush=True,
    )
    engines = sum((x.engines for x in outcomes), Counter())
    print(
        f"  Unicorn made {engines['unicorn']:,} of the runs, and checked {engines['both']:,} more"
    )
    if bypassing := places("bypassing").total():
        print(f"  {bypassing} jump past the caller's test of the verdict, which does not accept")
    if barred := places("barred").total():
        print(f"  in the example, {barred} jump into RAM or a slot, and only the MPU stops them")


def parse_arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", help="run the builds whose names hold one of these")
    parser.add_argument("--out", type=Path, required=True, help="the folder for the builds")
    parser.add_argument("--boots", default="", help="run the boots whose titles hold this")
    parser.add_argument(
        "--effort",
        type=float,
        default=float("inf"),
        help="try a seeded part of the skips: about this many million basic blocks for each boot",
    )
    parser.add_argument(
        "--all-outer",
        action="store_true",
        help="whatever the effort, try each instruction that runs and joins the two passes",
    )
    parser.add_argument(
        "--compare",
        type=float,
        default=0.005,
        help="the share of the translated runs that Unicorn repeats as a check, from 0 to 1 "
        "(default: %(default)s)",
    )
    parser.add_argument("--seed", type=int, default=1, help="chooses the seeded skips")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="boots to run at once")
    parser.add_argument("--verbose", action="store_true", help="report each boot")
    arguments = parser.parse_args()
    if not 0 <= arguments.compare <= 1:
        parser.error("--compare must be from 0 to 1")
    if not (arguments.effort > 0 and arguments.jobs > 0):
        parser.error("--effort and --jobs must be above 0")
    return arguments


def test_build(build, driver_path, arguments):
    workshop, seed = Workshop(build, driver_path.parent), arguments.seed
    boots = [workshop.library_boot(x, seed + i) for i, x in enumerate(library_scenarios())]
    boots += workshop.example_boots() if build.suits_example else []
    boots = [boot for boot in boots if arguments.boots in boot.title]
    if not boots:
        sys.exit(f"{build} has no boot with {arguments.boots!r} in its title")
    cortex_m4 = Driver(driver_path, replace(build, core="cortex-m4"))
    programs = dict.fromkeys(boot.program for boot in boots)
    if wrong := mistranslated(cortex_m4, programs, workshop.folder):
        return [f"FAILED: {build}: wrongly translated: {text}" for text in wrong]
    driver, effort = Driver(driver_path, build), arguments.effort * 1e6
    all_outer = arguments.all_outer and build.is_hardened
    options = (seed, effort, all_outer, arguments.compare)
    with ThreadPoolExecutor(arguments.jobs) as pool:
        outcomes = list(pool.map(lambda boot: glitch(driver, boot, *options), boots))
    report(build, outcomes, arguments.verbose)
    return [f"FAILED: {build}: {complaint}" for complaint in complaints(build, outcomes)]


def main():
    arguments = parse_arguments()
    for word in arguments.words:
        if not any(word in str(build) for build in BUILDS):
            sys.exit(f"no build has {word!r} in its name; they are {', '.join(map(str, BUILDS))}")
    arguments.out.mkdir(parents=True, exist_ok=True)
    driver_path, failed = build_driver(arguments.out), False
    for build in BUILDS:
        if any(word in str(build) for word in arguments.words or [""]):
            for failure in test_build(build, driver_path, arguments):
                print(failure, flush=True)
                failed = True
    return failed


if __name__ == "__main__":
    sys.exit(main())
