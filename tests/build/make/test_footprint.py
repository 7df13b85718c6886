"""Firmware pays only for the curve, hash and scheme that it names."""

import re
import shutil

import pytest
from generator.emit import tree
from generator.models.hash_models import HASHES
from support.make import BARE_METAL, CORTEX_M4, NARROW, Build, run, succeeded
from support.project import ROOT

CURVES = {curve.symbol for curve in tree.load_curves(ROOT)}

# For each scheme: the curve and hash that it is linked with here, and the family of schemes whose
# code it may share.
SIGNATURES = {
    "ecdsa": ("secp256r1", "sha256", "ecdsa"),
    "eckcdsa": ("secp256r1", "sha256", "eckcdsa"),
    "ecsdsa": ("secp384r1", "sha384", "ecsdsa"),
    "ecosdsa": ("frp256v1", "sha256", "ecsdsa"),
    "ecfsdsa": ("brainpoolp256r1", "sha3_256", "ecfsdsa"),
    "ecgdsa": ("brainpoolp384r1", "sha384", "ecgdsa"),
    "ecrdsa": ("gost_r3410_2012_256_paramseta", "streebog256", "ecrdsa"),
    "ecrdsa_iso": ("gost_r3410_2012_512_paramseta", "streebog512", "ecrdsa"),
    "gost": ("gost_r3410_2012_256_paramsetb", "streebog256", "ecrdsa"),
    "sm2": ("sm2p256v1", "sm3", "sm2"),
    "bip340": ("secp256k1", "sha256", "bip340"),
    "ed25519": ("edwards25519", "sha512", "eddsa"),
    "ed25519ctx": ("edwards25519", "sha512", "eddsa"),
    "ed25519ph": ("edwards25519", "sha512", "eddsa"),
    "ed448": ("edwards448", "shake256", "eddsa"),
    "ed448ph": ("edwards448", "shake256", "eddsa"),
    "bls_minpk_basic": ("bls12_381", "sha256", "bls"),
    "bls_minpk_aug": ("alt_bn128", "sha256", "bls"),
    "bls_minpk_pop": ("bls12_381", "sha256", "bls"),
    "bls_minsig_basic": ("alt_bn128", "sha256", "bls"),
    "bls_minsig_aug": ("bls12_381", "sha256", "bls"),
    "bls_minsig_pop": ("bls12_381", "sha256", "bls"),
}
AGREEMENTS = {
    "ecdh": ("secp256r1", None, "ecdh"),
    "x25519": ("curve25519", None, "xdh"),
    "x448": ("curve448", None, "xdh"),
}
SCHEMES = {**SIGNATURES, **AGREEMENTS}
FAMILIES = {family for _, _, family in SCHEMES.values()} - {"ecdh"}  # X25519 shares that call

# Each is a scheme, a job of one_scheme.c, a curve and a hash.
IMAGES = [(name, job, *SCHEMES[name][:2]) for name in SIGNATURES for job in ("verify", "sign")]
IMAGES += [(name, "agree", *SCHEMES[name][:2]) for name in AGREEMENTS]
IMAGES += [
    ("ecdsa", "verify", "secp384r1", "sha384"),
    ("ecdsa", "verify_digest", "secp256r1", None),
    ("ecdsa", "verify_digest", "secp384r1", None),
]

PAIRING_CODE = re.compile(r"pair|g[12]_|gt_|fp(2|6|12)_|miller|^bls_|xmd|suite|map$|map_")

VERIFY_ONLY_BUDGET = 3544


def link(build, image, scheme, job, curve, hash_name):
    """Without a random source, so a job that needs one fails to link."""
    choices = [f"-DALGORITHM=ECC99_ALG_{scheme.upper()}", f"-DCURVE=ecc99_{curve}"]
    choices += [f"-DHASH=ecc99_{hash_name or 'sha256'}", f"-DJOB={job}"]
    flags = ["-Os", "-specs=nano.specs", *BARE_METAL]
    succeeded(build.link(image, "one_scheme", *choices, *flags, build / "libsign.a"))
    return image


@pytest.mark.parametrize(("scheme", "job", "curve", "hash_name"), IMAGES)
def test_an_image_holds_only_what_it_names(firmware, program, scheme, job, curve, hash_name):
    family = SCHEMES[scheme][-1]
    link(firmware, program, scheme, job, curve, hash_name)
    symbols = run("arm-none-eabi-nm", "--defined-only", program)
    names = set(re.findall(r" ecc99_(\w+)", symbols))

    assert {name for name in names if name.startswith("scheme_")} - {"scheme_suits"} == {
        f"scheme_{scheme}"
    }
    assert {other for other in FAMILIES for name in names if name.startswith(other)} <= {family}
    # Curves over one prime share a field, which bears the name of the first of them.
    owned = [f"_{name}_" for name in names]
    assert {other for other in CURVES for name in owned if f"_{other}_" in name} == {curve}
    assert names & set(HASHES) == {hash_name} - {None}
    every_name = re.findall(r" (?:ecc99_)?(\w+)$", symbols, re.MULTILINE)
    pairing_code = list(filter(PAIRING_CODE.search, every_name))
    assert bool(pairing_code) == (family == "bls"), pairing_code
    if job.startswith("verify"):
        assert [name for name in names if re.search("sign_ops|secret|nonce|drbg", name)] == []


@pytest.mark.parametrize("job", ["verify", "sign"])
@pytest.mark.parametrize("scheme", ["bign", "dbign"])
def test_a_bign_image_holds_belt_and_only_its_own_nonce(firmware, program, scheme, job):
    if "ecc99_scheme_bign" not in run("arm-none-eabi-nm", "--quiet", firmware / "libsign.a"):
        pytest.skip("BIGN is outside the default build")
    link(firmware, program, scheme, job, "bign384v1", "bash384")
    names = set(re.findall(r" ecc99_(\w+)", run("arm-none-eabi-nm", "--defined-only", program)))

    assert names & set(HASHES) == {"bash384", "belt_hash"}
    assert names & {"bign_sign_ops", "dbign_sign_ops"} == (
        {f"{scheme}_sign_ops"} if job == "sign" else set()
    )
    assert ("nonce_separated" in names) == (job == "sign" and scheme == "bign")


@pytest.fixture(scope="module")
def quick_host(tmp_path_factory):
    """The tuned and the generic back ends, and every scheme, compiled without optimisation."""
    curves = " ".join({curve for curve, _, _ in SCHEMES.values()} | {"bn_p254"})
    folder = tmp_path_factory.mktemp("quick")
    return Build(folder, CURVES=curves, CFLAGS="-O0").make(folder / "libsign.a", "headers")


def naming(scheme, curve):
    return f"-DALGORITHM=ECC99_ALG_{scheme.upper()}", f"-DCURVE=ecc99_{curve}", "-Isrc"


@pytest.mark.parametrize(
    ("scheme", "curve"),
    [*((name, row[0]) for name, row in SCHEMES.items()), ("bls_minpk_basic", "bn_p254")],
)
def test_every_operation_in_reach_is_linked(quick_host, program, scheme, curve):
    quick_host.run(program, "operations", *naming(scheme, curve), quick_host / "libsign.a")


@pytest.mark.parametrize(("scheme", "member"), [("ecdsa", "ecdsa_sign"), ("ed25519", "eddsa_keys")])
def test_a_missing_operation_is_a_link_error(quick_host, tmp_path, program, scheme, member):
    archive = shutil.copy(quick_host / "libsign.a", tmp_path)
    run("ar", "d", archive, f"{member}.o")
    result = quick_host.link(program, "operations", *naming(scheme, SCHEMES[scheme][0]), archive)
    assert "undefined reference" in result.stderr and "_key_ops" in result.stderr


def test_pairings_make_no_key_or_context_larger(tmp_path):
    others = [c.symbol for c in tree.load_curves(ROOT) if c.default and not c.pairing]
    with_them, without = (
        Build(tmp_path / name, CURVES=curves).make("headers").run(tmp_path / name / "a", "sizes")
        for name, curves in (("with", "default"), ("without", " ".join(others)))
    )
    assert "ecc99_public_key" in without
    assert with_them == without


@pytest.mark.parametrize(
    ("curves", "size"),
    [("BLS12-381", 32), ("BLS12-381 secp256r1", 32), ("BLS12-381 secp384r1", 48), ("curve448", 56)],
)
def test_a_scalar_is_as_wide_as_the_largest_order(tmp_path, curves, size):
    build = Build(tmp_path, CURVES=curves).make("headers")
    assert f"ecc99_scalar {size}\n" in build.run(tmp_path / "a", "sizes")


def test_the_verify_only_p256_image_keeps_its_size(tmp_path):
    """The flash that importing a key and verifying a digest add to an image that does nothing.

    That is code and constants, the calls and libc's share included, but not the key, digest and
    signature themselves. The toolchain is Debian 12's arm-none-eabi-gcc, with newlib-nano.
    """
    build = Build(tmp_path / "build", **NARROW, SCHEMES="ecdsa ecdh", **CORTEX_M4)
    build.make(build / "libsign.a")
    images = (
        link(build, tmp_path / job, "ecdsa", job, "secp256r1", None)
        for job in ("nothing", "verify_digest")
    )
    empty, verifier = (int(run("arm-none-eabi-size", image).split()[6]) for image in images)
    print(f"verify-only P-256: {verifier - empty} B")
    assert 0 < verifier - empty <= VERIFY_ONLY_BUDGET
