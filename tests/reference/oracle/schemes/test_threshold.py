"""Sharings against Python's integers, and threshold signatures against blst (through blspy)."""

import itertools
import math

import blspy
import pytest
from py_ecc.optimized_bls12_381 import curve_order as n
from support.bls import Bls
from support.driver import Status

BLST = {"BASIC": blspy.BasicSchemeMPL, "POP": blspy.PopSchemeMPL}


def key_bytes(number):
    return (number % n).to_bytes(32, "big")


def blst_key(number):
    return blspy.PrivateKey.from_bytes(key_bytes(number))


def coefficients_through(points):
    """The polynomial through these values, lowest coefficient first, by Lagrange's formula."""
    total = [0] * len(points)
    for x, y in points.items():
        others = [m for m in points if m != x]
        basis = [y * pow(math.prod(x - m for m in others), -1, n)]
        for m in others:
            basis = [low - m * high for low, high in zip([0, *basis], [*basis, 0])]
        total = [(a + b) % n for a, b in zip(total, basis)]
    return total


@pytest.mark.parametrize(("threshold", "count"), [(2, 2), (3, 5), (9, 12)])
@pytest.mark.parametrize("kind", BLST)
def test_a_sharing_signs_as_blst_does_with_the_whole_key(rng, kind, threshold, count):
    bls, secret, message = Bls(f"BLS_MINPK_{kind}"), rng.randrange(1, n), rng.randbytes(50)
    shares, commitments = bls.split(key_bytes(secret), threshold, count)
    numbers = {x: int.from_bytes(share, "big") for x, share in shares.items()}
    print("shares:", numbers)

    polynomial = coefficients_through(numbers)
    assert polynomial[0] == secret and not any(polynomial[threshold:])
    assert len(set(polynomial[:threshold]) - {0}) == threshold
    assert commitments == tuple(bytes(blst_key(a).get_g1()) for a in polynomial[:threshold])

    partials = {x: bytes(BLST[kind].sign(blst_key(y), message)) for x, y in numbers.items()}
    whole = bytes(BLST[kind].sign(blst_key(secret), message))
    for size in (threshold - 1, threshold, count):
        chosen = {x: partials[x] for x in rng.sample(sorted(partials), size)}
        assert (bls.combine(chosen) == whole) == (size >= threshold)


def test_indexes_of_32_bits(rng):
    bls, polynomial = Bls("BLS_MINPK_BASIC"), [rng.randrange(1, n) for _ in range(3)]
    commitments = [bytes(blst_key(a).get_g1()) for a in polynomial]
    indexes = (1, 0x10001, 0x80000001, 0xFFFFFFFF)
    shares = {x: sum(a * x**j for j, a in enumerate(polynomial)) for x in indexes}
    partials = {x: bytes(BLST["BASIC"].sign(blst_key(y), b"m")) for x, y in shares.items()}
    whole = bytes(BLST["BASIC"].sign(blst_key(polynomial[0]), b"m"))
    for x, y in shares.items():
        assert bls.check_share(key_bytes(y), x, commitments) == ()
        assert bls.check_share(key_bytes(-y), x, commitments) == Status.SHARE
    for chosen in itertools.combinations(partials.items(), 3):
        assert bls.combine(dict(chosen)) == whole


def test_a_share_of_zero_has_no_public_key():
    commitments = [bytes(blst_key(a).get_g1()) for a in (-6, 3)]
    assert Bls("BLS_MINPK_BASIC").check_share(key_bytes(1), 2, commitments) == Status.POINT_INFINITY
