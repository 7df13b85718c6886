"""No branch or address in a port depends on a secret, and none leaves a secret on the stack.

The probes need a library that tells Valgrind which values are public, so this builds its own."""

import shlex
import sys
from pathlib import Path

import pytest
from support.make import Build, run
from support.ports import MBEDTLS_VERSIONS, mbedtls_folder
from support.project import ROOT

PROBES = ROOT / "tests/security/side_channels"
OPTIONS = {
    "PROFILE": "small",
    "CURVES": "secp256r1 edwards25519 curve25519",
    "HASHES": "sha256 sha512",
    "SCHEMES": "ecdsa ecdh ed25519 x25519",
    "CIPHERS": "aes",
    "CPPFLAGS": f"-include {PROBES}/declassify.h",
}


@pytest.fixture(scope="module")
def probe(tmp_path_factory):
    build = Build(tmp_path_factory.mktemp("probe"), **OPTIONS)
    build.make(build / "libsign.a", "headers")
    flags = ["-DPROBE_PORTS", "-DMCUBOOT_ENC_IMAGES", "-DMCUBOOT_ENCRYPT_EC256"]
    flags += ["-Isrc/ports/psa", "-Isrc/ports/mcuboot", "-Itests/ports/mcuboot/stand_ins"]
    flags += ["-isystem", mbedtls_folder(MBEDTLS_VERSIONS[0]) / "include"]
    sources = [
        *PROBES.glob("probe*.c"),
        PROBES / "planted_leaks.c",
        Path(__file__).with_name("port_steps.c"),
        ROOT / "src/ports/mcuboot/backend_cipher.c",
        *(path for path in ROOT.glob("src/ports/psa/*.c") if path.name != "psa_random.c"),
    ]
    compiler = shlex.split((build / "compile.flags").read_text())
    linking = [build / "libsign.a", "-Wl,--gc-sections", "-Wl,-z,now", "-o", build / "probe"]
    run(*compiler, *flags, *sources, *linking)
    return build / "probe"


@pytest.mark.parametrize("check", ["taint", "stack"])
def test_no_step_leaks(probe, check):
    output = run(sys.executable, PROBES / "check.py", check, probe, "--list")
    assert "key_agreement" in output and "decrypt_key" in output
