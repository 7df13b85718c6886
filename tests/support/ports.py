"""Compiles a port as a user would: against the public headers and the archive of the build."""

import functools
import os
import re
import shlex

import pytest

from .make import attempt, run
from .project import BUILD, ROOT

MBEDTLS_VERSIONS = (ROOT / "tests/ports/psa/mbedtls_versions.txt").read_text().split()

# make passes the build's own compiler and flags, so that a sanitizer covers the ports too.
COMPILER = [*shlex.split(os.environ.get("COMPILE", "cc -std=c99")), f"-I{BUILD}/include"]


def compile_against_build(*arguments, libraries=()):
    return attempt(*COMPILER, *arguments, BUILD / "libsign.a", *libraries)


@functools.cache
def built():
    """The curves, hashes, schemes and ciphers of the build, as ECC99_WITH_ spells them."""
    macros = run(*COMPILER, "-dM", "-E", BUILD / "include/ecc99/base.h")
    return set(re.findall(r"#define ECC99_WITH_(\w+)", macros))


def skip_unless_built(*names):
    if missing := sorted(set(names) - built()):
        pytest.skip(f"the build lacks {', '.join(missing)}")


def mbedtls_folder(version):
    folder = ROOT / ".mbedtls" / version
    assert folder.is_dir(), f"Mbed TLS {version} is missing: run scripts/install_mbedtls.sh"
    return folder
