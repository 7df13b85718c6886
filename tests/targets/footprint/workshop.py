"""Builds the library and the images of one configuration, and runs them under QEMU."""

import os
import shlex
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import inputs
from builds import WITHOUT_CIPHERS
from side_channels import PLANTED
from stack_bound import CallGraph

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]

CLANG = os.environ.get("CLANG", "clang-19")

# GCC builds the rest of the firmware, so Clang must follow its size of enums.
CLANG_FLAGS = {
    "arm-none-eabi-": "--target=arm-none-eabi -fshort-enums",
    "riscv64-unknown-elf-": "--target=riscv32-unknown-elf",
}

MCUBOOT_FLAGS = ["-Isrc/ports/mcuboot", "-Itests/ports/mcuboot/stand_ins", "-DMCUBOOT_SIGN_EC256"]
MCUBOOT_BACKEND = [
    HERE / "mcuboot_backend_job.c",
    *(ROOT / f"src/ports/mcuboot/backend_{part}.c" for part in ("sha", "ecdsa")),
]

# The stack that is allowed for each function that the platform supplies, in bytes.
OUTSIDE = {"ecc99_ext_random": 32, "ecc99_ext_watchdog": 96}

# The inputs that jobs.h lets a runner change.
WRITABLE = ("private", "peer")


@dataclass(frozen=True)
class Run:
    """One job's run, as runner.c prints it."""

    status: int
    instructions: int
    stack: int
    gap: int
    result: bytes
    dead_stack: dict  # each nonzero word that the job left on the stack, by its depth

    @staticmethod
    def parse(line, overhead=0):
        status, count, stack, gap, result, *words = line.split()
        numbers = (int(status, 16), int(count, 16) - overhead, int(stack, 16), int(gap, 16))
        dead_stack = {int(depth, 16): word for depth, word in zip(words[::2], words[1::2])}
        return Run(*numbers, bytes.fromhex(result[1:]), dead_stack)


def run(*command):
    result = subprocess.run(list(map(str, command)), cwd=ROOT, capture_output=True, text=True)
    if result.returncode != 0:
        sys.exit(f"{shlex.join(result.args)}\n{result.stdout}{result.stderr}")
    return result.stdout


def write_pages():
    """Brings the manual's tables in step with a record that has just changed."""
    print(run(sys.executable, "scripts/write_figures.py"), end="")


class Workshop:
    """One build's library, and the images made from it."""

    def __init__(self, build, top):
        self.build, folder = build, top / str(build).replace(" ", "-")
        curves, hashes, schemes = build.selection
        options = [f"BOARD={build.board}", f"BUILD={folder}", f"PROFILE={build.profile}"]
        options += [f"CURVES={curves}", f"HASHES={hashes}", f"SCHEMES={schemes}"]
        options += [f"CIPHERS={'none' if build.family in WITHOUT_CIPHERS else 'default'}"]
        options += [f"WATCHDOG={int(build.watchdog)}", f"BLINDING={int(build.blinding)}"]
        options += [f"VERIFY_ONLY={int(build.verify_only)}", f"HARDENED={int(build.hardened)}"]
        engines = " -DECC99_HASH_ENGINES=0" * build.no_engines
        multiply = " -DECC99_NARROW_MULTIPLY=0" * build.asks_for_long_multiply
        self.tools, _, files, libgcc = run("make", "-s", *options, "board-facts").splitlines()
        self.folder = folder / "boards" / build.board
        if build.clang:  # only the library: GCC compiles the jobs, and links
            options += [f"BOARD_CC={CLANG} {CLANG_FLAGS[self.tools]}"]
        graphs = "" if build.clang else "-fcallgraph-info=su"
        run("make", "-s", *options, f"BOARD_CFLAGS={graphs}{multiply}{engines}", "board-libs")
        self.compiler = [
            *shlex.split((self.folder / "compile.flags").read_text()),
            "-Itests/boards",
        ]
        if build.clang:
            self.compiler[: 1 + len(CLANG_FLAGS[self.tools].split())] = [f"{self.tools}gcc"]
            self.compiler.append("-fcallgraph-info=su")
        self.libraries = [self.folder / "libsign.a", libgcc]
        self.board_files = [name for name in files.split() if "insecure_random" not in name]
        sources = ["jobs.c", *["cipher_jobs.c"] * (build.family == "ciphers")]
        sources += ["chain_jobs.c"] * (build.family == "chain")
        self.job_objects = [self.compile(HERE / name) for name in sources]
        if "mcuboot_backend" in build.jobs:
            self.compiler += MCUBOOT_FLAGS
            self.job_objects += map(self.compile, MCUBOOT_BACKEND)
        self.objects = [*self.job_objects, self.compile(ROOT / "tests/boards/string.c")]
        self.planted = self.compile(HERE / "planted_leak.c")
        self.inputs, self.checks = inputs.for_family(build.family)

    def compile(self, source):
        target = self.folder / "obj" / source.with_suffix(".o").name
        run(*self.compiler, "-c", source, "-o", target)
        return target

    def link_bare(self, jobs):
        """The jobs and what they pull in, with no start-up code and no inputs."""
        image = self.folder / f"{'+'.join(jobs)}.elf"
        absent = [
            *(f"input_{name}" for name in (*self.inputs, "image_len", "chain_len", "root_len")),
            "ed25519_key",
            *OUTSIDE,
        ]
        roots = [f"--entry={jobs[0]}", *(f"--undefined={job}" for job in jobs)]
        flags = ",".join(["-Wl,--gc-sections", *roots, *(f"--defsym={name}=0" for name in absent)])
        run(*self.compiler, "-nostdlib", flags, *self.objects, *self.libraries, "-o", image)
        return image

    def sizes(self, image):
        """The image's flash, and the static RAM of the whole library."""
        text, data, _ = map(int, run(f"{self.tools}size", image).splitlines()[-1].split()[:3])
        totals = run(f"{self.tools}size", "--totals", self.libraries[0]).splitlines()[-1].split()
        return text + data, int(totals[1]) + int(totals[2])

    def call_graph(self, image):
        linked, source = set(), ""
        for _, _, _, kind, binding, *_, name in (
            line.split() for line in run(f"{self.tools}readelf", "-sW", image).splitlines()[3:]
        ):
            if kind == "FILE":
                source = name
            elif kind == "FUNC":
                linked.add(f"{source}:{name}" if binding == "LOCAL" else name)
        return CallGraph(self.folder.glob("obj/**/*.ci"), ROOT, linked, OUTSIDE)

    def frame(self, job):
        """The size of a job's own frame."""
        return CallGraph(self.folder.glob("obj/*.ci"), ROOT, {job}, OUTSIDE).frames[job]

    def disassembly(self, file):
        return run(f"{self.tools}objdump", "-dr", file)

    def execute(self):
        """The run of each job, and for each job on a private key its runs with other keys."""
        secret_jobs = (*self.build.secret_jobs, PLANTED)
        arrays = {
            k: v
            for k, v in self.inputs.items()
            if k != "image" or "mcuboot_verify" in self.build.jobs
        }
        source, image = self.folder / "inputs.c", self.folder / "run.elf"
        lines = [
            f"{'const ' * (k not in WRITABLE)}uint8_t input_{k}[] = {{{','.join(map(str, v))}}};"
            for k, v in arrays.items()
        ]
        lines += [
            f"{'const ' * (k != 'private')}size_t input_{k}_len = {len(arrays.get(k, ''))};"
            for k in ("image", "chain", "root", "private", "keys")
        ]
        source.write_text("\n".join(['#include "jobs.h"', *lines, ""]))
        sources = [
            HERE / "runner.c",
            HERE / "job_support.c",
            source,
            *self.job_objects,
            self.planted,
        ]
        sources += [name for name in self.board_files if name.endswith(".c")]
        script = next(name for name in self.board_files if name.endswith(".ld"))
        run(
            *self.compiler,
            f"-I{HERE}",
            f"-DJOBS={','.join(self.build.jobs)}",
            f"-DSECRET_JOBS={','.join(secret_jobs)}",
            *sources,
            "-nostdlib",
            "-Wl,--gc-sections",
            "-Ltests/boards",
            "-T",
            script,
            *self.libraries,
            "-o",
            image,
        )

        output = run("sh", "tests/boards/run.sh", self.build.board, image)
        empty, *lines = output.splitlines()
        runs = [Run.parse(line, Run.parse(empty).instructions) for line in lines]
        first, others = runs[: len(self.build.jobs)], runs[len(self.build.jobs) :]
        return dict(zip(self.build.jobs, first, strict=True)), {
            job: others[index :: len(secret_jobs)] for index, job in enumerate(secret_jobs)
        }
