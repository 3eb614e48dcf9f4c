"""What it costs to open each menu and each game, the first time included."""

from importlib import import_module
from typing import Any

from scripts.app.catalogue import GAMES


async def play(game: Any, meter: Any) -> None:
    app = game.autoload("App")
    overlays = game.autoload("Overlays")
    settle = import_module("tests.play.player").settle

    async def press(button: str, phase: str) -> None:
        meter.phase = None
        target = game.button(button)
        target.grab_focus()
        await game.frames(2)
        meter.phase = phase
        await game.action("ui_accept")
        await settle(game)

    async def act(action: str, phase: str) -> None:
        meter.phase = phase
        await game.action(action)
        await settle(game)

    async def close_menus() -> None:
        while overlays.is_open:
            await act("ui_cancel", "closing a menu")

    for entry in GAMES * 2:
        meter.phase = f"going to {entry.title}"
        meter.counted(lambda entry=entry: app.play(entry))
        await settle(game)
        await act("pause", "the pause menu")
        if entry.is_puzzle:
            await press("Levels", "the level map")
            await press("Daily", "the calendar")
        else:
            await press("Settings", "the settings")
            await press("Controls", "the controls")
            await close_menus()
            await act("shop", "the shop")
            await press("Vacuums", "the shop's other tab")
            await close_menus()
            meter.phase = "going to a job"
            await import_module("tests.play.purr_clean.driver").go_to_level(game, 7)
            await act("job_board", "the job board")
        await close_menus()
        await act("pause", "the pause menu")
        await press("Back to the workshop", "going home")


if __name__ == "__main__":
    from tools.bench.support import playing

    playing.report("tools.bench.screens_play")
