"""The driver beside each release of Mbed TLS."""

import pytest
from psa_calls import start_caller
from support.ports import MBEDTLS_VERSIONS


@pytest.fixture(scope="session", params=MBEDTLS_VERSIONS)
def version(request):
    return request.param


@pytest.fixture(scope="session")
def caller(version, tmp_path_factory):
    with start_caller(version, tmp_path_factory.mktemp("psa") / "caller") as process:
        yield process
    assert process.returncode == 0
