"""The group of each curve, against the models of support/curves.py."""

import itertools

from support.curves import each_curve, each_group
from support.driver import Status, call, number, outcome, target
from support.values import edges, samples


def terms(curve, *points):
    """The driver's arguments for the sum of these points, which the library then adds up."""
    finite = [curve.encode(point) for point in points if point is not None]
    return [len(finite), *finite]


def forms(curve, point, other):
    """Two forms of one point: affine as imported, and projective as an addition leaves it."""
    return [terms(curve, point), terms(curve, curve.add(point, other), curve.negate(other))]


def compute(name, curve, operands, *scalars):
    words = itertools.chain(*operands, map(curve.scalar_bytes, scalars))
    return call(name, curve, target(*operands), *words)


def random_point(rng, curve):
    return curve.mul(rng.randrange(1, curve.n), curve.g)


def hard_scalars(rng, n):
    """Edges, the ends of the range where a window's digits run out, and repeated digits."""
    ends = [k % n for i in (4, 7, 8, 15, 16, 17, 30, 31, 32, 33, 34) for k in (i, -i)]
    bits = n.bit_length() - 1
    repeated = [
        int(digit * bits, 2) % 2**bits for digit in ("10", "1000", "0111", "10000", "01111")
    ]
    return edges(n) + ends + repeated + samples(rng, n, 12)


@each_group
def test_parameters(curve):
    *numbers, generator = call("curve_parameters", curve)
    expected = [curve.p, curve.n, curve.field_size, curve.order_size]
    assert [int.from_bytes(value, "big") for value in numbers] == expected
    assert generator == curve.encode(curve.g)


@each_curve
def test_coefficients_and_cofactor(curve):
    numbers = [int.from_bytes(value, "big") for value in call("curve_equation", curve)]
    assert numbers == [curve.a, curve.b, curve.h]


@each_group
def test_group_law(rng, curve):
    point, other = random_point(rng, curve), random_point(rng, curve)
    points = [None, curve.g, point, curve.negate(point), curve.add(point, point)]
    cases = [(point, form) for point in points for form in forms(curve, point, other)]
    for a, form in cases:
        assert compute("point_negate", curve, [form]) == curve.encode(curve.negate(a))
        assert compute("point_double", curve, [form]) == curve.encode(curve.add(a, a))
    for (a, form_a), (b, form_b) in itertools.product(cases, repeat=2):
        assert compute("point_add", curve, [form_a, form_b]) == curve.encode(curve.add(a, b))
        assert number("point_equal", curve, *form_a, *form_b) == (a == b)


@each_group
def test_multiply(rng, curve):
    # Knowing the point's logarithm lets the model use its quick table for the generator.
    logarithm = rng.randrange(1, curve.n)
    point_forms = forms(curve, curve.mul(logarithm, curve.g), curve.g)
    for k in hard_scalars(rng, curve.n):
        assert compute("point_mul_base", curve, [], k) == curve.encode(curve.mul(k, curve.g)), k
        expected = curve.encode(curve.mul(k * logarithm, curve.g))
        assert compute("point_mul", curve, [rng.choice(point_forms)], k) == expected, k
    for infinity in forms(curve, None, curve.g):
        assert compute("point_mul", curve, [infinity], logarithm) == curve.encode(None)


@each_group
def test_double_multiply(rng, curve):
    """Small multiples of the generator make the two halves meet as equal or opposite points."""
    n = curve.n
    for logarithm in (0, 1, 2, n - 1, rng.randrange(n)):
        point_forms = forms(curve, curve.mul(logarithm, curve.g), curve.g)
        v, hard = rng.randrange(n), rng.sample(hard_scalars(rng, n), 4)
        cases = [(0, 0), (0, v), (v, 0), (1, 1), (v, v), hard[:2], hard[2:]]
        for u, w in [*cases, (v * logarithm % n, v), (-v * logarithm % n, v)]:
            expected = curve.encode(curve.mul(u + w * logarithm, curve.g))
            got = compute("point_mul2_var", curve, [rng.choice(point_forms)], u, w)
            assert got == expected, (logarithm, u, w)


@each_group
def test_points_with_hard_coordinates(rng, curve):
    """Decompression, validation and arithmetic, from each coordinate that breaks carries."""
    for kept in edges(curve.p) + samples(rng, curve.p, 8):
        point = curve.solve(kept)
        if point is None:
            refusal = outcome(call, "point_decompress", curve, b"\2" + curve.field_bytes(kept))
            assert refusal == Status.POINT_NOT_ON_CURVE, kept
            continue
        point = rng.choice((point, curve.negate(point)))
        full, compressed = curve.encode(point), curve.compress(point)
        is_neutral = point == (0, 1) and curve.add(point, None) is None
        if is_neutral or not curve.is_in_subgroup(point):
            expected = Status.POINT_INFINITY if is_neutral else Status.POINT_SUBGROUP
            assert outcome(call, "point_compress", curve, full) == expected, kept
            assert outcome(call, "point_decompress", curve, compressed) == expected, kept
            continue
        assert call("point_decompress", curve, compressed) == full
        assert call("point_compress", curve, full) == compressed
        assert call("point_compress", curve, full[1:]) == compressed
        k = rng.getrandbits(20)
        got = compute("point_mul", curve, [terms(curve, point)], k)
        assert got == curve.encode(curve.mul(k, point)), (kept, k)


@each_group
def test_coordinates_must_be_reduced_and_on_the_curve(rng, curve):
    x, y = random_point(rng, curve)
    limit = 256**curve.field_size
    for unreduced in [(x + curve.p, y), (x, y + curve.p), (curve.p, y), (x, limit - 1)]:
        if max(unreduced) < limit:
            refusal = outcome(call, "point_compress", curve, curve.encode(unreduced))
            assert refusal == Status.POINT_RANGE
    for bit in range(0, curve.p.bit_length() - 1, 13):
        refusal = outcome(call, "point_compress", curve, curve.encode((x, (y ^ 2**bit) % curve.p)))
        assert refusal == Status.POINT_NOT_ON_CURVE
