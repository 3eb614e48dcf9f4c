import os
import subprocess
from pathlib import Path

import pytest

from scripts.app.catalogue import find_game
from scripts.app.options import Options, parse_options
from tests.harness.launch import user_folders
from tools.setup import project
from tools.setup.paths import ROOT


def test_options_are_read_in_any_order_and_spelling():
    options = parse_options(["--level=6", "--profile", "saves", "--game", "Purr_Clean", "-x"])
    assert options == Options(find_game("purr-clean"), 6, Path("saves").absolute(), ("-x",))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--game", "chess"], "choose one of unbolt, wood-bolts, purr-clean"),
        (["--game"], "expected one argument"),
        (["--level", "2"], "needs --game"),
        (["--game", "purr-clean", "--level", "31"], "from 1 to 30"),
        (["--game", "wood-bolts", "--level", "0"], "from 1 to 100"),
        (["--game", "wood-bolts", "--level", "two"], "not 'two'"),
        (["--open", "nothing.json"], "there is no file 'nothing.json'"),
        (["--open", "/"], "needs a level file"),
        (["--open", __file__, "--game", "unbolt", "--level", "2"], "give only one"),
        (["--profile", ""], "needs a folder"),
        (["--profile", __file__], "is a file"),
    ],
)
def test_a_bad_option_is_explained(arguments, message):
    with pytest.raises(ValueError, match=message):
        parse_options(arguments)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--game", "chess"], "there is no game called 'chess'"),
        (["--game", "unbolt", "--level", "999"], "--level of unbolt must be from 1 to"),
        (["--profile", "~nobodyhere/x"], "'~nobodyhere/x' starts with a home folder"),
    ],
)
def test_a_bad_option_ends_the_game_with_one_line_and_saves_nothing(tmp_path, options, cause):
    command = [project.prepare(), "--headless", "--path", ROOT, "--quit-after", "60", "--"]
    variables = os.environ | user_folders(tmp_path)
    result = subprocess.run(
        command + options, env=variables, capture_output=True, text=True, timeout=120
    )
    assert result.returncode == 2
    (line,) = result.stderr.splitlines()
    assert cause in line
    assert not list(tmp_path.rglob("profile.json"))
