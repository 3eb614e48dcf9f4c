import os
import subprocess
import sys

import pytest

from tests.harness.launch import user_folders
from tools.cli import engine_arguments
from tools.setup import project
from tools.setup.paths import ROOT


def run_py(*arguments, cwd=None, without=()):
    variables = {name: value for name, value in os.environ.items() if name not in without}
    command = [sys.executable, ROOT / "run.py", *arguments]
    return subprocess.run(command, cwd=cwd, env=variables, capture_output=True, text=True)


def test_a_later_path_wins():
    assert engine_arguments(["--path", "other"]) == ["--path", "other"]
    assert engine_arguments(["--", "--path"]) == ["--path", str(ROOT), "--", "--path"]


def test_a_relative_profile_is_relative_to_where_the_player_is(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert engine_arguments(["--", "--profile", "my saves"])[-1] == str(tmp_path / "my saves")
    assert engine_arguments(["--", "--profile=a"])[-1] == f"--profile={tmp_path / 'a'}"


@pytest.mark.parametrize("arguments", [["plya"], ["assets", "plya"], ["bench", "plya"]])
def test_a_mistyped_name_gets_the_choices(arguments):
    result = run_py(*arguments)
    assert result.returncode and result.stderr.startswith("error: ")
    assert "Traceback" not in result.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize("arguments", [[], ["--game", "unbolt"], ["edit"]])
def test_without_a_display_it_says_how_to_go_on(arguments):
    result = run_py(*arguments, without=("DISPLAY", "WAYLAND_DISPLAY"))
    assert result.returncode == 1
    assert "no display" in result.stderr and "xvfb-run" in result.stderr


def test_a_warm_run_is_silent_and_returns_the_engines_exit_code(tmp_path, monkeypatch):
    project.prepare()
    for name, value in user_folders(tmp_path / "home").items():
        monkeypatch.setenv(name, value)
    (tmp_path / "é x").mkdir()
    (tmp_path / "é x/project.godot").touch()
    (tmp_path / "é x/a.gd").write_text("extends SceneTree\nfunc _init(): quit(7)\n")
    result = run_py("godot", "--headless", "--path", "é x", "--script", "a.gd", cwd=tmp_path)
    assert (result.returncode, result.stderr) == (7, "")


def test_a_profile_under_an_unknown_users_home_gets_one_line():
    result = run_py("godot", "--", "--profile", "~nobodyhere/x")
    (line,) = result.stderr.splitlines()
    assert result.returncode == 1 and "no home folder for the user 'nobodyhere'" in line


def test_a_command_started_in_another_checkout_runs_its_own_tools(tmp_path):
    (tmp_path / "tools").mkdir()
    (tmp_path / "tools/__init__.py").write_text("raise SystemExit('the other checkout')")
    result = run_py("export", "--help", cwd=tmp_path)
    assert result.returncode == 0 and "Builds a release" in result.stdout
