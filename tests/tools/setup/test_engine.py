import hashlib
import sys
import zipfile

import pytest

from addons.pythonscript.builder import debian, engine, official_engine, targets
from addons.pythonscript.builder.steps import SetupError

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the engines here are sh scripts")
find = engine.find.__wrapped__
OFFICIAL = f"Godot_v{official_engine.VERSION}-stable_linux.{targets.host().arch}"


def script(version):
    return f"#!/bin/sh\necho {version}\n"


def install(path, version):
    path.parent.mkdir(exist_ok=True)
    path.write_text(script(version))
    path.chmod(0o755)
    return path


@pytest.fixture(autouse=True)
def release(server, cache, tmp_path, monkeypatch):
    """A system other than Debian, with no engine, and a mirror of the official releases."""
    monkeypatch.delenv("GODOT", raising=False)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setenv("GODOT_MIRROR", server.url)
    monkeypatch.setattr(debian, "is_debian", lambda: False)
    folder = server.folder / f"{official_engine.VERSION}-stable"
    folder.mkdir()
    with zipfile.ZipFile(folder / f"{OFFICIAL}.zip", "w") as archive:
        archive.writestr(OFFICIAL, script("4.6.3.stable.official.abc"))
    checksum = hashlib.sha512((folder / f"{OFFICIAL}.zip").read_bytes()).hexdigest()
    (folder / "SHA512-SUMS.txt").write_text(f"00  other.zip\r\n{checksum}  {OFFICIAL}.zip\r\n")
    return folder


def test_the_variable_beats_the_path(tmp_path, monkeypatch):
    on_path = install(tmp_path / "bin/godot", "4.6.stable")
    assert find() == on_path
    monkeypatch.setenv("GODOT", str(install(tmp_path / "my godot", "4.10.1.stable")))
    assert find() == tmp_path / "my godot"


@pytest.mark.parametrize("version", ["3.2.3.stable", "4.5.1.stable", "5.0.dev", "hello"])
def test_an_unsuitable_engine_is_passed_over_with_a_notice(version, tmp_path, capsys):
    unsuitable = install(tmp_path / "bin/godot", version)
    assert find().name == OFFICIAL
    assert f"Not using {unsuitable}" in capsys.readouterr().err


def test_an_engine_upgraded_in_place_is_asked_again(tmp_path):
    assert engine.version(install(tmp_path / "godot", "4.6.stable")) == "4.6.stable"
    assert engine.version(install(tmp_path / "godot", "4.7.1.stable")) == "4.7.1.stable"


def test_the_official_release_is_downloaded_once(server):
    assert engine.version(find()) == "4.6.3.stable.official.abc"
    find()
    assert len(server.requests) == 2


def test_a_release_with_the_wrong_checksum_is_never_unpacked(release, cache):
    with (release / f"{OFFICIAL}.zip").open("ab") as archive:
        archive.write(b"changed")
    with pytest.raises(SetupError, match=r"(?s)has the checksum.*\$GODOT"):
        find()
    assert not list(cache.rglob(OFFICIAL))


def test_a_release_without_a_checksum_is_refused(release):
    (release / "SHA512-SUMS.txt").write_text("00  other.zip\n")
    with pytest.raises(SetupError, match="has no checksum for"):
        find()
