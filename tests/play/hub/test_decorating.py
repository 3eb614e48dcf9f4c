import pytest
from godot import Color, JoyButton, Key, Vector3

from scripts.rules.home.guide import sweep
from scripts.rules.home.pieces import PIECES, Kind
from scripts.rules.home.prices import PRICES
from scripts.rules.home.saving import STARTERS, add_names
from scripts.rules.home.spaces import SPACES, WORKSHOP
from scripts.rules.profile.progress import Progress
from tests.play.hub.homes import ACCEPT, LEFT, choose, files, home, push
from tests.play.layout import assert_laid_out
from tests.play.player import DEVICES, Player, coins, layer, settle

COINS = 200
START = files(add_names(sweep(Progress()).earn(COINS), "restored", ("porch",)))
CUSHION = STARTERS[1]

pytestmark = pytest.mark.play(size=(360, 640), files=START)


def piece_of(kind, tier):
    return next(one for one in PIECES.values() if one.kind is kind and one.tier == tier)


def held(game):
    return game.find("Decorator").held


@pytest.mark.parametrize("device", DEVICES)
async def test_a_piece_is_previewed_bought_moved_turned_and_put_away(game, device):
    player, points, piece = (
        Player(game, device),
        device in ("mouse", "touch"),
        piece_of(Kind.TOY, 2),
    )

    async def do(text, controls):
        await (player.press(text) if points else push(game, device, controls))
        await game.seconds(0.6)

    await player.press("Decorate", piece.name)
    await game.seconds(0.6)
    assert (layer(game), coins(game), home(game).placed) == (None, COINS, STARTERS)
    assert_laid_out(game)
    start = held(game)
    goal = start.moved_to(start.column - 3, start.row)
    if points:
        await game.drag(Vector3(*start.position), Vector3(*goal.position), touch=device == "touch")
    for _ in range(0 if points else 3):
        await push(game, device, LEFT)
    await do("Buy for", ACCEPT)
    assert (coins(game), home(game).find(piece, WORKSHOP)) == (COINS - PRICES[2], goal)

    await choose(game, device, piece.name, Vector3(*goal.position) + Vector3(0, 0.1, 0))
    assert_laid_out(game)
    await (player.press("Turn") if points else game.action("turn_right"))
    await do("Place", ACCEPT)
    assert home(game).find(piece, WORKSHOP) == goal.turned(-1)

    await choose(game, device, piece.name, Vector3(*goal.turned(-1).position) + Vector3(0, 0.1, 0))
    await do("Put away", (Key.KEY_Z, JoyButton.JOY_BUTTON_X))
    assert (coins(game), home(game).placed) == (COINS - PRICES[2], STARTERS)
    assert piece.id in home(game).owned
    await player.press("Shop")
    assert layer(game) == "Shop"


async def test_a_piece_that_is_too_dear_can_be_tried_but_not_kept(game):
    piece = piece_of(Kind.FURNITURE, 5)
    await Player(game, "touch").press("Decorate", "Furniture", piece.name, "Buy for")
    assert game.shows(f"You need {PRICES[5] - COINS} more coins for {piece.name}")
    await game.back()
    assert (held(game), layer(game), coins(game), home(game).placed) == (
        None,
        None,
        COINS,
        STARTERS,
    )


async def test_a_taken_place_is_refused_and_costs_nothing(game):
    player = Player(game, "touch")
    await player.press("Decorate", piece_of(Kind.TOY, 1).name)
    await game.seconds(0.6)
    await game.tap(Vector3(*CUSHION.position))
    await player.press("Buy for")
    assert game.shows("Something else is in the way.")
    assert (coins(game), home(game).placed) == (COINS, STARTERS)


async def test_a_piece_is_carried_only_to_restored_spaces(game):
    await settle(game)
    await choose(game, "keyboard", CUSHION.piece.name, None)
    await game.pad(JoyButton.JOY_BUTTON_RIGHT_SHOULDER)
    await game.pad(JoyButton.JOY_BUTTON_A)
    assert home(game).find(CUSHION.piece, WORKSHOP).space is SPACES[1]


async def test_paint_shows_before_it_is_bought_and_goes_when_cancelled(game):
    player, paint = Player(game, "touch"), piece_of(Kind.PAINT, 2)
    walls = game.find("House").rooms[WORKSHOP].walls.material_override
    await player.press("Decorate", "Walls", paint.name)
    assert walls.albedo_color == Color(paint.color)
    await player.press("Cancel")
    assert walls.albedo_color == Color(WORKSHOP.color)
    await player.press("Decorate", paint.name, "Buy for")
    assert (walls.albedo_color, coins(game)) == (Color(paint.color), COINS - PRICES[2])


async def test_every_page_of_the_catalogue_fits_and_together_they_list_every_piece(game):
    player, listed = Player(game, "touch"), set()
    await player.press("Decorate")
    for tab in game.autoload("Overlays").top.get_node("%Tabs").get_children():
        await player.press(tab)
        assert_laid_out(game)
        listed |= set(game.texts())
    assert {piece.name for piece in PIECES.values()} <= listed


async def test_down_from_a_tab_points_at_no_card_of_the_page_before(game):
    await Player(game, "touch").press("Decorate")
    tabs = game.autoload("Overlays").top.get_node("%Tabs").get_children()
    tabs[1].grab_focus()
    await game.action("ui_accept")
    for _ in range(3):
        assert all(tab.has_node(tab.focus_neighbor_bottom or ".") for tab in tabs)
        await game.frames()


async def test_the_view_looks_down_on_the_floor_while_a_piece_is_held(game):
    def row_height():
        seen = game.find("Camera").unproject_position
        near, far = (seen(Vector3(*WORKSHOP.cell_position(4, row))) for row in (3, 2))
        return near.y - far.y

    usual = row_height()
    await choose(game, "touch", "", Vector3(*CUSHION.position))
    await game.seconds(1)
    assert row_height() > 1.5 * usual
    await game.back()
    await game.seconds(1)
    assert row_height() == pytest.approx(usual, rel=0.05)


async def test_advice_that_comes_back_is_as_tall_as_it_was(game):
    hud, guide = game.find("Hud"), game.find("Guide")
    heights = set()
    for frames_hidden in (5, 5, 0):
        hud.advise("Drag to move it")
        await game.frames(5)
        heights.add(guide.size.y)
        hud.advise("")
        if frames_hidden:
            await game.frames(frames_hidden)
    hud.advise("Drag to move it")
    await game.frames(5)
    assert heights == {guide.size.y}
