"""Natural numbers against Python's integers."""

import math
import operator

import pytest
from support.driver import Status, ask, call, number, outcome, target
from support.values import edges, pairs, patterned, samples

BITS = number("nn_bits")
LIMIT = 2**BITS
MODULUS_BITS = sorted({2, 15, 16, 17, 32, 33, 63, 64, 65, 128, 191, BITS // 2, BITS - 1, BITS})


def compute(name, *operands, then=()):
    return outcome(number, name, target(*operands), *operands, *then)


def fitting(value):
    return value if 0 <= value < LIMIT else Status.OVERFLOW


def moduli(rng, bits):
    top = 2 ** (bits - 1)
    return [top, top + 1, 2 * top - 1, 2 * top - 2, top | patterned(rng, bits) | 1] + [
        top | rng.getrandbits(bits) & ~1 | parity for parity in (0, 1)
    ]


@pytest.mark.parametrize(
    ("name", "model"),
    [
        ("nn_add", operator.add),
        ("nn_sub", operator.sub),
        ("nn_mul", operator.mul),
        ("nn_mul_var", operator.mul),
        ("nn_and", operator.and_),
        ("nn_or", operator.or_),
        ("nn_xor", operator.xor),
    ],
)
def test_binary_operation(rng, name, model):
    for a, b in pairs(rng, LIMIT, 200) + pairs(rng, 2 ** (BITS // 2), 200):
        assert compute(name, a, b) == fitting(model(a, b)), (a, b)


@pytest.mark.parametrize("name", ["add", "sub", "mul"])
def test_operation_with_a_machine_integer(rng, name):
    for a in edges(LIMIT) + samples(rng, LIMIT, 10):
        for b in (0, 1, 2**32, 2**64 - 1, rng.getrandbits(64)):
            expected = fitting(getattr(operator, name)(a, b))
            assert compute(f"nn_{name}_word", a, then=[b]) == expected, (a, b)


def test_results_on_each_side_of_the_capacity(rng):
    for a in samples(rng, LIMIT, 100):
        assert compute("nn_add", a, LIMIT - 1 - a) == LIMIT - 1
        if a > 1:
            assert compute("nn_add", a, LIMIT - a) == Status.OVERFLOW
            assert compute("nn_mul", a, (LIMIT - 1) // a) == (LIMIT - 1) // a * a
            assert compute("nn_mul", a, (LIMIT - 1) // a + 1) == Status.OVERFLOW


def test_compare(rng):
    close = [(a, a ^ 2 ** rng.randrange(BITS)) for a in samples(rng, LIMIT, 200)]
    for a, b in pairs(rng, LIMIT, 100) + close:
        assert ask("nn_compare", a, b) == ["<" if a < b else ">" if a > b else "="], (a, b)


def test_length_and_zero(rng):
    for a in edges(LIMIT) + samples(rng, LIMIT, 50) + [2**i for i in range(BITS)]:
        assert number("nn_bit_length", a) == a.bit_length()
        assert number("nn_is_zero", a) == (a == 0)


def test_shifts_and_bits(rng):
    counts = [0, 1, 15, 16, 17, 31, 32, 33, 63, 64, 65, BITS - 64, BITS - 1, BITS, BITS + 1, 65536]
    for a in edges(LIMIT) + samples(rng, LIMIT, 20):
        room = BITS - a.bit_length()
        for count in [*counts, room, room + 1, rng.randrange(BITS)]:
            assert compute("nn_shift_right", a, then=[count]) == a >> count, (a, count)
            assert compute("nn_shift_left", a, then=[count]) == fitting(a << count), (a, count)
            assert number("nn_get_bit", a, count) == a >> count & 1
            for bit in (0, 1) if count < BITS else (1,):
                expected = fitting(a & ~(1 << count) | bit << count)
                assert outcome(number, "nn_set_bit", a, count, bit) == expected, (a, count)


def test_bytes_in_and_out(rng):
    for a in edges(LIMIT) + samples(rng, LIMIT, 50):
        size = (a.bit_length() + 7) // 8
        for width in (size, size + 1, BITS // 8 + 9):
            padded = a.to_bytes(width, "big")
            assert call("nn_export", padded, width) == padded
        if size:
            assert outcome(call, "nn_export", a, size - 1) == Status.BUFFER
    for too_large in (LIMIT, 2 * LIMIT - 1, LIMIT << 200):
        assert outcome(call, "nn_is_zero", too_large) == Status.OVERFLOW


@pytest.mark.parametrize("bits", MODULUS_BITS)
def test_modular_sums_and_products(rng, bits):
    for m in moduli(rng, bits):
        cases = [(m - 1, m - 1), (m, 1), (LIMIT - 1, LIMIT - 1), *rng.sample(pairs(rng, m, 99), 8)]
        for a, b in cases:
            results = {"add": a + b, "sub": a - b, "mul": a * b, "mul_var": a * b}
            for name, result in results.items():
                assert compute(f"nn_mod_{name}", a, b, m) == result % m, (name, a, b, m)


@pytest.mark.parametrize("bits", MODULUS_BITS)
def test_mod_pow(rng, bits):
    cases = [
        (base, exponent, m)
        for m in moduli(rng, bits)
        for base, exponent in [
            (0, 0),
            (m - 1, m - 1),
            (LIMIT - 1, 3),
            (patterned(rng, bits), rng.getrandbits(min(bits + 70, BITS))),
        ]
    ]
    # The time grows with the cube of the size, so large sizes get one odd and one even modulus.
    for base, exponent, m in cases if bits < 300 else (cases[-5], cases[-1], cases[9]):
        assert compute("nn_mod_pow", base, exponent, m) == pow(base, exponent, m)


@pytest.mark.parametrize("bits", MODULUS_BITS)
def test_mod_invert(rng, bits):
    for m in moduli(rng, bits):
        for a in (0, 1, 2, m - 1, m, LIMIT - 1, *samples(rng, m, 4)):
            expected = pow(a, -1, m) if math.gcd(a, m) == 1 else Status.NOT_INVERTIBLE
            assert compute("nn_mod_invert", a, m) == expected, (a, m)


@pytest.mark.parametrize(("m", "expected"), [(0, Status.DIVIDE_BY_ZERO), (1, 0)])
def test_least_moduli(m, expected):
    for a in (0, 1, 5):
        for name in ("add", "sub", "mul", "mul_var"):
            assert compute(f"nn_mod_{name}", a, 3, m) == expected
        assert compute("nn_mod_pow", 3, a, m) == expected
        assert compute("nn_mod_invert", a, m) == expected
