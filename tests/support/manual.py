"""The pages of the manual, and the code in them."""

import re

from .project import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def text_of(name):
    (page,) = (page for page in PAGES if page.name == name)
    return page.read_text()


def samples(text, language):
    found = re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)
    assert found, f"there is no sample in {language}"
    return found
