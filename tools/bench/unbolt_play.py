"""What a frame of Unbolt costs, on a small and a large stack, figures and an endless level."""

from functools import partial
from typing import Any

from scripts.rules.puzzle.puzzle_id import Mode, PuzzleId

_PUZZLES = *(PuzzleId(Mode.CAMPAIGN, n) for n in (1, 40, 49, 80)), PuzzleId(Mode.ENDLESS, 30)
_IN_PLAY = ("turning", "unscrewing", "undo and redo")


async def play(game: Any, meter: Any) -> None:
    app = game.autoload("App")

    async def follow_hint() -> None:
        meter.phase = "searching for a hint"
        await game.action("hint")
        await game.until(lambda: not flow.thinking)
        meter.phase = None
        (bolt,) = game.group("hinted")
        tool = next(each for each in game.group("tools") if each.color == bolt.color)
        await game.frames()
        meter.phase = "unscrewing"
        await game.seconds(0.3)
        if not tool.button_pressed:
            await game.tap(tool)
        await game.tap(bolt)
        await game.seconds(0.7)

    for choice in _PUZZLES:
        meter.phase = "opening a level from the map"
        meter.counted(partial(app.play, app.game, choice))
        await game.seconds(2)
        flow = game.find("Flow")
        meter.phase = "at rest"
        await game.seconds(3)
        meter.phase = "turning"
        await game.action("turn_left", seconds=1)
        await game.drag((400, 300), (700, 300), steps=60)
        for _ in flow.puzzle.level.colors:
            await follow_hint()
        meter.phase = "victory"
        await game.seconds(2)
        meter.phase = "undo and redo"
        for action in ["undo"] * 6 + ["redo"] * 6:
            await game.action(action)
            await game.seconds(0.3)
        await game.seconds(2)
        meter.phase = "the next level"
        meter.counted(flow.play_next)
        await game.seconds(1)


if __name__ == "__main__":
    from tools.bench.support import playing

    playing.report("tools.bench.unbolt_play", "unbolt", in_play=_IN_PLAY)
