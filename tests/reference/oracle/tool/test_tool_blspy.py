"""ec_utils and blspy, which has the minimal-public-key schemes, give the same bytes."""

import random
import resource

import pytest
from blspy import AugSchemeMPL, BasicSchemeMPL, PopSchemeMPL, PrivateKey
from ecdsa import der
from support.tool import Folder, require

SCHEMES = {
    "BLS_MINPK_BASIC": BasicSchemeMPL,
    "BLS_MINPK_AUG": AugSchemeMPL,
    "BLS_MINPK_POP": PopSchemeMPL,
}
BLS_ARC = (2, 25, 280669373552178200067522596109774607721)


def suite(scheme):
    require("BLS12-381", scheme)
    return f"--curve BLS12-381 --scheme {scheme}"


def seeded_keys(count):
    source = random.Random(count)
    return [BasicSchemeMPL.key_gen(source.randbytes(32)) for _ in range(count)]


@pytest.mark.parametrize("scheme", SCHEMES)
def test_keys_signatures_and_aggregates(tmp_path, scheme):
    options, theirs, folder = suite(scheme), SCHEMES[scheme], Folder(tmp_path)
    messages = [b"", b"short", bytes(range(251)) * 600]
    signatures, signers = [], ""
    for i, (key, message) in enumerate(zip(seeded_keys(3), messages, strict=True)):
        signatures.append(theirs.sign(key, message))
        folder[f"{i}.key"], folder[f"{i}.bin"] = bytes(key), message
        folder.run(f"ec_utils pubkey {options} --key {i}.key --format raw --out {i}.pub")
        folder.run(f"ec_utils sign {options} --key {i}.key --out {i}.sig {i}.bin")
        assert folder[f"{i}.pub"] == bytes(key.get_g1())
        assert folder[f"{i}.sig"] == bytes(signatures[i])
        signers += f" --key {i}.pub"
        if theirs is PopSchemeMPL:
            folder.run(f"ec_utils prove {options} --key {i}.key --out {i}.pop")
            assert folder[f"{i}.pop"] == bytes(theirs.pop_prove(key))
            signers += f" --proof {i}.pop"

    folder.run(f"ec_utils aggregate {options} --out all.sig 0.sig 1.sig 2.sig")
    assert folder["all.sig"] == bytes(theirs.aggregate(signatures))
    folder.run(f"ec_utils verify {options} {signers} --sig all.sig 0.bin 1.bin 2.bin")
    folder.run(f"ec_utils verify {options} {signers} --sig all.sig 1.bin 0.bin 2.bin", status=1)

    shared = theirs.aggregate([theirs.sign(key, messages[2]) for key in seeded_keys(3)])
    folder["shared.sig"] = bytes(shared)
    status = 1 if theirs is BasicSchemeMPL else 0
    folder.run(f"ec_utils verify {options} {signers} --sig shared.sig 2.bin", status=status)


@pytest.mark.parametrize(("number", "scheme"), list(enumerate(SCHEMES, 1)))
def test_a_fresh_key_has_the_documented_file(tmp_path, number, scheme):
    folder = Folder(tmp_path)
    folder.run(f"ec_utils keygen {suite(scheme)} --format der --out key")
    secret = folder.run("ec_utils convert --format raw --out - key")
    point = der.encode_bitstring(bytes(PrivateKey.from_bytes(secret).get_g1()), 0)

    public = folder.run("ec_utils pubkey --format der --key key")
    contents, _ = der.remove_sequence(der.remove_sequence(public)[0])
    _, parameters = der.remove_object(contents)
    algorithm = der.encode_sequence(der.encode_oid(*BLS_ARC, number), parameters)
    assert public == der.encode_sequence(algorithm, point)
    inner = der.encode_sequence(
        der.encode_integer(1), der.encode_octet_string(secret), der.encode_constructed(1, point)
    )
    assert folder["key"] == der.encode_sequence(
        der.encode_integer(0), algorithm, der.encode_octet_string(inner)
    )


def test_a_rogue_key_is_stopped(tmp_path):
    options, folder = suite("BLS_MINPK_POP"), Folder(tmp_path)
    victim, attacker = seeded_keys(2)
    rogue = attacker.get_g1() + victim.get_g1().negate()
    forged = PopSchemeMPL.sign(attacker, b"forged")
    assert PopSchemeMPL.fast_aggregate_verify([victim.get_g1(), rogue], b"forged", forged)

    folder["a"], folder["a.pop"] = bytes(victim.get_g1()), bytes(PopSchemeMPL.pop_prove(victim))
    folder["b"], folder["b.pop"] = bytes(rogue), bytes(PopSchemeMPL.pop_prove(attacker))
    folder["sig"], folder["message"] = bytes(forged), b"forged"
    verify = f"ec_utils verify {options} --key a --key b --sig sig message"
    assert b"--proof" in folder.run(verify, status=2)
    assert b"b.pop does not prove" in folder.run(f"{verify} --proof a.pop --proof b.pop", status=1)


def test_more_signers_than_file_descriptors(tmp_path):
    options, folder = suite("BLS_MINPK_AUG"), Folder(tmp_path)
    keys = seeded_keys(24)
    for i, key in enumerate(keys):
        folder[f"{i}.pub"], folder[f"{i}.bin"] = bytes(key.get_g1()), bytes([i])
        folder[f"{i}.sig"] = bytes(AugSchemeMPL.sign(key, bytes([i])))

    def each(pattern):
        return " ".join(pattern.format(i) for i in range(len(keys)))

    def limit():
        resource.setrlimit(resource.RLIMIT_NOFILE, (16, 16))

    folder.run(f"ec_utils aggregate {options} --out all {each('{}.sig')}", preexec_fn=limit)
    folder.run(
        f"ec_utils verify {options} --sig all {each('--key {0}.pub {0}.bin')}", preexec_fn=limit
    )


@pytest.mark.parametrize("scheme", ["BLS_MINPK_BASIC", "BLS_MINPK_POP"])
def test_a_threshold_signature_is_the_whole_keys(tmp_path, scheme):
    options, theirs, folder = suite(scheme), SCHEMES[scheme], Folder(tmp_path)
    (key,), message = seeded_keys(1), bytes(range(251)) * 600
    folder["key"], folder["public"], folder["app"] = bytes(key), bytes(key.get_g1()), message
    folder.run(f"ec_utils split {options} --key key --threshold 3 --shares 5 --out share")
    for index in (1, 4, 5):
        folder.run(f"ec_utils sign --key share_{index}.pem --out {index}.sig app")
    partials = "5:5.sig 1:1.sig 4:4.sig"
    folder.run(f"ec_utils combine {options} --key public --message app --out app.sig {partials}")
    assert folder["app.sig"] == bytes(theirs.sign(key, message))
    if theirs is PopSchemeMPL:
        assert folder["share.pop"] == bytes(theirs.pop_prove(key))
