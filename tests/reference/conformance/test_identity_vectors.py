"""The examples of examples/identity_based against their vectors, and what each must refuse."""

import hashlib

from Crypto.Hash import SHA256
from Crypto.Protocol.KDF import HKDF
from ecdsa import NIST256p
from py_ecc.bls.g2_primitives import G1_to_pubkey, G2_to_signature
from py_ecc.optimized_bls12_381 import FQ, FQ2, field_modulus
from support.driver import Status, call, outcome
from support.vectors import read_records, run_set


def run_records(name, check):
    run_set(name, read_records(name), check)


def flipped(data, index):
    return data[:index] + bytes([data[index] ^ 1]) + data[index + 1 :]


def check_eccsi_refusals(kpak, identity, message, sig):
    def verify(kpak=kpak, identity=identity, message=message, sig=sig):
        return outcome(call, "eccsi_verify", kpak, identity, message, sig)

    r, s, pvt = sig[:32], sig[32:64], sig[64:]
    assert verify() == ()
    assert verify(identity=identity[:-1]) == verify(message=message[:-1]) == Status.SIGNATURE
    assert verify(kpak=pvt) == verify(sig=r + s + kpak) == Status.SIGNATURE
    assert verify(sig=flipped(sig, 31)) == verify(sig=flipped(sig, 63)) == Status.SIGNATURE
    assert verify(sig=bytes(32) + s + pvt) == verify(sig=r + bytes(32) + pvt) == Status.SIGNATURE
    assert verify(sig=r + NIST256p.order.to_bytes(32, "big") + pvt) == Status.RANGE
    assert verify(sig=flipped(sig, 128)) == Status.POINT_NOT_ON_CURVE
    assert verify(kpak=flipped(kpak, 64)) == Status.POINT_NOT_ON_CURVE


def test_eccsi():
    def check(case):
        kpak, identity, ssk, pvt, message, sig = map(
            case.bytes, ("KPAK", "ID", "SSK", "PVT", "M", "Sig")
        )

        def sign(key, identity=identity, blinding_factor=1):
            arguments = (kpak, identity, key, message, case.bytes("j"), blinding_factor)
            return outcome(call, "eccsi_sign", *arguments)

        issued = call("eccsi_issue", case.bytes("KSAK"), identity, case.bytes("v"))
        assert issued == (kpak, ssk, pvt)
        assert sign(ssk + pvt) == sign(ssk + pvt, blinding_factor=3**150) == (case.bytes("HS"), sig)
        assert sign(flipped(ssk, 31) + pvt) == sign(ssk + pvt, b"another") == Status.KEY_MISMATCH
        assert sign(ssk + flipped(pvt, 64)) == Status.POINT_NOT_ON_CURVE
        check_eccsi_refusals(kpak, identity, message, sig)

    run_records("rfc/rfc6507_eccsi.txt", check)


def test_sakai_ohgishi_kasahara():
    def check(case):
        names = {side: case.bytes(side) for side in ("First", "Second")}
        info = b"".join(hashlib.sha256(name).digest() for name in sorted(names.values()))
        expected = HKDF(case.bytes("Shared"), 32, b"", SHA256, context=info)

        for own, peer in (("First", "Second"), ("Second", "First")):
            key = case.bytes(f"{own}KeyG1") + case.bytes(f"{own}KeyG2")
            assert call("sok_extract", case.bytes("Master"), names[own]) == key
            assert call("sok_agree", names[own], names[peer], key) == expected
            assert outcome(call, "sok_agree", names[own], names[own], key) == Status.ARGUMENT
            assert (
                outcome(call, "sok_agree", names[own], names[peer], bytes(144)) == Status.ENCODING
            )
        assert outcome(call, "sok_extract", 0, names["First"]) == Status.KEY_ZERO

    run_records("identity/sok_bls12_381.txt", check)


def compressed(point):
    """The compressed form of MIRACL Core's 04 || x || y, by py_ecc."""
    numbers = [int.from_bytes(point[at : at + 48], "big") for at in range(1, len(point), 48)]
    if len(numbers) == 2:
        return G1_to_pubkey((*map(FQ, numbers), FQ.one()))
    x1, x0, y1, y0 = numbers
    return G2_to_signature((FQ2((x0, x1)), FQ2((y0, y1)), FQ2.one()))


def test_mpin():
    # (0, 2) is on y^2 = x^3 + 4, and has order 3.
    outside_g1 = b"\4" + bytes(95) + b"\2"
    unreduced = b"\4" + field_modulus.to_bytes(48, "big") + outside_g1[49:]
    bad_points = {
        outside_g1: Status.POINT_SUBGROUP,
        unreduced: Status.POINT_RANGE,
        b"\4" + bytes(96): Status.POINT_NOT_ON_CURVE,
    }

    def check(case):
        identity, u, y = case.bytes("ID"), case.bytes("U"), case.bytes("y")[-32:]
        server_secret, client_secret, token = (
            compressed(case.bytes(name)) for name in ("ServerSecret", "ClientSecret", "Token")
        )

        def respond(pin):
            assert call("mpin_commit", identity, case.bytes("x")) == u
            return outcome(call, "mpin_respond", token, y, pin)

        def verify(v, claimed=identity):
            assert call("mpin_challenge", claimed, u, y) == y
            return outcome(call, "mpin_verify", server_secret, v)

        enrolled = call("mpin_enrol", case.bytes("s"), identity, int(case["Pin"]))
        assert enrolled == (server_secret, client_secret, token)
        assert respond(int(case["BadPin"])) == case.bytes("BadV")
        assert respond(int(case["Pin"])) == case.bytes("V")
        assert (
            outcome(call, "mpin_respond", token, flipped(y, 31), int(case["Pin"])) == Status.STATE
        )
        assert respond(int(case["Pin"]) + 10_000) == Status.RANGE

        assert verify(case.bytes("V")) == ()
        assert outcome(call, "mpin_verify", server_secret, case.bytes("V")) == Status.STATE
        assert verify(case.bytes("BadV")) == Status.NOT_AUTHENTIC
        assert verify(case.bytes("V"), b"another") == Status.NOT_AUTHENTIC
        for point, status in bad_points.items():
            assert verify(point) == outcome(call, "mpin_challenge", identity, point, y) == status

    run_records("identity/mpin_bls12_381.txt", check)
