import hashlib

import pytest

from addons.pythonscript.builder.download import download
from addons.pythonscript.builder.steps import SetupError

CONTENT = b"a whole file"
CHECKSUM = hashlib.sha256(CONTENT).hexdigest()


@pytest.fixture
def url(server, cache):
    (server.folder / "file").write_bytes(CONTENT)
    return f"{server.url}/file"


def test_a_file_is_fetched_once(url, server):
    assert download(url, CHECKSUM) == download(url, CHECKSUM)
    assert server.requests == ["/file"]


def test_a_broken_transfer_is_tried_again(url, server):
    server.cuts = 2
    assert download(url, CHECKSUM).read_bytes() == CONTENT


def test_a_transfer_that_keeps_breaking_is_reported_and_the_next_run_recovers(url, server):
    server.cuts = 3
    with pytest.raises(SetupError, match="stopped after 3 of 12 bytes"):
        download(url, CHECKSUM)
    assert download(url, CHECKSUM).read_bytes() == CONTENT


def test_a_damaged_copy_is_replaced(url):
    download(url, CHECKSUM).write_bytes(b"rot")
    assert download(url, CHECKSUM).read_bytes() == CONTENT


def test_other_content_is_refused_and_not_kept(url, server, cache):
    (server.folder / "file").write_bytes(b"something else")
    with pytest.raises(SetupError, match=f"but {CHECKSUM} was expected"):
        download(url, CHECKSUM)
    assert not list(cache.rglob("file*"))


def test_a_missing_file_is_named(url):
    with pytest.raises(SetupError, match=r"cannot download .*/file2: HTTP Error 404"):
        download(f"{url}2", CHECKSUM)
