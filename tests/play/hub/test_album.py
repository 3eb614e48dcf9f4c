import pytest
from godot import Color, Image, JoyButton, Key, TextureRect, TranslationServer

from scripts.app.catalogue import GAMES
from scripts.rules.home.characters import CHARACTERS
from scripts.rules.home.visitors_table import VISITORS
from scripts.rules.profile.progress import Progress
from scripts.rules.purr_clean import album
from scripts.rules.purr_clean.places import PLACES
from tests.play.hub.homes import come_home, says, top
from tests.play.layout import assert_laid_out
from tests.play.player import Player, layer, settle
from tools.bench.support.homes import played, seen, won

TABS = ("Cats", "Keepsakes", "Pictures", "Achievements")

pytestmark = pytest.mark.play(size=(360, 640))


def cards(game):
    return [one for one in top(game).get_node("%Grid").get_children() if one.visible]


async def test_a_new_album_has_a_clue_for_each_gap(game):
    player, sizes = Player(game, "touch"), []
    await player.press("Album")
    assert says(game, CHARACTERS["mochi"].description) and says(game, "Cardboard box")
    assert {visitor.clue for visitor in VISITORS.values()} <= set(game.texts())
    assert not any(says(game, visitor.name) for visitor in VISITORS.values())
    for tab in TABS:
        await player.press(tab)
        assert all(card.get_node("%Note").text for card in cards(game))
        assert game.shows(f"{int(tab == 'Cats')}/{len(cards(game))}")
        sizes.append(len(cards(game)))
    assert sizes[:2] == [len(CHARACTERS) + len(VISITORS), len(album.KEEPSAKES)]
    assert sizes[3] >= 36


async def test_every_page_of_a_half_full_album_fits_in_chinese(game):
    await come_home(game, played(0.5))
    player = Player(game, "touch")
    TranslationServer.set_locale("zh_CN")
    await player.press("Album")
    for tab in TABS:
        await player.press(tab)
        assert_laid_out(game)


async def test_the_pad_turns_the_pages_and_the_keys_reach_the_last_card(game):
    await Player(game, "gamepad").press("Album")
    await game.pad(JoyButton.JOY_BUTTON_RIGHT_SHOULDER)
    await settle(game)
    assert game.shows("Lost in the kitchen")
    for key in (*[Key.KEY_DOWN] * len(cards(game)), Key.KEY_RIGHT, Key.KEY_RIGHT):
        await game.key(key)
    assert cards(game)[-1].has_focus()
    assert cards(game)[-1].get_global_rect().end.y <= game.size.y


async def test_a_dot_leads_to_a_new_achievement_once(game):
    await come_home(game, seen(won(Progress(), GAMES[0], 1)))
    dot, player = game.button("Album").get_node("Dot"), Player(game)
    assert dot.visible
    await player.press("Album")
    assert cards(game)[0].get_node("%Title").text == "A good start"
    await player.back()
    assert (layer(game), dot.visible) == (None, False)


async def test_a_picture_is_shown_and_a_lost_one_leaves_its_title(game):
    progress = Progress()
    for place in PLACES[:2]:
        progress = album.award(progress, place.id, [album.Star.SPOTLESS])
    image = Image.create_empty(64, 32, False, Image.FORMAT_RGB8)
    image.fill(Color(1, 0, 0))
    (file := game.profile / album.picture_file(PLACES[0].id)).parent.mkdir()
    image.save_jpg(str(file))
    await come_home(game, progress)
    await Player(game).press("Album", "Pictures")
    shown = [
        one
        for one in game.visible(TextureRect)
        if one.name == "Picture" and one.owner in cards(game)
    ]
    assert [tuple(one.texture.get_size()) for one in shown] == [(64, 32)]
    assert [card.get_node("%Title").text for card in cards(game)[:2]] == [
        x.name for x in PLACES[:2]
    ]
