"""The package, as pip installs it from a git URL."""

import importlib
import subprocess
import sys

import pytest
from support.make import Build, run
from support.tool import Folder


@pytest.fixture(scope="session")
def ecc99(tmp_path_factory):
    folder = tmp_path_factory.mktemp("package")
    Build(folder / "dist").make("dist")
    origin, site = folder / "origin", folder / "site"
    origin.mkdir()
    run("tar", "-xzf", *(folder / "dist").glob("*.tar.gz"), "-C", origin, "--strip-components=1")
    git = ["git", "-C", origin, "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for command in (["init"], ["add", "."], ["commit", "-m", "All"]):
        run(*git, *command)
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--target", site]
    subprocess.run([*pip, f"git+{origin.as_uri()}"], check=True)
    sys.path.insert(0, str(site))
    return importlib.import_module("ecc99")


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path)


@pytest.fixture
def refused(ecc99):
    """with refused("SIGNATURE"): the block must raise the library's error with that status."""
    return lambda status: pytest.raises(ecc99.Error, match=f"^ECC99_ERR_{status}: [a-z]")
