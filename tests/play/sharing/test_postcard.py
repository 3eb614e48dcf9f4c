"""What the Share sheet copies and saves comes back as the same level. These need a screen."""

import numpy
import pytest
import zxingcpp
from godot import DisplayServer, Image

from tests.play.player import Player, flow
from tests.play.sharing.helpers import (
    cards,
    code_for,
    drop,
    entries,
    fill,
    open_my_levels,
    until_playing,
)

pytestmark = pytest.mark.play(render=True, size=(360, 640))


def scanned(image):
    image.convert(Image.FORMAT_L8)
    pixels = numpy.frombuffer(bytes(image.get_data()), numpy.uint8)
    return [one.text for one in zxingcpp.read_barcodes(pixels.reshape(image.get_height(), -1))]


async def test_the_code_the_picture_and_the_file_all_hold_the_level(game):
    player = Player(game, "touch")
    await fill(game, ("wood-bolts", 95, {"name": "../Gift"}))
    await open_my_levels(game, player)
    await player.press(cards(game)[0], "Share")
    await game.until(lambda: not game.find("SavePicture").disabled, seconds=600)
    await player.press("Copy the code", "Save the picture", "Save the level file")
    code = code_for("wood-bolts", 95, "../Gift")
    assert DisplayServer.clipboard_get() == code

    picture = game.profile / "shared/whiskerworks-gift.png"
    image = Image.load_from_file(str(picture))
    assert scanned(image) == [code]
    # A chat program shrinks a picture, and makes a JPEG of it.
    image.resize(540, 750, Image.INTERPOLATE_LANCZOS)
    image.load_jpg_from_buffer(image.save_jpg_to_buffer(0.6))
    assert scanned(image) == [code]

    await player.press("Close", "Delete", "Paste")
    await until_playing(game, "../Gift")
    level = flow(game).puzzle.level
    await drop(game, picture)
    await until_playing(game, "../Gift")
    assert flow(game).puzzle.level == level and flow(game).puzzle.level is not level
    await player.press("Pause", "Levels", "My levels", "Open", "Saved here")
    await player.press("whiskerworks-gift.json")
    await until_playing(game, "../Gift")
    assert flow(game).puzzle.level == level and len(entries(game)) == 1
