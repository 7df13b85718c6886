"""Division and greatest common divisors against Python's integers, on their hardest operands."""

import itertools
import math

import pytest
from support.driver import Status, ask, number, outcome, target
from support.values import WORD_SIZES, edges, pairs, patterned, samples

BITS = number("nn_bits")
LIMIT = 2**BITS

each_division = pytest.mark.parametrize("name", ["nn_divide", "nn_divide_var"])


def numbers(*request):
    answer = outcome(ask, *request)
    return answer if isinstance(answer, Status) else tuple(int(word, 16) for word in answer)


def check_divisions(rng, name, cases):
    for a, b in cases:
        quotient_target, remainder_target = rng.sample(range(3), 2)
        expected = divmod(a, b) if b else Status.DIVIDE_BY_ZERO
        assert numbers(name, quotient_target, a, b, remainder_target) == expected, (a, b)


@each_division
def test_divide(rng, name):
    cases = pairs(rng, LIMIT, 100)
    for b in samples(rng, 2 ** (BITS // 2), 40):
        quotient = patterned(rng, BITS // 2)
        cases += [(quotient * b + remainder, b) for remainder in (0, max(b - 1, 0))]
    check_divisions(rng, name, cases)


def estimate_error(a, b, base):
    """By how much Knuth's estimate of the digit a // b is too large, and whether it was capped."""
    estimate = a // base // (b // base)
    return min(estimate, base - 1) - a // b, estimate >= base


@each_division
@pytest.mark.parametrize("word", WORD_SIZES)
def test_every_error_of_a_digit_s_estimate(rng, name, word):
    base = 2**word
    half = base // 2
    cases = [
        (digit * b + remainder, b)
        for top, low in itertools.product((half, half + 1, base - 1), (0, 1, half, base - 1))
        for b in [top * base + low]
        for digit in (0, 1, half, base - 4, base - 3, base - 2, base - 1)
        for remainder in (0, b - 1)
    ]
    errors = {estimate_error(a, b, base) for a, b in cases}
    assert errors >= {(0, False), (1, False), (2, False), (0, True), (1, True)}

    # The same step with more digits after it, and with a divisor that must be shifted first.
    cases += [(a * base**2 + patterned(rng, 2 * word), b) for a, b in cases]
    cases += [(a >> 1, b >> 1) for a, b in cases[::3]]
    check_divisions(rng, name, cases)


@pytest.mark.parametrize("word", WORD_SIZES)
def test_divisors_whose_reciprocal_is_hard_to_round(rng, word):
    """A digit shows an error in the reciprocal most when the dividend is near its largest."""
    base = 2**word
    divisors = [base // 2 + step for step in range(40)] + [base - 1 - step for step in range(40)]
    divisors += [base // 2 + patterned(rng, word - 1) for _ in range(40)]
    divisors += [base // 2 + rng.getrandbits(word - 1) for _ in range(120)]
    cases = [
        (b * (base**3 - 1 - rng.getrandbits(word // 2)) + remainder, b)
        for b in divisors
        for remainder in (0, b - 1)
    ]
    check_divisions(rng, "nn_divide_var", cases)


def test_divide_by_a_machine_integer(rng):
    for a, b in itertools.product([0, LIMIT - 1, *samples(rng, LIMIT, 8)], edges(2**64)):
        expected = divmod(a, b) if b else Status.DIVIDE_BY_ZERO
        assert numbers("nn_divide_word", target(b), a, b) == expected, (a, b)


def with_quotients(quotients, gcd):
    """The longest pair that fits, on which Euclid's algorithm ends with these quotients."""
    a, b = gcd, 0
    for quotient in quotients:
        if quotient * a + b >= LIMIT:
            break
        a, b = quotient * a + b, a
    return a, b


def hard_gcds(rng):
    cases = list(itertools.product(range(8), repeat=2)) + rng.sample(pairs(rng, LIMIT, 60), 150)
    cases.append(with_quotients(itertools.repeat(1), 1))  # Fibonacci numbers take the most steps
    for word in WORD_SIZES:
        # Lehmer's steps give way to a division at a quotient of about half a word.
        sizes = [1, 1, 2, *(2**bits + step for bits in (word // 2, word) for step in (-1, 0, 1))]
        for count in (2, 3, 5, 9, 40):
            for gcd in (1, 2**word, patterned(rng, 3 * word) + 1):
                cases.append(with_quotients(rng.choices(sizes, k=count), gcd))
        cases += rng.sample(pairs(rng, 2**word + 2, 20), 30) + pairs(rng, 4**word, 20)[-20:]
    for a in samples(rng, 2 ** (BITS // 2), 16):
        cases += [(a, a), (a + 1, a), (a * patterned(rng, BITS // 2), a)]
    return cases + [(b, a) for a, b in cases]


def least_solution(a, b):
    gcd = math.gcd(a, b)
    if b == 0:
        return gcd, 1, 0
    u = pow(a // gcd, -1, b // gcd) or 1
    return gcd, u, (u * a - gcd) // b


def test_gcd_and_extended_gcd(rng):
    for a, b in hard_gcds(rng):
        assert number("nn_gcd_var", target(a, b), a, b) == math.gcd(a, b), (a, b)
        gcd_target, u_target, v_target = rng.sample(range(4), 3)
        answer = numbers("nn_extended_gcd_var", gcd_target, a, b, u_target, v_target)
        assert answer == (least_solution(a, b) if a else Status.DIVIDE_BY_ZERO), (a, b)
