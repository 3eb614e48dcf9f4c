import pytest

from tests.wine import prefix


@pytest.fixture(scope="session")
def windows(tmp_path_factory):
    with prefix.windows(tmp_path_factory.mktemp("wine") / "prefix") as started:
        yield started
