"""make test in builds that hold only a few curves, hashes and schemes.

SEEDS="1 2 3" chooses other random selections. A test's name gives its make variables.
"""

import os
import random

import pytest
from generator.emit import tree
from generator.emit.known_answers import OWN_CURVE
from generator.models.hash_models import HASHES
from generator.models.iso_model import SCHEMES as ISO_SCHEMES
from support.make import Build
from support.project import ROOT

CURVES = tree.load_curves(ROOT)

NARROWEST = [
    {"CURVES": "brainpoolP256r1", "HASHES": "sha3_256", "SCHEMES": "ecfsdsa", "CIPHERS": "none"},
    {"CURVES": "secp224r1", "HASHES": "sha224", "SCHEMES": "ecdh", "PROFILE": "small"},
    {"CURVES": "edwards448", "HASHES": "shake256", "SCHEMES": "ed448ph", "CC": "clang-19"},
    {
        "CURVES": "curve25519",
        "HASHES": "ripemd160",
        "SCHEMES": "x25519",
        "CC": "clang-19",
        "CIPHERS": "chacha20",
    },
    {"CURVES": "BIGN256V1", "HASHES": "belt_hash", "SCHEMES": "dbign", "PROFILE": "small"},
    {"CURVES": "Fp256BN", "HASHES": "sha256", "SCHEMES": "bls_minsig_basic", "PROFILE": "small"},
    {
        "CURVES": "BN_P158",
        "HASHES": "sha256",
        "SCHEMES": "bls_minpk_aug",
        "BLINDING": 1,
        "CIPHERS": "aes",
    },
]


def random_selection(seed):
    """Random schemes with the curves and hashes that they need, one more curve and hash, and random
    options."""
    rng = random.Random(seed)
    schemes = rng.sample(["ecdsa", "ecdh", *ISO_SCHEMES, *OWN_CURVE], rng.randint(1, 4))
    curves, hashes = {rng.choice(CURVES).symbol}, {rng.choice(list(HASHES))}
    for scheme in schemes:
        any_curve = rng.choice([curve.symbol for curve in CURVES if curve.form == "weierstrass"])
        curve, hash_name, _ = OWN_CURVE.get(scheme, (any_curve, None, None))
        curves.add(curve)
        hashes |= {hash_name} - {None}
    return {
        "CURVES": " ".join(sorted(curves)),
        "HASHES": " ".join(sorted(hashes)),
        "SCHEMES": " ".join(schemes),
        "PROFILE": rng.choice(["fast", "small"]),
        "WORDSIZE": rng.choice([16, 32, 64]),
        "BLINDING": rng.choice([0, 1]),
        "CC": rng.choice(["gcc", "clang-19"]),
    }


def spell(options):
    return " ".join(f"{name}='{value}'" for name, value in options.items())


RANDOM = [random_selection(int(seed)) for seed in os.environ.get("SEEDS", "4 5 7").split()]


@pytest.fixture(scope="module", params=NARROWEST + RANDOM, ids=spell)
def selection(request, tmp_path_factory):
    """One build for each selection, which both tests use."""
    return Build(tmp_path_factory.mktemp("selection"), WERROR=1, **request.param)


def assert_passes(selection, target):
    result = selection.attempt("-s", target)
    report = [line for line in result.stdout.splitlines() if not line.startswith("  CC ")]
    assert result.returncode == 0, "\n".join(report) + result.stderr
    assert report[-1].endswith(" passed, 0 failed")


def test_library(selection):
    assert_passes(selection, "library-test")


def test_tool(selection):
    assert_passes(selection, "tool-test")
