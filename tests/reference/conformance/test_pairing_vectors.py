"""Known pairings, BLS12-381's encodings, and Ethereum's alt_bn128 precompiles."""

import pytest
from generator.models.bls_model import Group
from support import curves
from support.driver import call
from support.vectors import read_json, read_text, run_set


def generator(curve, degree):
    group = Group(curve.listed, degree)
    return group.encode(group.generator)


def test_optimal_ate():
    def multiple(curve, degree, k, listed):
        parts = [[listed[axis]] if degree == 1 else listed[axis] for axis in "xy"]
        group = Group(curve.listed, degree)
        point = tuple(group.field(*(int(part, 16) for part in axis)) for axis in parts)
        forms = call(f"g{degree}_mul", curve, int(k, 16), generator(curve, degree))
        assert forms[1] == group.encode(point, compressed=False)
        return forms[0]

    def check(case):
        curve = curves.by_name(case["curve"])
        p, q = multiple(curve, 1, case["a"], case["P"]), multiple(curve, 2, case["b"], case["Q"])
        expected = b"".join(curve.field_bytes(int(number, 16)) for number in case["e_fast"])
        assert call("pair", curve, p, q) == expected

    name = "pairing/optimal_ate.json"
    entries = read_json(name)["curves"]
    run_set(
        name, [{**c, "curve": entry["curve"]} for entry in entries for c in entry["cases"]], check
    )


@pytest.mark.parametrize("form", ["compressed", "uncompressed"])
@pytest.mark.parametrize("degree", [1, 2])
def test_serialization(degree, form):
    def check(case):
        k, encoding = case
        curve = curves.by_name("BLS12-381")
        forms = call(f"g{degree}_mul", curve, k, generator(curve, degree))
        assert forms[form == "uncompressed"] == encoding
        assert call(f"g{degree}_import", curve, encoding) == forms

    name = f"bls12_381/serialization/g{degree}_{form}.txt"
    run_set(name, list(enumerate(map(bytes.fromhex, read_text(name).split()))), check)


# The EVM's points are ecc99's uncompressed ones without their byte of flags.
def from_evm(point):
    return (b"\0" if any(point) else b"\x40") + point


def evm_add(data):
    data = data.ljust(128, b"\0")
    return call("g1_add", "alt_bn128", from_evm(data[:64]), from_evm(data[64:128]))[1][1:]


def evm_mul(data):
    data = data.ljust(96, b"\0")
    return call("g1_mul", "alt_bn128", data[64:96], from_evm(data[:64]))[1][1:]


def evm_pairing(data):
    points = []
    for at in range(0, len(data), 192):
        points += [from_evm(data[at : at + 64]), from_evm(data[at + 64 : at + 192])]
    is_one = call("pair", "alt_bn128", *points) == bytes(31) + b"\1" + bytes(11 * 32)
    return int(is_one).to_bytes(32, "big")


PRECOMPILES = {"Add": evm_add, "ScalarMul": evm_mul, "Pairing": evm_pairing}


@pytest.mark.parametrize("operation", PRECOMPILES)
def test_alt_bn128(operation):
    def check(case):
        assert PRECOMPILES[operation](bytes.fromhex(case["Input"])).hex() == case["Expected"]

    name = f"alt_bn128/bn256{operation}.json"
    run_set(name, read_json(name), check)
