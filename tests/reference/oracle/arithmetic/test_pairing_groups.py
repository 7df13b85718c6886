"""Hashing to G1 and G2, and what each group's import lets in, against the model and py_ecc."""

import pytest
from generator.models.bls_model import Group, add, multiply
from py_ecc.optimized_bls12_381 import FQ12
from support.curves import by_name, each_pairing
from support.driver import Status, call, outcome

each_degree = pytest.mark.parametrize("degree", [1, 2])


def any_element(rng, field):
    return field(*(rng.randrange(field.p) for _ in range(field.degree)))


def any_point(rng, group):
    while True:
        if point := group.solve(any_element(rng, group.field)):
            return point


def is_slow(group):
    """Whether the model takes most of a second to hash to the group."""
    return group.field.size.bit_length() > 1500


def both_forms(group, point):
    return group.encode(point), group.encode(point, compressed=False)


def imported(group, point):
    return {
        outcome(call, f"g{group.number}_import", group.curve.name, form)
        for form in both_forms(group, point)
    }


@each_pairing
@each_degree
def test_hashing(rng, curve, degree):
    group = Group(curve.listed, degree)
    for mode in ["NU"] if is_slow(group) else ["RO", "NU"]:  # test_bls.py covers RO too
        message, dst = rng.randbytes(rng.randrange(100)), rng.randbytes(rng.randrange(1, 256))
        expected = both_forms(group, group.hash(message, dst, mode))
        assert call("hash_to_curve", group.suite_id(mode), message, dst) == expected


@pytest.mark.parametrize("name", ["BLS24-479", "B24_P477"])
def test_clearing_by_psi_multiplies_by_h_eff(rng, name):
    """The model, which the other tests trust, takes the library's shortcut on BLS24 and BLS48
    curves. These two have a positive and a negative u."""
    group = Group(by_name(name).listed, 2)
    point = any_point(rng, group)
    assert group.clear_cofactor(point) == multiply(group.h_eff, point)


@each_pairing
@each_degree
def test_exceptional_field_elements(rng, curve, degree):
    """Elements for which a map divides by zero or c0 is zero, and pairs whose points are equal or
    opposite."""
    group = Group(curve.listed, degree)
    zero, u = group.field(0), group.field.basis[-1] * rng.randrange(curve.p)
    poles = []
    if not group.is_standard:
        inverse = group.right_side(group.z).inverse
        poles = [[root] for root in (inverse.sqrt(), (-inverse).sqrt()) if root]
    cases = [[u, -u], *poles, [zero], [u, u]]
    for elements in cases[:2] if is_slow(group) else cases:
        parts = [part for element in elements for part in element.parts]
        uniform = b"".join(part.to_bytes(group.number_size, "big") for part in parts)
        suite = group.suite_id("RO" if len(elements) == 2 else "NU")
        assert call("map_to_group", suite, uniform) == both_forms(group, group.map(elements))


@each_pairing
@each_degree
def test_only_the_subgroup_imports(rng, curve, degree):
    """Points of small order also meet the exceptional sums within the subgroup check."""
    group = Group(curve.listed, degree)
    for point in (None, group.generator, multiply(rng.getrandbits(16), group.generator, group.a)):
        assert imported(group, point) == {both_forms(group, point)}
    if group.cofactor == 1:
        return
    stray = any_point(rng, group)
    outsiders, rest = [stray], group.cofactor
    primes = []
    for prime in range(2, 1000):
        primes += [prime] * (rest % prime == 0)
        while rest % prime == 0:
            rest //= prime
    smooth = multiply(curve.n * rest, stray, group.a)
    for prime in primes:
        others = group.cofactor // rest
        while others % prime == 0:
            others //= prime
        point = multiply(others, smooth, group.a)
        while point is not None:
            outsiders += [point, add(point, group.generator, group.a)]
            point = multiply(prime, point, group.a)
    for point in outsiders:
        assert imported(group, point) == {Status.POINT_SUBGROUP}


@each_pairing
def test_g2_checks_every_part_of_the_equation(rng, curve):
    group = Group(curve.listed, 2)
    for miss in group.field.basis:
        xs = (any_element(rng, group.field) for _ in range(100))
        point = next((x, y) for x in xs if (y := (group.right_side(x) + miss).sqrt()))
        refusal = outcome(call, "g2_import", curve, group.encode(point, compressed=False))
        assert refusal == Status.POINT_NOT_ON_CURVE


def test_gt_refuses_the_rest_of_the_cyclotomic_group(rng):
    curve = by_name("BLS12-381")

    def status(value):
        """py_ecc holds the twelve coefficients of the powers of w, and our i is its w^6 - 1."""
        c = list(map(int, value.coeffs))
        parts = [n % curve.p for k in (0, 2, 4, 1, 3, 5) for n in (c[k] + c[k + 6], c[k + 6])]
        return outcome(call, "gt_import", curve, b"".join(map(curve.field_bytes, parts)))

    p = curve.p
    cyclotomic = FQ12([rng.randrange(p) for _ in range(12)]) ** ((p**6 - 1) * (p**2 + 1))
    assert status(cyclotomic) == Status.POINT_SUBGROUP
    assert status(cyclotomic ** ((p**4 - p**2 + 1) // curve.n)) == ()
