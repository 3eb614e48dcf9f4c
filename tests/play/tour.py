"""Visits every screen, as a player would."""

from datetime import date

from scripts.app.catalogue import GAMES
from scripts.app.save_notices import PROFILE_TEXTS
from scripts.rules.puzzle.puzzle_id import PuzzleId
from tests.play.player import PUZZLES, card, flow, layer, play_hinted_move, settle, win


async def menus(game, player):
    """Yields the name of each screen of the hub while it is up."""
    await settle(game)
    yield "hub"
    await player.press("Settings")
    yield "settings"
    await player.press("Controls")
    yield "controls"
    await player.back()
    await player.press("Start over")
    yield "start-over"
    await player.press("Keep my progress", "Credits")
    yield "credits"
    await player.press("Fredoka")
    yield "licence"
    for _ in range(3):
        await player.back()
    await player.press("Daily")
    yield "daily"
    await player.back()
    await player.press("Shop")
    yield "shop"
    await player.press("Vacuums")
    yield "shop-vacuums"
    await player.back()
    await player.press("Decorate")
    yield "decorate"
    await player.back()
    await player.press(card(game, GAMES[1]).get_node("Map"))
    yield "levels"
    await player.press("Code")
    yield "code"
    await player.press("Play")
    yield "code-mistake"
    for _ in range(2):
        await player.back()
    assert layer(game) is None


async def games(game, player):
    for entry in GAMES:
        await player.press(card(game, entry).play_button)
        await game.seconds(1)
        yield entry.name
        await player.pause()
        yield f"{entry.name}-pause"
        await player.press("Keep playing")
        if entry.is_puzzle:
            await win(game)
            yield f"{entry.name}-victory"
            await player.press("Next level")
            yield f"{entry.name}-level-2"
        await player.pause()
        await player.press("Back to the workshop")
    yield "hub-again"


async def extras(game, player):
    """The screens of generated puzzles, and the messages."""
    monday = PuzzleId.daily(date(2027, 1, 4))
    for entry in PUZZLES:
        game.autoload("App").play(entry, monday)
        await settle(game)
        yield f"{entry.name}-daily"
        if entry.name == "wood-bolts":  # Unbolt has no dead ends.
            flow(game).get_node("%RewindOffer").show_reason("There is no way to win from here.")
            await settle(game)
            yield f"{entry.name}-rewind"
        else:
            await play_hinted_move(game)
            await player.press("Reset")
            yield f"{entry.name}-reset"
        await win(game)
        yield f"{entry.name}-daily-victory"
        await player.pause()
        yield f"{entry.name}-daily-pause"
        await player.press("Back to the workshop")
    game.autoload("Overlays").notice(max(PROFILE_TEXTS.values(), key=len))
    await settle(game)
    yield "notice"
