"""Plants the faults of faults.toml in a copy of the tree, one at a time. Tests must catch each."""

from __future__ import annotations

import argparse
import os
import re
import resource
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import tomllib

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]
COPIED = ["Makefile", "pyproject.toml", "examples", "include", "scripts", "src", "tests"]

# Has every scheme that holds a fault, and tuned and generic curves with and without a cofactor.
CONFIGURATION = [
    "CURVES=secp256r1 secp256k1 secp224k1 secp112r2 edwards25519 curve25519 BLS12-381 "
    "BIGN256V1 BIGN384V1",
    "HASHES=sha256 sha512 sha3_256 belt_hash",
    "SCHEMES=ecdsa ecfsdsa sm2 bip340 ed25519 ecdh x25519 bls_minpk_basic bls_minsig_pop rsa x509 "
    "dbign",
    "CFLAGS=-O1",
]

# A fault can make a test loop for ever. No process needs this long without one.
CPU_SECONDS = 120


@dataclass(frozen=True)
class Fault:
    name: str
    file: str
    old: str
    new: str
    tests: list[str]

    def places(self, source: str) -> list[re.Match[str]]:
        return list(re.finditer(r"\s+".join(map(re.escape, self.old.split())), source))

    def problems(self) -> list[str]:
        path = ROOT / "src" / self.file
        count = len(self.places(path.read_text())) if path.exists() else 0
        found = [f"no test {test}" for test in self.tests if not source_of(test)]
        return found if count == 1 else [*found, f"its text is {count} times in src/{self.file}"]

    def plant(self, tree: Path) -> None:
        path = tree / "src" / self.file
        source = path.read_text()
        (place,) = self.places(source)
        path.write_text(source[: place.start()] + self.new + source[place.end() :])


class BuildError(Exception):
    """The tests could not be built, so it is unknown whether they would catch the fault."""


def source_of(test: str) -> Path | None:
    """The source of a test that faults.toml names, as a path from the project's root."""
    name = test if "." in test else f"{test}.c"
    return next((path.relative_to(ROOT) for path in (ROOT / "tests").rglob(name)), None)


def program_of(test: str) -> str:
    return f"build/{source_of(test).with_suffix('')}"


def tests_of_make_test() -> list[str]:
    programs = sorted(path.stem for path in ROOT.glob("tests/unit/*/test_*.c"))
    return programs + sorted(path.name for path in ROOT.glob("tests/**/test_*.sh"))


def limit_cpu() -> None:
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


class Tree:
    """A copy of the sources, with its build. What is run there goes to its log."""

    def __init__(self, folder: Path, log: Path) -> None:
        self.folder, self.log = folder, log
        self.built: set[str] = set()
        log.write_text("")

    def succeeds(self, *command: str) -> bool:
        # The make that started this script exports options, which must not reach these builds.
        environment = {name: os.environ[name] for name in ("PATH", "TMPDIR") if name in os.environ}
        environment["BUILD"] = str(self.folder / "build")
        if command[0] == "sh" and "all" in self.built:
            environment["COMPILE"] = (self.folder / "build/link.flags").read_text().strip()
        with self.log.open("a") as log:
            process = subprocess.run(
                command,
                cwd=self.folder,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                preexec_fn=limit_cpu,
            )
        return process.returncode == 0

    def build(self, *targets: str) -> None:
        if self.built.issuperset(targets):
            return
        if not self.succeeds("make", "BUILD=build", *CONFIGURATION, *targets):
            raise BuildError(f"does not build; see {self.log}")
        self.built.update(targets)

    def passes(self, test: str) -> bool:
        self.build(*targets_of(test))
        if test.endswith(".py"):
            return self.succeeds(sys.executable, "-m", "pytest", "-qx", str(source_of(test)))
        suite = str(source_of(test)) if test.endswith(".sh") else program_of(test)
        # The runner also fails if every test is skipped, as in some suites in this configuration.
        succeeded = self.succeeds("sh", "tests/run_suites.sh", suite)
        return succeeded or self.log.read_bytes().endswith(b"\n0 passed, 0 failed\n")

    def first_failure(self, tests: list[str]) -> str | None:
        return next((test for test in dict.fromkeys(tests) if not self.passes(test)), None)


def targets_of(test: str) -> list[str]:
    if test.endswith(".py"):
        return ["all", "build/tests/reference/driver/driver"]
    return ["all"] if test.endswith(".sh") else [program_of(test)]


def update(source: Path, copy: Path) -> None:
    """Makes copy equal to source. Only what differs gets a new time, so make rebuilds only that."""
    if source.is_file():
        if not copy.is_file() or copy.read_bytes() != source.read_bytes():
            shutil.copy(source, copy)
        return
    copy.mkdir(parents=True, exist_ok=True)
    names = {path.name for path in source.iterdir()} - {"__pycache__"}
    for name in names:
        update(source / name, copy / name)
    for stale in (path for path in copy.iterdir() if path.name not in names):
        shutil.rmtree(stale) if stale.is_dir() else stale.unlink()


def check_clean_tree(out: Path, tests: list[str]) -> None:
    # The two copies of the tree are emptied and rewritten, so they must be this script's own.
    if not (out / "clean.log").exists() and any(out.glob("*")):
        sys.exit(f"{out} holds other files; give --out a new folder")
    (out / "clean").mkdir(parents=True, exist_ok=True)
    (out / "clean.log").touch()
    for name in COPIED:
        update(ROOT / name, out / "clean" / name)
    clean = Tree(out / "clean", out / "clean.log")
    clean.build(*sorted({target for test in tests for target in targets_of(test)}))
    failed = clean.first_failure(tests)
    if failed:
        sys.exit(f"{failed} fails with no fault planted; see {clean.log}")


def try_fault(fault: Fault, out: Path, other_tests: list[str]) -> bool:
    mirror = ["rsync", "--archive", "--delete", "--modify-window=-1"]  # times to the nanosecond
    subprocess.run([*mirror, f"{out}/clean/", out / "faulty"], check=True)
    faulty = Tree(out / "faulty", out / f"{fault.name}.log")
    fault.plant(faulty.folder)
    try:
        catcher = faulty.first_failure(fault.tests + other_tests)
        outcome = f"caught by {catcher}" if catcher else "MISSED"
    except BuildError as error:
        catcher, outcome = None, f"FAILED: {error}"
    print(f"{fault.name:38} {outcome}", flush=True)
    return catcher is not None


def load_faults(names: list[str]) -> list[Fault]:
    table = tomllib.loads((HERE / "faults.toml").read_text())
    unknown = [name for name in names if name not in table]
    if unknown:
        sys.exit(f"no such fault: {' '.join(unknown)}")
    faults = [Fault(name, **table[name]) for name in names or table]
    problems = [f"{fault.name}: {problem}" for fault in faults for problem in fault.problems()]
    if problems:
        sys.exit("\n".join([*problems, "Bring tests/security/mutants/faults.toml up to date."]))
    return faults


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("faults", nargs="*", help="the faults to plant; default: all")
    parser.add_argument("--out", type=Path, default=ROOT / "build/mutants")
    parser.add_argument("--check", action="store_true", help="only see that each still applies")
    parser.add_argument("--named-only", action="store_true", help="run only a fault's own tests")
    parser.add_argument("--part", action="store_true", help="plant every third fault, as CI does")
    options = parser.parse_args()

    faults = load_faults(options.faults)
    if options.check:
        print(f"{len(faults)} passed: each fault still applies")
        return
    faults = faults[::3] if options.part else faults
    out = options.out.resolve()
    other_tests = [] if options.named_only else tests_of_make_test()
    try:
        check_clean_tree(out, [test for fault in faults for test in fault.tests] + other_tests)
    except BuildError as error:
        sys.exit(f"The clean tree {error}")
    caught = sum(try_fault(fault, out, other_tests) for fault in faults)
    print(f"{caught} of {len(faults)} faults caught")
    sys.exit(caught != len(faults))


if __name__ == "__main__":
    main()
