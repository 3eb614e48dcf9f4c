"""What a frame of a complete home costs, with every cat and as many visitors as can show."""

from typing import Any

_TRIPS = 3
_IN_PLAY = ("the cats' life", "going round the house", "decorating")


async def play(game: Any, meter: Any) -> None:
    from godot import Key, Vector3

    from scripts.app.catalogue import GAMES

    async def press(target: object, phase: str, seconds: float = 0.7) -> None:
        meter.phase = None
        place = game.position_of(target)
        await game.frames()
        meter.phase = phase
        await game.tap(place)
        await game.seconds(seconds)

    app = game.autoload("App")
    for trip in range(_TRIPS):
        meter.phase = "opening the hub again" if trip else "opening the hub, from the disk"
        app.go_home()
        await game.seconds(1)
        await game.until(lambda: game.find("House").is_built, seconds=60)
        meter.phase = None
        if trip < _TRIPS - 1:
            app.play(GAMES[0])
            await game.seconds(2)
    meter.phase = "the cats' life"
    await game.seconds(40)
    for _ in range(6):
        await press(game.group("cats")[0].global_position + Vector3(0, 0.5, 0), "the cats' life")
        if game.autoload("Overlays").is_open:  # A visitor was in the way.
            await press("Close", "a visitor's wish")
    for target in (*["Next room"] * 6, "Workshop", "Our home"):
        await press(target, "going round the house", 2)
    for piece in ("Ball of yarn", "Cardboard box"):
        await press("Decorate", "the catalogue")
        for tab in ("Furniture", "Cat toys"):
            await press(tab, "the catalogue")
        await press(piece, "decorating")
        for key in (Key.KEY_UP, Key.KEY_E, Key.KEY_UP, Key.KEY_ENTER):
            await game.key(key)
            await game.seconds(0.7)
    for target in ("Album", "Cats", "Keepsakes", "Pictures", "Achievements", "Close"):
        await press(target, "the album", 1)


if __name__ == "__main__":
    from tools.bench.support import homes, playing

    # It starts in a game, so that the hub's first opening is measured too.
    complete = homes.to_file(homes.played(1, waiting=13))
    playing.report("tools.bench.home", "unbolt", profile=complete, in_play=_IN_PLAY)
