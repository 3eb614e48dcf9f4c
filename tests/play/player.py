"""A player who finds the way around the menus with one device."""

from collections import deque

from godot import Button, JoyButton, Key, ScrollContainer, Side, Slider

from scripts.app.catalogue import GAMES
from scripts.rules.jobs import finish

DEVICES = ("mouse", "touch", "keyboard", "gamepad")
PUZZLES = [entry for entry in GAMES if entry.is_puzzle]

_DIRECTIONS = {
    Side.SIDE_TOP: (Key.KEY_UP, JoyButton.JOY_BUTTON_DPAD_UP),
    Side.SIDE_BOTTOM: (Key.KEY_DOWN, JoyButton.JOY_BUTTON_DPAD_DOWN),
    Side.SIDE_LEFT: (Key.KEY_LEFT, JoyButton.JOY_BUTTON_DPAD_LEFT),
    Side.SIDE_RIGHT: (Key.KEY_RIGHT, JoyButton.JOY_BUTTON_DPAD_RIGHT),
}


class Player:
    def __init__(self, game, device="mouse"):
        self._game = game
        self._device = device
        self._points = device in ("mouse", "touch")

    async def press(self, *targets):
        """Presses each button in turn, and waits for what it opens."""
        game = self._game
        for target in targets:
            control = self._find(target) if isinstance(target, str) else target
            if self._points:
                await self._scroll_to(control)
                await (game.click if self._device == "mouse" else game.tap)(control)
            else:
                await self.focus(control)
                await self._push(Key.KEY_ENTER, JoyButton.JOY_BUTTON_A)
            await settle(game)

    async def back(self):
        if self._points:
            await self.press("Close")
        else:
            await self._push(Key.KEY_ESCAPE, JoyButton.JOY_BUTTON_B)
            await settle(self._game)

    async def pause(self):
        if self._points:
            await self.press("Pause")
        else:
            await self._push(Key.KEY_P, JoyButton.JOY_BUTTON_START)
            await settle(self._game)

    async def raise_slider(self, slider):
        if self._points:
            await self._scroll_to(slider)
            middle, end = slider.get_global_rect().get_center(), slider.get_global_rect().end
            await self._game.drag(middle, (end.x, middle.y), touch=self._device == "touch")
        else:
            await self.focus(slider)
            for _ in range(20):
                await self._push(*_DIRECTIONS[Side.SIDE_RIGHT])

    async def focus(self, control):
        """Walks the focus there with the arrows or the pad."""
        for _ in range(40):
            focused = self._game.root.gui_get_focus_owner()
            assert focused is not None, "nothing has the focus"
            if focused == control:
                return
            await self._push(*_DIRECTIONS[_first_step(focused, control)])
            assert self._game.root.gui_get_focus_owner().has_focus(True), "the focus is not shown"
        raise AssertionError(f"the focus never reaches {control.name}")

    async def _push(self, key, button):
        await (self._game.key(key) if self._device == "keyboard" else self._game.pad(button))

    async def _scroll_to(self, control):
        scroll = control.get_parent()
        while scroll is not None and not isinstance(scroll, ScrollContainer):
            scroll = scroll.get_parent()
        if scroll is not None:
            scroll.ensure_control_visible(control)
            await self._game.frames(2)

    def _find(self, text):
        return self._game.button(self._game.root.tr(text))


async def settle(game):
    """Waits until the curtain has opened, the puzzle is built, and a sheet stands still."""
    await game.frames(2)
    await game.until(lambda: not game.autoload("App").get_node("%Curtain").visible)
    await game.until(lambda: not game.shows(game.root.tr("Building your puzzle…")), seconds=600)
    await game.until(lambda: getattr(game.autoload("Overlays").top, "is_dealt", True))
    await game.seconds(0.35)


async def play_hinted_move(game):
    """Makes one move without aiming. Each game's own tests do that by real input."""
    session = flow(game).session
    session.play(finish(session.puzzle.hint()).move)
    flow(game).get_parent().show_state("redo")


async def win(game):
    """Follows the hints to the victory panel."""
    while not flow(game).puzzle.won:
        await play_hinted_move(game)
    await game.until(flow(game).get_node("%VictoryPanel").is_visible)
    await game.seconds(1.2)


def flow(game):
    return game.tree.get_first_node_in_group("puzzle_flow")


def card(game, entry):
    """The hub's card for a game of the catalogue."""
    return game.find("Cards").get_child(GAMES.index(entry))


def tiles(game):
    """The tiles of the map or the calendar that can be seen, by their number."""
    found = (one for one in game.visible(Button) if one.scene_file_path.endswith("tile.tscn"))
    return {int(tile.get_node("%Number").text): tile for tile in found if tile.modulate.a}


def layer(game):
    top = game.autoload("Overlays").top
    return None if top is None else str(top.name)


def setting(game, name):
    return game.autoload("Overlays").top.find_child(name).get_node("Value")


def coins(game):
    return game.autoload("Profile").wallet.coins


def _first_step(start, goal):
    queue, seen = deque([(start, None)]), {start}
    while queue:
        control, first = queue.popleft()
        if control == goal:
            return first
        for side in list(_DIRECTIONS)[: 2 if isinstance(control, Slider) else 4]:
            neighbour = control.find_valid_focus_neighbor(side)
            if neighbour is not None and neighbour not in seen:
                seen.add(neighbour)
                queue.append((neighbour, side if first is None else first))
    raise AssertionError(f"no arrows lead from {start.name} to {goal.name}")
