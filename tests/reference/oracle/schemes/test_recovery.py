"""Recoverable ECDSA against python-ecdsa's arithmetic and its RFC 6979 nonces."""

import hashlib

import pytest
from ecdsa.rfc6979 import generate_k
from support.curves import define, each_weierstrass
from support.driver import Status, call, outcome

# On both, x is often above the order. Each p is 3 mod 4, since the driver gives a defined curve no
# constant for other square roots.
TINY = {
    "prime": {"p": 211, "a": 7, "b": 53, "order": 193, "cofactor": 1},
    "cofactor": {"p": 751, "a": 7, "b": 22, "order": 181, "cofactor": 4},
}
each_size = pytest.mark.parametrize("numbers", TINY.values(), ids=TINY)


def number_of(digest, curve):
    excess = max(0, 8 * len(digest) - curve.n.bit_length())
    return (int.from_bytes(digest, "big") >> excess) % curve.n


def encoded(curve, r, s, recovery_id):
    return curve.scalar_bytes(r) + curve.scalar_bytes(s) + bytes([recovery_id])


def expected_signature(curve, d, digest):
    """None if the first nonce gives no signature."""
    n, k = curve.n, generate_k(curve.n, d, hashlib.sha256, digest)
    r = curve.mul(k, curve.g)[0] % n
    s = (number_of(digest, curve) + r * d) * pow(k, -1, n) % n
    if s > n - s:
        k, s = n - k, n - s
    x, y = curve.mul(k, curve.g)
    return encoded(curve, r, s, y % 2 + 2 * (x // n)) if r and s else None


def sign(curve, d, digest):
    key = curve.scalar_bytes(d)
    return outcome(call, "ecdsa_sign_recoverable", "ECDSA", curve, "SHA256", key, digest)


def recover(curve, digest, signature):
    return outcome(call, "ecdsa_recover", "ECDSA", curve, digest, signature)


def check_signatures(rng, curve, count):
    """Returns the ids that came up."""
    ids = set()
    for _ in range(count):
        d, digest = rng.randrange(1, curve.n), rng.randbytes(32)
        if number_of(digest, curve) and (expected := expected_signature(curve, d, digest)):
            assert sign(curve, d, digest) == expected
            assert recover(curve, digest, expected) == curve.encode(curve.mul(d, curve.g))
            ids.add(expected[-1])
    return ids


@each_weierstrass
def test_signatures_and_their_keys(rng, curve):
    if curve.p.bit_length() > curve.n.bit_length() + 6:
        digest = rng.randbytes(32)
        assert sign(curve, 1, digest) == Status.UNSUPPORTED
        assert recover(curve, digest, encoded(curve, 1, 1, 0)) == Status.UNSUPPORTED
    else:
        assert check_signatures(rng, curve, 1 if curve.h == 1 else 4)


@each_size
def test_a_tiny_curve_signs_with_x_above_the_order(rng, numbers):
    curve = define(numbers)
    assert check_signatures(rng, curve, 300) >= set(range(max(4, 2 * curve.h)))


@each_size
def test_every_r_and_id_on_a_tiny_curve(rng, numbers):
    curve, digest, verdicts = define(numbers), b"\7" * 20, set()
    n, e = curve.n, 7
    for r in range(1, n):
        for recovery_id in range(2 * curve.h + 4):
            x, s = r + recovery_id // 2 * n, rng.randrange(1, n)
            point, expected = curve.solve(x), Status.SIGNATURE
            if x >= curve.p:
                expected = Status.RECOVERY_ID
            elif point and curve.is_in_subgroup(point):
                point = point if point[1] % 2 == recovery_id % 2 else curve.negate(point)
                u, v = -e * pow(r, -1, n) % n, s * pow(r, -1, n) % n
                key = curve.add(curve.mul(u, curve.g), curve.mul(v, point))
                expected = curve.encode(key) if key else expected
            elif point:
                verdicts.add("outside the group")
            assert recover(curve, digest, encoded(curve, r, s, recovery_id)) == expected, (r, s)
    assert bool(verdicts) == (curve.h != 1)
