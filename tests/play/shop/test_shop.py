import pytest
from godot import JoyButton, Key

from scripts.rules.handling import QUIRKS
from tests.play.purr_clean.driver import coins, player, saved, spot
from tests.play.shop.shopper import button, buy, card, models, riding, texts

pytestmark = pytest.mark.play(game="purr-clean")

TITLE = "🛍️ Whisker & Wheel Workshop"
STATS = ["Speed", "Width", "Suction", "Turning", "Hop"]
PRICES = ("Owned", "30", "60", "90", "120", "160", "220")
SHELVES = {
    "Cats": {
        "Mochi": "Basic tabby",
        "Pudding": "Creamy cuddle cat",
        "Biscuit": "Tiny adventure cat",
        "Bluebell": "Pastel blue kitty",
        "Cinnamon": "Warm cinnamon floof",
        "Marshmallow": "Cloud-soft kitty",
        "Glimmer": "Sparkly lucky cat",
    },
    "Vacuums": {
        "Bubbles": "Basic pink vacuum",
        "Berry Pop": "Cherry red upgrade",
        "Minty": "Fresh mint motor",
        "Sky Zoom": "Cloud blue speedster",
        "Sunbeam": "Golden deluxe",
        "Lavender Luxe": "Purple velvet ride",
        "Rainbow Rocket": "Ultimate cozy cleaner",
    },
}


def item_id(name):
    return name.lower().replace(" ", "_")


async def open_shop(game):
    await game.click("🛍️ Shop")
    await game.seconds(0.5)
    assert game.shows(TITLE)


@pytest.mark.play(files=saved(1360))
async def test_every_item_is_shown_sold_and_ridden(game):
    await open_shop(game)
    for slot, (tab, shelf) in enumerate(SHELVES.items()):
        await game.click(tab)
        await game.seconds(0.3)
        for (name, description), price in zip(shelf.items(), PRICES, strict=True):
            action = "✓ Equipped" if price == "Owned" else "Unlock"
            abilities = [QUIRKS[item_id(name)]] if tab == "Cats" else STATS
            assert texts(game, name)[1:] == [price, name, description, *abilities, action]
            assert models(card(game, name)) == [item_id(name)]
            await buy(game, name)
            assert riding(game)[slot] == item_id(name)
        assert game.shows("7 of 7 collected")
    assert {"Owned", "Equip"} <= set(texts(game, "Minty"))
    await buy(game, "Minty")
    assert (coins(game), riding(game)) == (0, ["glimmer", "minty"])


@pytest.mark.play(files=saved(29))
async def test_a_refused_purchase_says_how_many_coins_are_missing(game):
    await open_shop(game)
    await buy(game, "Pudding")
    assert game.shows("You need 1 more coin for Pudding")
    await buy(game, "Glimmer")
    assert game.shows("You need 191 more coins for Glimmer")
    assert (coins(game), riding(game)) == (29, ["mochi", "bubbles"])


@pytest.mark.play(files=saved(100))
async def test_a_double_click_on_unlock_pays_once(game):
    await open_shop(game)
    await game.double_click(button(game, "Pudding"))
    assert coins(game) == 70


async def test_the_shop_is_modal_and_back_closes_only_the_shop(game):
    await open_shop(game)
    before = spot(player(game))
    await game.key(Key.KEY_W, seconds=0.5)
    await game.click((20, 400))
    await game.back()
    await game.seconds(0.5)
    assert spot(player(game)) == before
    assert not game.shows(TITLE)
    assert not game.tree.paused
    assert not game.root.disable_3d
    assert game.shows("🛍️ Shop")


@pytest.mark.play(files=saved(220), size=(360, 640))
@pytest.mark.parametrize("device", ["keyboard", "gamepad"])
async def test_the_last_item_is_reached_by_focus_in_two_columns(game, device):
    press, shop, right, down, accept, back = {
        "keyboard": (
            *(game.key, Key.KEY_B, Key.KEY_RIGHT),
            *(Key.KEY_DOWN, Key.KEY_SPACE, Key.KEY_ESCAPE),
        ),
        "gamepad": (
            *(game.pad, JoyButton.JOY_BUTTON_X, JoyButton.JOY_BUTTON_DPAD_RIGHT),
            *(JoyButton.JOY_BUTTON_DPAD_DOWN, JoyButton.JOY_BUTTON_A, JoyButton.JOY_BUTTON_B),
        ),
    }[device]
    await press(shop)
    await game.seconds(0.5)
    for control in (right, accept, down, down, down, down):
        await press(control)
        await game.frames(3)
    assert len({card(game, name).position.x for name in SHELVES["Vacuums"]}) == 2
    assert button(game, "Rainbow Rocket").has_focus(True)
    shown = game.find("Scroll").get_global_rect().grow(1)
    assert shown.encloses(card(game, "Rainbow Rocket").get_global_rect())
    await press(accept)
    await press(back)
    await game.seconds(0.2)
    assert riding(game) == ["mochi", "rainbow_rocket"]
    assert not game.shows(TITLE)
    assert player(game).position.y < 0.01


async def test_the_shoulder_buttons_turn_the_tabs(game):
    await open_shop(game)
    await game.pad(JoyButton.JOY_BUTTON_RIGHT_SHOULDER)
    assert game.shows("Berry Pop")
    await game.pad(JoyButton.JOY_BUTTON_LEFT_SHOULDER)
    await game.seconds(0.3)
    assert models(card(game, "Pudding")) == ["pudding"]


async def test_a_card_shows_its_model_from_the_first_frame(game):
    await game.key(Key.KEY_B)
    await game.until(lambda: game.autoload("Overlays").top.modulate.a)
    assert models(card(game, "Glimmer")) == ["glimmer"]
    assert card(game, "Glimmer").find_child("Preview").modulate.a == 1


async def test_a_faster_vacuum_has_a_longer_speed_bar(game):
    await open_shop(game)
    await game.click("Vacuums")
    bars = [
        card(game, name).find_child("Speed").get_node("Bar") for name in ("Bubbles", "Sky Zoom")
    ]
    assert 0 < bars[0].value < bars[1].value


async def test_a_finger_may_stay_on_a_card_while_the_shop_closes(game):
    await open_shop(game)
    spot = game.position_of(button(game, "Pudding"))
    game.touch_down(spot)
    await game.back()
    game.touch_move(spot * 1.01)
    game.touch_up()
    await game.frames(2)
    assert not game.shows(TITLE)
