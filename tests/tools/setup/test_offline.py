"""With no network, set-up names what it could not get, in one line."""

import os
import socket
import subprocess
import sys

import pytest

from addons.pythonscript.builder import debian, engine, environments
from addons.pythonscript.builder.steps import SetupError, run
from tools.setup.paths import ROOT


@pytest.fixture
def dead_address(cache, monkeypatch):
    """A port of this machine that is taken, and refuses every connection."""
    with socket.socket() as taken:
        taken.bind(("127.0.0.1", 0))
        address = f"http://127.0.0.1:{taken.getsockname()[1]}"
        for name in [name for name in os.environ if name.startswith("PIP_")]:
            monkeypatch.delenv(name)
        monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
        monkeypatch.setenv("PIP_INDEX_URL", address)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield address


def test_missing_packages_are_named_without_pips_output(dead_address, cache):
    variables = os.environ | {"WHISKERWORKS_CACHE": str(cache)}
    command = [sys.executable, ROOT / "run.py", "test"]
    result = subprocess.run(command, env=variables, capture_output=True, text=True)
    assert result.returncode == 1
    assert result.stderr.splitlines() == [
        "[setup] Installing the test packages ...",
        "error: cannot download the test packages: pip cannot reach its package index",
    ]


def test_a_package_that_does_not_exist_keeps_pips_reason(cache):
    with pytest.raises(SetupError, match="No matching distribution"):
        arguments = ["--no-index", "--dry-run", "nothing==0"]
        environments.pip_install(sys.executable, environments.pip(), "odd", arguments)


def test_a_missing_engine_is_named_with_each_place_that_was_tried(dead_address, monkeypatch):
    monkeypatch.setattr(engine, "_installed", lambda: [])
    monkeypatch.setattr(debian, "mirror", lambda: f"{dead_address}/debian")
    monkeypatch.setenv("GODOT_MIRROR", dead_address)
    with pytest.raises(SetupError) as error:
        engine.find.__wrapped__()
    (line,) = str(error.value).splitlines()
    assert line.startswith("cannot get Godot 4.6") and f"cannot download {dead_address}" in line
    assert ("Debian's package lists" in line) == debian.is_debian()


def test_the_builds_own_error_is_passed_on_alone():
    build = "import sys; print('[setup] Downloading ...'); sys.exit('error: cannot download it')"
    with pytest.raises(SetupError, match=r"^cannot download it$"):
        run([sys.executable, "-u", "-c", build])
