"""What Mbed TLS lacks, against PyCryptodome and OpenSSL; and the driver's description."""

import json
import re
import subprocess

import pytest
from Crypto.Hash import SHA512, SHAKE256
from Crypto.PublicKey import ECC
from Crypto.Signature import DSS, eddsa
from Crypto.Util.asn1 import DerOctetString, DerSequence
from psa_calls import (
    BRAINPOOL,
    BUFFER_TOO_SMALL,
    DETERMINISTIC_ECDSA,
    DRIVER,
    ECDH,
    ECDSA,
    ED448PH,
    ED25519PH,
    EDWARDS_CURVES,
    HASHES,
    INVALID_ARGUMENT,
    INVALID_SIGNATURE,
    NOT_SUPPORTED,
    P256,
    PAIR,
    PUBLIC,
    PURE_EDDSA,
    SUCCESS,
    Curve,
    Party,
    compile_with_driver,
)
from support.ports import skip_unless_built

ED25519, ED448 = EDWARDS_CURVES

# For each scheme: its curve, its algorithm, and what PyCryptodome signs for a message.
SCHEMES = {
    "ED25519": (ED25519, PURE_EDDSA, bytes),
    "ED448": (ED448, PURE_EDDSA, bytes),
    "ED25519PH": (ED25519, ED25519PH, SHA512.new),
    "ED448PH": (ED448, ED448PH, SHAKE256.new),
}


def public_of(seed):
    return eddsa.import_private_key(seed).public_key().export_key(format="raw")


@pytest.mark.parametrize("scheme", ["ED25519", "ED448"])
def test_edwards_keys(caller, scheme):
    skip_unless_built(scheme)
    curve = SCHEMES[scheme][0]
    driver = Party(caller, "ecc99", curve)
    seed, other = (driver("generate_key").output for _ in range(2))
    public = public_of(seed)
    assert seed != other and len(seed) == curve.size
    for kind, key in ((PAIR, seed), (PUBLIC, public)):
        assert driver("import_key", key, kind=kind, bits=0) == (SUCCESS, curve.bits, key)
        assert driver("export_public_key", key, kind=kind).output == public
        assert driver("import_key", key[:-1], kind=kind).status == INVALID_ARGUMENT
    for invalid in (
        b"\1".ljust(curve.size, b"\0"),
        b"\xff" * curve.size,
    ):  # neutral; y is too large
        assert driver("import_key", invalid, kind=PUBLIC).status == INVALID_ARGUMENT


@pytest.mark.parametrize("scheme", SCHEMES)
def test_eddsa(caller, scheme, rng):
    skip_unless_built(scheme)
    curve, alg, prepare = SCHEMES[scheme]
    driver, seed = Party(caller, "ecc99", curve), rng.randbytes(curve.size)
    signer, public = eddsa.new(eddsa.import_private_key(seed), "rfc8032"), public_of(seed)

    def verify(message, signature):
        return driver("verify_message", public, alg, message, signature, kind=PUBLIC).status

    for message in (b"", rng.randbytes(300)):
        signature = signer.sign(prepare(message))
        assert driver("sign_message", seed, alg, message, room=len(signature)).output == signature
        assert driver("verify_message", seed, alg, message, signature).status == SUCCESS
        assert verify(message, signature) == SUCCESS
    r, s, ones = signature[: curve.size], signature[curve.size :], b"\xff" * curve.size
    assert verify(b"other", signature) == INVALID_SIGNATURE
    for wrong in (b"", signature[:-1], signature + b"\0", r + ones, ones + s):
        assert verify(message, wrong) == INVALID_SIGNATURE
    assert driver("sign_message", seed, alg, room=len(signature) - 1).status == BUFFER_TOO_SMALL
    assert driver("sign_message", public, alg, kind=PUBLIC).status == INVALID_ARGUMENT
    assert driver("sign_hash", seed, alg, bytes(64)).status == NOT_SUPPORTED
    other_curves_prehash = ED448PH if curve == ED25519 else ED25519PH
    assert driver("sign_message", seed, other_curves_prehash).status == NOT_SUPPORTED


@pytest.mark.parametrize("bits", ["224", "256"])
def test_ecdsa_with_truncated_sha512(caller, bits):
    skip_unless_built("SECP256R1", "ECDSA", f"SHA512_{bits}")
    signer = DSS.new(ECC.construct(curve="P-256", d=12345), "deterministic-rfc6979")
    alg, key = DETERMINISTIC_ECDSA + HASHES[f"sha512_{bits}"], (12345).to_bytes(32, "big")
    answer = Party(caller, "ecc99", P256)("sign_message", key, alg, b"message")
    assert answer.output == signer.sign(SHA512.new(b"message", truncate=bits))


@pytest.mark.parametrize("bits", [192, 224, 320])
def test_the_other_brainpool_curves(caller, bits, rng, tmp_path):
    curve = Curve(f"brainpoolP{bits}r1", BRAINPOOL, bits)
    skip_unless_built(curve.name.upper(), "ECDSA", "ECDH", "SHA256")
    driver, size, digest = Party(caller, "ecc99", curve), curve.size, rng.randbytes(24)

    def openssl(words, given=b""):
        return subprocess.check_output(["openssl", *words.split()], input=given, cwd=tmp_path)

    def make_key(name):
        openssl(f"ecparam -name {curve} -genkey -noout -out {name}.pem")
        openssl(f"pkey -in {name}.pem -pubout -out {name}.pub")
        sec1 = openssl(f"ec -in {name}.pem -outform DER")
        return DerOctetString().decode(DerSequence().decode(sec1)[1]).payload, sec1[-1 - 2 * size :]

    (private, public), (_, peer) = make_key("own"), make_key("peer")
    assert driver("import_key", public, kind=PUBLIC, bits=0) == (SUCCESS, bits, public)
    assert driver("export_public_key", private).output == public
    secret = openssl("pkeyutl -derive -inkey own.pem -peerkey peer.pub")
    assert driver("key_agreement", private, ECDH, peer).output == secret

    numbers = DerSequence().decode(openssl("pkeyutl -sign -inkey own.pem", digest))
    theirs = b"".join(number.to_bytes(size, "big") for number in numbers)
    assert driver("verify_hash", public, ECDSA, digest, theirs, kind=PUBLIC).status == SUCCESS
    ours = driver("sign_hash", private, ECDSA, digest).output
    numbers = [int.from_bytes(half, "big") for half in (ours[:size], ours[size:])]
    (tmp_path / "sig").write_bytes(DerSequence(numbers).encode())
    assert b"Verified" in openssl("pkeyutl -verify -inkey own.pem -sigfile sig", digest)


def test_the_description_matches_the_driver_and_the_real_headers(version, tmp_path, program):
    description = json.loads((DRIVER / "ecc99_psa_driver.json").read_text())
    prefix, (header,) = "{prefix}_{type}_".format(**description), description["headers"]

    def listed(field):
        return [item for part in description["capabilities"] for item in part.get(field, [])]

    declared = re.findall(rf"{prefix}(\w+)\(", (DRIVER / header).read_text())
    assert sorted(listed("entry_points")) == sorted(declared)
    values = (text.replace("(_)", "(0)") for text in listed("algorithms") + listed("key_types"))
    source = tmp_path / "description.c"
    source.write_text(
        f'#include "{header}"\n'
        "#ifdef PSA_CRYPTO_ACCELERATOR_DRIVER_PRESENT\n"
        f"int main(void) {{ {''.join(f'(void)({value});' for value in values)} return 0; }}\n"
        "#endif\n"
    )
    compile_with_driver(version, source, "-o", program)
