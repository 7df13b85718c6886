"""Scalars that read every entry of every table, and that give the extreme halves when split by the
endomorphism."""

import itertools

from generator.curves import tables
from generator.models import bls_model
from support import recodings
from support.curves import each_group, each_pairing, each_tuned, each_with_comb
from support.driver import call
from support.values import samples


def check_products(curve, scalars):
    """Checks secret and public multiplication of 3 * G, whose products the model computes quickly
    from G."""
    point = 0, 1, curve.encode(curve.mul(3, curve.g))
    for k in scalars:
        expected = curve.encode(curve.mul(3 * k, curve.g))
        assert call("point_mul", curve, *point, curve.scalar_bytes(k)) == expected, k
        operands = map(curve.scalar_bytes, (0, k))
        assert call("point_mul2_var", curve, *point, *operands) == expected, k


def some(rng, curve, scalars):
    """Untuned curves all run the same generic code, so each gets only a few of the scalars."""
    return scalars if curve.listed.tuned else rng.sample(scalars, 3)


@each_group
def test_every_digit_in_every_window(rng, curve):
    bits = recodings.half_bits(curve)
    odd = [k for width in recodings.SECRET_WINDOWS for k in recodings.every_digit(width, bits)]
    odd += recodings.every_public_digit(5, bits)
    scalars = [recodings.with_half(curve, rng.choice((k, -k))) for k in odd]
    check_products(curve, some(rng, curve, scalars))


@each_with_comb
def test_every_entry_of_the_generator_s_comb(curve):
    bits = curve.n.bit_length()
    budgets = tables.BUDGETS.values() if curve.listed.tuned else [tables.PACKED_BUDGET]
    for comb in {tables.choose_comb(bits, budget) for budget in budgets}:
        for k in recodings.every_comb_entry(comb, bits - 1):
            product = call("point_mul_base", curve, 0, curve.scalar_bytes(k))
            assert product == curve.encode(curve.mul(k, curve.g)), k


@each_tuned
def test_every_entry_of_the_generator_s_odd_multiples(curve):
    widest = max(tables.base_window(curve.listed, size) for size in tables.BUDGETS)
    for digit in range(1, 2 ** (widest - 1), 2):
        k = recodings.with_half(curve, digit)
        operands = 0, 1, curve.encode(curve.g), curve.scalar_bytes(k), curve.scalar_bytes(0)
        assert call("point_mul2_var", curve, *operands) == curve.encode(curve.mul(k, curve.g)), k


# The split returns odd halves. It leaves two small odd halves as they are. It moves any others by
# one or two basis vectors, which makes them as long as halves can be.
NEAR_THE_LATTICE = list(itertools.product(range(-2, 3), repeat=2))


@recodings.each_split
def test_the_shortest_and_the_longest_halves(rng, curve):
    basis = recodings.split_of(curve)
    patterned = samples(rng, 2 ** recodings.half_bits(curve), 24)
    halves = NEAR_THE_LATTICE + [(a | 1, -b | 1) for a, b in zip(patterned, patterned[::-1])]
    check_products(curve, [(a + b * basis.eigenvalue) % curve.n for a, b in halves])


@each_pairing
def test_scalars_at_the_edges_in_g2(curve):
    """Scalars near 0 and n, where a window's last addition can be a doubling, and near the split's
    lattice."""
    group, basis = bls_model.Group(curve.listed, 2), recodings.split_of(curve)

    def times(k, point):
        product = bls_model.multiply(abs(k), point, group.a)
        return product and (product[0], product[1] if k > 0 else -product[1])

    cases = {0: None}
    for k in recodings.last_window_doublings(curve.n):
        cases |= {k: times(k - curve.n, group.generator)}
        cases |= {curve.n - k: times(curve.n - k, group.generator)}
    cases |= {k % curve.n: times(k, group.generator) for k in (1, -1, 2, -2)}
    if basis:
        image = bls_model.multiply(basis.eigenvalue, group.generator)
        for a, b in NEAR_THE_LATTICE + recodings.last_split_window_meetings(basis):
            point = bls_model.add(times(a, group.generator), times(b, image))
            cases[(a + b * basis.eigenvalue) % curve.n] = point
    for k, expected in cases.items():
        product, _ = call("g2_mul", curve, k, group.encode(group.generator))
        assert product == group.encode(expected), k
