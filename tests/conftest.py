"""Fixtures for every pytest suite. Having this file here also makes `support` importable."""

import random

import pytest

pytest.register_assert_rewrite("support")

from support.driver import NotInBuild  # noqa: E402
from support.project import BUILD, build_has_everything  # noqa: E402


@pytest.fixture(scope="session")
def build():
    """The folder that holds the archives and programs under test."""
    return BUILD


@pytest.fixture
def program(tmp_path):
    """Where a test links its program."""
    return tmp_path / "program"


@pytest.fixture
def rng(request):
    """Random values that are the same on every run of this test."""
    return random.Random(request.node.name)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call():
    try:
        return (yield)
    except NotInBuild as absent:
        if build_has_everything():  # so the name is misspelt, and the test would never run
            raise
        pytest.skip(f"the build lacks {absent}")
