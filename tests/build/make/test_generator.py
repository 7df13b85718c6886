"""What the generator must refuse, and must never write."""

import dataclasses
import hashlib
import re
from fractions import Fraction
from pathlib import Path

import pytest
from generator import hashes, schemes
from generator.curves import curve_list, lattice, pairing
from generator.emit import c_text, tree
from generator.fields import full_limbs, layout_choice, products, strips
from generator.fields.full_layout import FullLayout
from generator.fields.interval import Interval
from generator.fields.kernel import BoundError, Kernel
from generator.fields.word_kernel import WordKernel
from generator.models.hash_models import HASHES
from support.project import ROOT

CURVES = {curve.name: curve for curve in tree.load_curves(ROOT)}
P256 = CURVES["secp256r1"]


@pytest.mark.parametrize(
    ("limb_bits", "change", "cause"),
    [
        (32, {"centred": False}, "can reach"),
        (32, {"roomy": True}, "can reach"),
        (32, {"radix": 30}, "can reach"),
        (32, {"span": Fraction(1, 2)}, "the result"),
        (64, {"radix": 52}, "the result"),
        (64, {"radix": 61}, "can reach"),
        (64, {"radix": 63}, "do not suit"),
    ],
)
def test_a_layout_that_can_overflow(limb_bits, change, cause):
    layout = layout_choice.choose_layout(P256.p, limb_bits)
    with pytest.raises(BoundError, match=cause):
        products.kernels(dataclasses.replace(layout, **change))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"cramped": False}, "a column"),
        ({"centred": False}, "beyond 0x8000$"),  # six times 2^13 needs more than 16 bits
        ({"span": Fraction(1, 2)}, "the result"),
    ],
)
def test_short_limbs_that_can_overflow(change, cause):
    layout = layout_choice.choose_layout(P256.p, 32, short=True)
    assert (layout.limbs, layout.radix) == (20, 13)
    with pytest.raises(BoundError, match=cause):
        products.kernels(dataclasses.replace(layout, **change))


def test_a_reduction_in_strips_bounds_what_every_strip_adds():
    """The middle column has room for any one product of q * p, but not for all of them."""
    layout = layout_choice.choose_layout(CURVES["brainpoolP384r1"].p, 32)
    assert layout.reduced_in_strips
    kernel = Kernel(layout)
    nearly_full = Interval.within(kernel.column_range.high - 2 ** (2 * layout.radix - 1))
    columns = [Interval.exactly(0)] * (2 * layout.limbs - 1)
    strips.reduce_columns(kernel, columns)
    columns[layout.limbs] = nearly_full
    with pytest.raises(BoundError, match="a column"):
        strips.reduce_columns(Kernel(layout), columns)


@pytest.mark.parametrize(
    ("layout", "cause"),
    [
        (FullLayout(P256.p, 64, tower=True), "one subtraction"),  # two products can reach 2p^2
        (FullLayout(2**256 - 2**200 - 1, 64, folded=True), "addend|wider|one subtraction"),
    ],
)
def test_full_limbs_that_cannot_be_reduced(layout, cause):
    with pytest.raises(BoundError, match=cause):
        full_limbs.kernels(layout)


def test_a_sum_on_full_limbs_keeps_its_carry_unless_that_is_zero():
    kernel = WordKernel(64)
    half = kernel.operand("a", 2**127 - 1)
    assert len(kernel.add(half, half).words) == 2
    assert len(kernel.add(half, kernel.operand("b", 2**127 + 1)).words) == 3
    with pytest.raises(BoundError, match="the result"):
        kernel.store(kernel.add(half, half), 2**127)


def test_no_unsigned_literal_is_negated():
    """By C99 6.4.4.1 these are unsigned where int or long has 16, 32 or 64 bits."""
    negated = re.compile(r"-0x[89a-f](?:[0-9a-f]{3}|[0-9a-f]{7}|[0-9a-f]{15})\b")
    sources = list(ROOT.glob("src/*/generated/*"))
    assert sources
    assert [path.name for path in sources if negated.search(path.read_text())] == []


@pytest.mark.parametrize("change", [{"name": "SECP-256_R1"}, {"aliases": ("p_256",)}])
def test_names_that_differ_in_case_or_separators(change):
    other = dataclasses.replace(CURVES["secp384r1"], **change)
    with pytest.raises(curve_list.GeneratorError, match="are equal once"):
        curve_list.check_names([P256, other])


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("secp256r1", {"order": 127}),
        ("edwards25519", {"b": 4}),
        ("edwards25519", {"a": 4}),
        ("edwards448", {"a": CURVES["edwards448"].p - 1}),
        ("curve25519", {"b": 2}),
    ],
)
def test_a_curve_that_the_formulas_do_not_cover(name, change):
    with pytest.raises(curve_list.GeneratorError, match=name):
        curve_list.check_formulas_apply(dataclasses.replace(CURVES[name], **change))


@pytest.mark.parametrize("fault", [OSError, KeyboardInterrupt])
@pytest.mark.parametrize("failing_step", range(6))
def test_a_failure_halfway_changes_nothing(tmp_path, monkeypatch, failing_step, fault):
    before = {"changed": "old", "removed": "old"}
    for name, text in before.items():
        (tmp_path / name).write_text(text)
    steps = iter(range(100))

    def failing(real):
        def step(*arguments):
            if next(steps) == failing_step:
                raise fault
            return real(*arguments)

        return step

    for method in ("write_bytes", "rename"):
        monkeypatch.setattr(Path, method, failing(getattr(Path, method)))
    with pytest.raises(fault):
        tree.apply(tmp_path, {"added": "new", "changed": "new", "removed": None})
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == before


def test_only_the_generators_own_files_are_removed(tmp_path):
    folder = tmp_path / tree.FOLDERS[0]
    (folder / "drafts").mkdir(parents=True)
    generated = c_text.source("A curve that is gone.", []).encode()
    files = {"gone.h": generated, "gone.h.orig": generated, "mine.h": b"int x;", ".swp": b"\xff"}
    for name, data in files.items():
        (folder / name).write_bytes(data)
    assert tree.changes(tmp_path, {}) == {f"{tree.FOLDERS[0]}/gone.h": None}


def test_a_hash_that_hashlib_lists_and_refuses(monkeypatch):
    def refuse(name, data):
        raise ValueError(f"unsupported hash type {name}")

    monkeypatch.setattr(hashlib, "new", refuse)
    with pytest.raises(curve_list.GeneratorError, match="whose hashlib has sha512"):
        HASHES["sha512"]()


@pytest.mark.parametrize(
    ("name", "change", "complaint"),
    [
        ("BLS24-479", {"u": "0x100020011ff81"}, "u does not give this curve"),
        ("BLS24-479", {"twist": "D"}, "off the twist"),
        ("BLS24-479", {"family": "BLS48"}, "does not suit the family"),
        ("BN_P254", {"xi": 17}, "xi must be below"),
        ("KSS_P508", {"tower": [{"degree": 3, "equals": ["0x3"]}]}, "no arithmetic for the tower"),
    ],
)
def test_a_pairing_must_suit_the_templates(name, change, complaint):
    curve = CURVES[name]
    assert pairing.of(curve)
    with pytest.raises(curve_list.GeneratorError, match=complaint):
        pairing.of(dataclasses.replace(curve, pairing=curve.pairing | change))


def test_only_a_pairing_over_fp2_may_be_tuned():
    with pytest.raises(curve_list.GeneratorError, match="only k = 12"):
        pairing.of(dataclasses.replace(CURVES["BLS24-479"], tuned=True))


def test_the_split_is_proved_for_the_windows_in_use():
    backend = (ROOT / "src/curves/template/backend.h").read_text()
    widths = re.search(r"#define SECRET_WINDOW \(.* \? (\d) : (\d)\)", backend).groups()
    assert set(map(int, widths)) == set(lattice.WINDOWS)


@pytest.mark.parametrize(
    ("nonce_id", "complaint"),
    [
        ((6, 0), "has the nonce id of ECGDSA"),
        ((7, 1), "has the nonce id of ECRDSA_ISO"),
        ((0, 0), "needs a nonce id"),
        ((256, 0), "needs a nonce id"),
    ],
)
def test_no_two_schemes_share_a_nonce(nonce_id, complaint):
    schemes.check([*schemes.SCHEMES, schemes.Scheme("Twin", "twin", nonce_id=(21, 0))])
    with pytest.raises(curve_list.GeneratorError, match=complaint):
        schemes.check([*schemes.SCHEMES, schemes.Scheme("Twin", "twin", nonce_id=nonce_id)])


@pytest.mark.parametrize(
    ("traits", "complaint"),
    [
        ({"default_on_curves": ("edwards25519",)}, "edwards25519 has two default schemes"),
        ({"is_general_default": True}, "each need one general default"),
    ],
)
def test_a_curve_has_one_default_scheme(traits, complaint):
    twin = schemes.Scheme("Twin", "twin", tool=schemes.ToolTraits(**traits))
    with pytest.raises(curve_list.GeneratorError, match=complaint):
        schemes.check([*schemes.SCHEMES, twin])


@pytest.mark.parametrize(("digest_size", "block_size"), [(32, 128), (48, 64)])
def test_a_hash_must_fit_its_state(digest_size, block_size):
    hashes.check([hashes.Hash("TWIN", "sha512", digest_size, block_size)])
    with pytest.raises(curve_list.GeneratorError, match="needs room"):
        hashes.check([hashes.Hash("TWIN", "twin", digest_size, block_size)])
