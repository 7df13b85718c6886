"""Builds firmware images, runs them under QEMU, checks their results, and prints their costs.

It fails if a figure differs by more than 2% from the one recorded in budget.json, if a job uses
more stack than its computed bound, if a stack wiper is too shallow, or if a private key leaks in
one of the ways that side_channels.py looks for. The manual's tables are written from budget.json.
"""

import argparse
import json
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import side_channels
import wiper_bounds
from builds import CHECKED, FLASH_LIMITS, SURVEYED
from workshop import HERE, ROOT, Workshop, write_pages

BUDGET = HERE / "budget.json"
TOLERANCE = 0.02
WATCHDOG_LIMIT = 250_000  # instructions


def bound_stack(shop, image, job, run):
    """The most stack that the job can use, and whatever its call graph shows to be wrong."""
    graph = shop.call_graph(image)
    bound = graph.bound(job)
    faults = [f"{job}: {fault}" for fault in wiper_bounds.shallow_wipers(graph)]
    if job in shop.build.secret_jobs and not any(map(wiper_bounds.is_wiper, graph.frames)):
        faults.append(f"{job} links no stack wiper")
    if run.stack > bound:
        faults.append(f"{job} used {run.stack} bytes of stack, above its bound of {bound}")
    return bound, faults


def measure(build, top):
    """The figures of each job, and whatever is wrong."""
    shop, figures, faults = Workshop(build, top), {}, []
    runs, runs_with_other_keys = shop.execute()
    for job, run in runs.items():
        image = shop.link_bare([job])
        flash, ram = shop.sizes(image)
        figures[job] = {"flash": flash, "ram": ram, "stack": run.stack}
        if not build.clang:  # Clang writes no call graph
            figures[job]["bound"], stack_faults = bound_stack(shop, image, job, run)
            faults += stack_faults
        figures[job]["instructions"] = run.instructions
        if run.status != 0 or not shop.checks.get(job, b"".__eq__)(run.result):
            faults.append(f"{job} gave status {run.status} and the result {run.result.hex()}")
        if flash > FLASH_LIMITS.get((build, job), flash):
            faults.append(f"{job} takes {flash} bytes of flash, above {FLASH_LIMITS[build, job]}")
        if ram != 0:
            faults.append(f"the library has {ram} bytes of static RAM")
        if build.watchdog:
            figures[job]["gap"] = run.gap
            if run.gap > WATCHDOG_LIMIT:
                faults.append(f"{job} ran {run.gap} instructions without calling the watchdog")

    image = shop.link_bare(
        [job for job in build.jobs if not job.startswith(("mcuboot", "der_key"))]
    )
    figures["together"] = dict(zip(("flash", "ram"), shop.sizes(image)))
    faults += side_channels.faults_in_runs(runs_with_other_keys, shop.frame)
    if not build.verify_only:  # such a build has no secrets, so it may use any instruction
        library, planted = map(shop.disassembly, (shop.libraries[0], shop.planted))
        faults += side_channels.faults_in_code(library, planted, build.board)
    return figures, faults


def differences(figures, recorded):
    """A figure that has fallen counts too, because the manual would then be out of date."""
    for job, row in figures.items():
        for name, value in row.items():
            old = recorded.get(job, {}).get(name)
            if old is None or abs(value - old) > old * TOLERANCE:
                yield f"{job}: {name} is {value}, but budget.json has {old}; --update records it"


def write_budget(budget):
    """One line for each job, so that a diff is easy to read. Forgets builds that are gone."""
    blocks = (
        f' "{name}": {{\n'
        + ",\n".join(f'  "{job}": {json.dumps(row)}' for job, row in budget[name].items())
        + "\n }"
        for name in map(str, CHECKED + SURVEYED)
        if name in budget
    )
    BUDGET.write_text("{\n" + ",\n".join(blocks) + "\n}\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=ROOT / "build/footprint")
    parser.add_argument("--survey", action="store_true", help="the builds that CI leaves out")
    parser.add_argument(
        "--update",
        action="store_true",
        help="measure the surveyed builds too, record the figures, and rewrite the manual's tables",
    )
    parser.add_argument("--jobs", type=int, default=2, help="how many builds to measure at once")
    parser.add_argument("words", nargs="*", help="measure only builds with all these words")
    options = parser.parse_args()
    listed = SURVEYED if options.survey else CHECKED + SURVEYED * options.update
    builds = [build for build in listed if set(options.words) <= set(str(build).split())]
    if not builds:
        parser.error("no build has all these words")

    budget, problems = json.loads(BUDGET.read_text()), []
    columns = ("flash", "ram", "stack", "bound", "instructions", "gap")
    print(f"{'':45}{'job':18}" + "".join(f"{name:>13}" for name in columns))
    with ThreadPoolExecutor(options.jobs) as pool:
        results = pool.map(lambda build: measure(build, options.build.resolve()), builds)
        for build, (figures, faults) in zip(builds, results):
            for job, row in figures.items():
                cells = (f"{row[name]:13,}" if name in row else " " * 13 for name in columns)
                print(f"{build!s:45}{job:18}{''.join(cells)}".rstrip(), flush=True)
            if not options.update:
                faults += differences(figures, budget.get(str(build), {}))
            elif not faults:
                budget[str(build)] = figures
                write_budget(budget)
                write_pages()
            problems += [f"{build}: {fault}" for fault in faults]

    print(*problems, f"{len(builds)} builds, {len(problems)} problems", sep="\n")
    return bool(problems)


if __name__ == "__main__":
    sys.exit(main())
