"""Known pairings, BLS12-381's encodings, and Ethereum's alt_bn128 precompiles."""

import pytest
from generator.models.bls_model import Group
from support import curves
from support.driver import call
from support.vectors import read_json, read_text, run_set


def generator(curve, degree):
    group = Group(curve.listed, degree)
    return group.encode(group.generator)


@pytest.mark.parametrize("name", ["pairing/optimal_ate.json", "pairing/other_families.json"])
def test_pairings(name):
    """A case gives the power of the pairing that fast libraries return as e_fast. Where it has
    none, they return e itself."""

    def multiple(curve, number, case):
        k, point_name = ("a", "P") if number == 1 else ("b", "Q")
        listed, group = case[point_name], Group(curve.listed, number)
        parts = [[listed[axis]] if number == 1 else listed[axis] for axis in "xy"]
        point = tuple(group.field(*(int(part, 16) for part in axis)) for axis in parts)
        forms = call(f"g{number}_mul", curve, int(case[k], 16), generator(curve, number))
        assert forms[1] == group.encode(point, compressed=False)
        if published := case.get(f"{point_name}_compressed"):
            assert forms[0].hex() == published
        return forms[0]

    def check(case):
        curve = curves.by_name(case["curve"])
        numbers = case.get("e_fast") or case["e"]
        expected = b"".join(curve.field_bytes(int(number, 16)) for number in numbers)
        assert call("pair", curve, multiple(curve, 1, case), multiple(curve, 2, case)) == expected
        assert call("gt_import", curve, expected) == ()

    # ecc99 does not have the curve of SAKKE (RFC 6509).
    entries = [entry for entry in read_json(name)["curves"] if entry["curve"] != "SAKKE_P1024"]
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


def test_gt_compression():
    """The file's trace form cannot be decompressed, and ecc99 does not have it."""

    def check(case):
        curve = curves.by_name(case["curve"])

        def encoding(form):
            return b"".join(curve.field_bytes(int(number, 16)) for number in case[form])

        for form in ("torus2", "torus6"):
            assert call("gt_compress", curve, encoding("g"), len(case[form])) == encoding(form)
            assert call("gt_decompress", curve, encoding(form)) == encoding("g")

    name = "pairing/gt_compression.json"
    entries = read_json(name)["curves"]
    run_set(
        name, [{**c, "curve": entry["curve"]} for entry in entries for c in entry["cases"]], check
    )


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
