"""The manual's names and links lead somewhere, and its table of curves is current."""

import re

import pytest
from support.manual import PAGES, text_of
from support.parameters import BUILT_IN
from support.project import ROOT

# Names in the manual that the sources lack, because the reader, CMake or the single-file build
# defines them.
MADE_UP = re.compile("ecc99_(wtls9|FAMILY_|scheme_name)|ECC99_(WITH_NAME|OWN_|CURVES|HASHES)")
CURVE_HEADING = "| Name | Aliases | Bits of p, n | Form | Marks |\n|---|---|---|---|---|\n"

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@pytest.fixture(scope="module")
def identifiers():
    paths = [path for top in ("include", "src", "scripts") for path in (ROOT / top).rglob("*.*")]
    text = "".join(path.read_text() for path in paths if path.suffix != ".pyc")
    return set(re.findall(r"\w+", text))


@each_page
def test_every_name_exists(page, identifiers):
    names = set(re.findall(r"\b(?:ecc99|ECC99)_\w*[A-Za-z0-9]\b", page.read_text()))
    assert {name for name in names - identifiers if not MADE_UP.match(name)} == set()


@each_page
def test_every_link_leads_somewhere(page):
    for name, anchor in re.findall(r"\]\(([^):#]*)(?:#([^)]+))?\)", page.read_text()):
        target = page.parent / name if name else page
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            slugs = [re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings]
            assert anchor in slugs, f"{name}#{anchor}"


def test_the_readme_lists_every_page():
    readme = text_of("README.md")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def row(curve):
    marks = {
        "default": curve.default,
        "tuned": curve.tuned,
        "cofactor": curve.cofactor != 1,
        "**weak**": curve.weaknesses,
        "**test only**": curve.test_only,
    }
    cells = (
        f"`{curve.name}`",
        ", ".join(f"`{alias}`" for alias in curve.aliases),
        f"{curve.p.bit_length()}, {curve.order.bit_length()}",
        curve.form[0].upper(),
        ", ".join(mark for mark, applies in marks.items() if applies),
    )
    return f"| {' | '.join(cells)} |"


def test_the_table_of_curves():
    page = text_of("curves.md")
    assert page.split(CURVE_HEADING)[1].splitlines() == [row(curve) for curve in BUILT_IN.values()]
    assert f"ecc99 has {len(BUILT_IN)} curves" in page


def test_the_table_of_pairings():
    pattern = r"^\| `(\S+)` \| (\w+) \| [^|]+ \| \d+, (\d+) \| `\w+` \|$"
    listed = re.findall(pattern, text_of("pairings.md"), re.MULTILINE)
    assert sorted(listed) == sorted(
        (curve.name, curve.pairing["family"], str(curve.compressed_g2_size))
        for curve in BUILT_IN.values()
        if curve.pairing
    )
