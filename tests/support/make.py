"""Runs make and the compiler as a user would, in folders of the test's own."""

import os
import subprocess

from .project import ROOT

PROGRAMS = ROOT / "tests/build/programs"

# The quickest configuration that serves every program there.
NARROW = {"CURVES": "secp256r1", "HASHES": "sha256", "PROFILE": "small"}
# Many times quicker than GCC, for the tests of make's own logic.
TCC = {"CC": "tcc"}
CORTEX_M4 = {"CROSS_COMPILE": "arm-none-eabi-", "TARGET_FLAGS": "-mcpu=cortex-m4 -mthumb"}
BARE_METAL = ["-nostartfiles", "-Wl,--entry=main"]

# The make that started pytest exports its own options, which must not reach these builds.
_ENVIRONMENT = {name: os.environ[name] for name in ("PATH", "HOME", "TMPDIR") if name in os.environ}


def attempt(*command):
    return subprocess.run(
        list(map(str, command)), cwd=ROOT, env=_ENVIRONMENT, capture_output=True, text=True
    )


def succeeded(result):
    assert result.returncode == 0, result.stdout[-500:] + result.stderr
    return result.stdout


def run(*command):
    return succeeded(attempt(*command))


class Build:
    def __init__(self, folder, **options):
        self.folder, self.options = folder, options
        self.include = folder / "include"

    def __truediv__(self, name):
        return self.folder / name

    def attempt(self, *targets, **changes):
        options = {"BUILD": self.folder, **self.options, **changes}
        return attempt("make", "-j2", *(f"{k}={v}" for k, v in options.items()), *targets)

    def make(self, *targets, **changes):
        succeeded(self.attempt(*targets, **changes))
        return self

    def link(self, output, program, *arguments):
        """Compiles one of the programs against this build's headers, dropping unused sections."""
        compiler = self.options.get("CROSS_COMPILE", "") + "gcc"
        flags = "-std=c99 -O2 -ffunction-sections -fdata-sections -Wl,--gc-sections "
        flags += self.options.get("TARGET_FLAGS", "")
        source = PROGRAMS / f"{program}.c"
        return attempt(
            compiler, *flags.split(), "-I", self.include, "-o", output, source, *arguments
        )

    def run(self, output, program, *arguments):
        succeeded(self.link(output, program, *arguments))
        return run(output)
