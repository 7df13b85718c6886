"""The real group laws and multiplications, through every point and scalar of tiny curves.

Each test also checks how many cases walk.c went through.
"""

import itertools
import shlex
import subprocess

import pytest
import tiny_curves
from generator.curves import lattice
from support.project import BUILD, ROOT
from tiny_curves import LADDERS, SMALL, SPLIT, THOROUGH


def each(curves):
    return pytest.mark.parametrize("tiny", curves, ids=str)


@pytest.fixture(scope="module")
def walker(tmp_path_factory):
    """The layers up to the curves, with the tiny curves' generated files hiding the real ones."""
    overlay = tmp_path_factory.mktemp("overlay")
    generated = {overlay / path: text for path, text in tiny_curves.sources().items()}
    for path, text in generated.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)

    sources = [*ROOT.glob("tests/reference/tiny/*.c")]
    for layer in (
        "external_deps",
        "words",
        "nn",
        "fp",
        "curves",
        "curves/generic",
        "curves/secret",
    ):
        sources += ROOT.glob(f"src/{layer}/*.c")
        sources += (path for path in generated if path.match(f"src/{layer}/generated/*.c"))
    command = shlex.split((BUILD / "compile.flags").read_text())
    first_folder = next(i for i, word in enumerate(command) if word.startswith("-I"))
    command[first_folder:first_folder] = [f"-I{overlay}/include", f"-I{overlay}/src"]
    command.append("-DECC99_WITH_SECP256K1")  # no curve here, but BIP-340 brings the batches
    subprocess.run([*command, *sorted(sources), "-o", overlay / "walk"], cwd=ROOT, check=True)
    return overlay / "walk"


@pytest.fixture
def walk(walker, tiny):
    def count_cases(job, stride=1, group=tiny.group):
        command = [walker, str(tiny), job, str(stride)]
        result = subprocess.run(command, input=group.text, capture_output=True, text=True)
        assert result.returncode == 0, result.stdout + result.stderr
        return int(result.stdout)

    return count_cases


@each(SMALL)
def test_every_sum(walk, tiny):
    assert walk("sums") == len(tiny.group.table) ** 2


@each(SMALL)
def test_every_encoding(walk, tiny):
    assert walk("imports") == (tiny.p + 2) ** 2 + 2 * (tiny.p + 2)


@each(SMALL)
def test_every_secret_scalar_by_every_point(walk, tiny):
    assert walk("secret_products") == (tiny.group.order - 1) ** 2


@each(SMALL)
def test_every_multiple_of_the_generator(walk, tiny):
    assert walk("generator_products") == tiny.group.order - 1


@each(SMALL)
def test_every_pair_of_public_scalars(walk, tiny):
    n = tiny.group.order
    stride = 1 if THOROUGH else n - 2  # G and -G, whose sums meet most often
    assert walk("public_sums_of_all_scalars", stride) == n * n * len(range(1, n, stride))


@each(SMALL)
def test_public_halves_that_meet(walk, tiny):
    n, stride = tiny.group.order, 1 if THOROUGH else 7  # odd, to reach every coset
    points = len(tiny.group.table) if tiny.form == "edwards" else n - 1
    assert walk("public_sums_that_meet", stride) == 2 * n * len(range(0, points, stride))


PRIME_ORDER = [tiny for tiny in SMALL if len(tiny.group.table) == tiny.group.order]


@each(PRIME_ORDER)
def test_every_sum_against_every_r(walk, tiny):
    assert walk("x_comparisons") == tiny.group.order**2


def test_the_comparisons_meet_an_x_above_the_order_and_an_r_above_the_prime():
    assert any(xy[0] >= tiny.group.order for tiny in PRIME_ORDER for xy in tiny.group.table[1:])
    assert any(tiny.group.order > tiny.p + 1 for tiny in PRIME_ORDER)


@each(SMALL)
def test_every_pair_of_scalars_with_a_prepared_key(walk, tiny):
    n = tiny.group.order

    def has_no_infinite_entry(teeth):
        spacing = -(-n.bit_length() // teeth)
        signed = ((1 << t * spacing, -1 << t * spacing) for t in range(teeth))
        return all(sum(terms) % n for terms in itertools.product(*signed))

    assert walk("prepared_sums") == n * n * sum(map(has_no_infinite_entry, range(5, 9))) > 0


@each(SMALL)
def test_every_scalar_by_every_point_in_a_batch(walk, tiny):
    assert walk("batch_sums") == tiny.group.order * (tiny.group.order - 1)


@each(SPLIT)
def test_every_split_scalar(walk, tiny):
    """The group is cyclic, so which sums are exceptional depends on the scalar alone."""
    n = tiny.group.order
    assert lattice.of(tiny.listed) is not None
    assert walk("secret_products", n) == walk("generator_products") == n - 1
    assert walk("public_sums_that_meet", n) == 2 * n


@each(LADDERS)
def test_every_ladder_on_the_curve_and_its_twist(walk, tiny):
    limit = 2 ** tiny.p.bit_length()
    on_both = {xy[0] for xy in tiny.group.table[1:]} & {xy[0] for xy in tiny.twist.table[1:]}
    spellings = limit + sum(x % tiny.p in on_both for x in range(limit))
    assert walk("ladders") + walk("ladders", group=tiny.twist) == spellings * limit // 2
