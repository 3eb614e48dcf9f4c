"""The Windows release on a real Windows engine, under Wine: `run.py test tests/wine`."""

import shutil

import pytest
from PIL import Image

from addons.pythonscript.builder.steps import SetupError
from addons.pythonscript.builder.targets import Target
from addons.pythonscript.exporting import templates
from tests.export.smoke import GAMES, Release
from tests.wine import engine_build
from tools.setup.paths import ROOT

WINDOW = (
    "--audio-driver",
    "Dummy",
    "--resolution",
    "960x540",
    "--fixed-fps",
    "60",
    "--disable-vsync",
)


def template():
    try:
        return templates.find(Target("windows", "x86_64")).file
    except SetupError as error:
        print(f"Not using the official template: {error}")
        return engine_build.template()


@pytest.fixture(scope="module")
def release(checkout, windows):
    shutil.copy(template(), checkout.template("windows_release_x86_64.exe"))
    program = checkout.export("windows", windows.home / "Mes jeux")
    profile = windows.home / "AppData/Roaming/Whiskerworks"
    return Release(
        program, windows.home, ["wine"], windows.variables, default_profile=profile, drive="Z:"
    )


def test_each_game_is_won_in_a_window_and_the_coins_survive_each_restart(release):
    (folder := ROOT / "build/screenshots").mkdir(parents=True, exist_ok=True)
    for game in GAMES:
        (picture := folder / f"windows-{game}.png").unlink(missing_ok=True)
        release.win(game, engine=WINDOW, PICTURE=f"Z:{picture}")
        with Image.open(picture) as image:
            assert image.size == (960, 540)
            assert image.getcolors(2000) is None  # A blank or flat picture has fewer colours.
    release.buy_a_cat()


def test_its_rules_are_compiled(release):
    release.visit("find_compiled_rules")
