"""Known sharings of BLS keys, and the threshold signatures of the drand network."""

import hashlib

from support.bls import Bls
from support.driver import Status, call
from support.vectors import read_json, run_set

DRAND_SCHEMES = {
    "pedersen-bls-chained": "BLS_MINPK_BASIC",
    "pedersen-bls-unchained": "BLS_MINPK_BASIC",
    "bls-unchained-g1-rfc9380": "BLS_MINSIG_BASIC",
    "bls-unchained-on-g1": "BLS_MINSIG_BASIC",
}
unhex = bytes.fromhex


def test_sharings():
    def check(case):
        bls, message = Bls(case["scheme"]), unhex(case["message"])
        commitments, partials = list(map(unhex, case["commitments"])), {}
        public, signature = unhex(case["public_key"]), unhex(case["signature"])
        for entry in case["shares"]:
            x, share = entry["x"], unhex(entry["private_share"])
            assert bls.check_share(share, x, commitments) == ()
            if case["threshold"] > 1:
                assert bls.check_share(share, x + 1, commitments) == Status.SHARE
            assert bls.call("bls_share_public_key", x, *commitments).hex() == entry["public_share"]
            partials[x] = bls.sign(share, message)
            assert partials[x].hex() == entry["partial_signature"]
        for combination in case["combinations"]:
            assert bls.combine({x: partials[x] for x in combination["x"]}) == signature
        assert bls.verify(public, message, signature) == ()
        if too_few := case.get("too_few"):
            wrong = bls.combine({x: partials[x] for x in too_few["x"]})
            assert wrong.hex() == too_few["result"]
            assert bls.verify(public, message, wrong) == Status.SIGNATURE

    name = "threshold_bls/shamir.json"
    run_set(name, read_json(name)["cases"], check)


def holds_under_tag(public, message, signature, tag):
    """A signature in G1, checked with the pairing, since no scheme has fastnet's tag."""
    hashed, _ = call("hash_to_curve", "BLS12381G1_XMD:SHA-256_SSWU_RO_", message, tag.encode())
    generator = Bls("BLS_MINSIG_BASIC").public_key((1).to_bytes(32, "big"))
    left, right = (hashed, public), (signature, generator)
    return call("pair", "BLS12-381", *left) == call("pair", "BLS12-381", *right)


def test_drand_beacons():
    def check(case):
        public, signature = unhex(case["public_key"]), unhex(case["signature"])
        signed = unhex(case["previous_signature"]) + case["round"].to_bytes(8, "big")
        message, valid = hashlib.sha256(signed).digest(), case["valid"]
        assert message.hex() == case["message"]
        verdict = Bls(DRAND_SCHEMES[case["scheme"]]).verify(public, message, signature)
        if case["scheme"] == "bls-unchained-on-g1":
            assert verdict == Status.SIGNATURE
            assert holds_under_tag(public, message, signature, case["tag"]) == valid
        else:
            assert verdict == (() if valid else Status.SIGNATURE)

    name = "threshold_bls/drand.json"
    run_set(name, read_json(name)["cases"], check)
