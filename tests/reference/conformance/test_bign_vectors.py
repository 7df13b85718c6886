"""The examples of STB 34.101.31, .45 and .77, and libecc's signatures, which the library and the
Python models must both reproduce."""

from generator.models import bign_model, stb_hashes
from support import built_hashes, curves
from support.driver import Status, call, outcome
from support.vectors import read_json, read_records, run_set


def check_function(case):
    name = case["Function"]
    if name == "belt-block":
        key, block, expected = map(case.bytes, ("Key", "In", "Out"))
        assert stb_hashes.belt_block(block, key) == expected
        assert call("belt_block", "BELT_HASH", key, block) == expected
    elif name == "bash-f":  # the library has it only inside its hashes
        assert stb_hashes.bash_f(case.bytes("In")) == case.bytes("Out")
    else:
        assert call("digest", name, case.bytes("Msg")) == case.bytes("MD")
        assert built_hashes.reference(name)(case.bytes("Msg")).digest() == case.bytes("MD")


def test_belt_and_bash():
    run_set("bign/hashes.txt", read_records("bign/hashes.txt"), check_function)


class Case:
    def __init__(self, index, fields):
        self.index, self.fields = index, fields

    def __str__(self):
        return str(self.index)

    def __getitem__(self, name):
        return bytes.fromhex(self.fields.get(name, ""))

    def number(self, name):
        return int(self.fields[name], 16)


def check_signing(case, curve, request):
    scheme, hash_model = case.fields["scheme"].lower(), built_hashes.reference(case.fields["hash"])
    d, message, signature = case.number("private_key"), case["message"], case["signature"]
    model = bign_model.Signer(scheme, curve.listed, hash_model, d, case["oid"], case["t"])
    key = curve.scalar_bytes(d)
    assert model.public == case["public_key"]
    assert call("key_derive", scheme, curve, key) == b"\4" + case["public_key"]
    if scheme == "bign":
        k = case.number("nonce")
        assert model.sign_with_nonce(message, k) == signature
        assert call("sign_with_nonce", *request, key, message, curve.scalar_bytes(k)) == signature
        return
    assert model.sign(message) == signature
    has_short_nonce = case.fields["curve"] == "SECP521R1"
    expected = Status.UNSUPPORTED if has_short_nonce else signature
    assert outcome(call, "sign", *request, key, message) == expected


def check_signature(case):
    curve = curves.by_name(case.fields["curve"])
    request = (case.fields["scheme"], curve, case.fields["hash"], case["oid"] + case["t"])

    def verify(message):
        return outcome(call, "verify", *request, case["public_key"], message, case["signature"])

    if not case.fields["valid"]:
        is_out_of_range = case.fields["reason"] == "S1 = q"
        expected = Status.SIGNATURE_RANGE if is_out_of_range else Status.SIGNATURE
        assert verify(case["message"]) == expected
        return
    assert verify(case["message"]) == ()
    assert verify(case["message"] + b"\0") == Status.SIGNATURE
    check_signing(case, curve, request)


def test_signatures():
    cases = enumerate(read_json("bign/signatures.json")["cases"])
    run_set("bign/signatures.json", [Case(*case) for case in cases], check_signature)
