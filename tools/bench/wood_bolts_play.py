"""What a frame of Wood Bolts costs, on its largest levels and with each kind of hardware."""

from functools import partial
from typing import Any

from scripts.rules.prng import Prng
from scripts.rules.puzzle.puzzle_id import Mode, PuzzleId
from scripts.rules.wood_bolts.board import Board
from scripts.rules.wood_bolts.state import Move

_LEVELS = (40, 59, 70, 80, 90, 100)
_STRAYS = 2
_IN_PLAY = ("lifting a screw", "planks moving", "undo and restart")


async def play(game: Any, meter: Any) -> None:
    app = game.autoload("App")

    async def make(move: Move) -> None:
        meter.phase = "lifting a screw"
        await game.tap(workpiece.holes[move.source])
        await game.seconds(0.3)
        meter.phase = "planks moving"
        await game.tap(workpiece.holes[move.target])
        await game.until(lambda: not playback.playing)
        await game.seconds(0.4)

    random = Prng(7)
    for number in _LEVELS:
        meter.phase = "opening a level from the map"
        meter.counted(partial(app.play, app.game, PuzzleId(Mode.CAMPAIGN, number)))
        await game.seconds(2)
        flow, playback, workpiece = map(game.find, ("PuzzleFlow", "Playback", "Workpiece"))
        meter.phase = "at rest"
        await game.seconds(3)
        level = flow.puzzle.level
        for _ in range(_STRAYS):
            for _ in range(2):
                meter.phase = None
                moves = Board(level).moves(flow.puzzle.state)
                await game.frames()
                if moves:
                    await make(moves[random.below(len(moves))])
            meter.phase = "searching for a hint"
            await game.action("hint")
            await game.until(lambda flow=flow: not flow.thinking, seconds=60)
            meter.phase = "undo and restart"
            for action in ("undo", "restart"):
                await game.action(action)
                await game.seconds(0.5)
        for move in level.solution:
            await make(move)
        meter.phase = "victory"
        await game.seconds(2)
        if number != _LEVELS[-1]:
            meter.phase = "the next level"
            meter.counted(flow.play_next)
            await game.seconds(1)


if __name__ == "__main__":
    from tools.bench.support import playing

    playing.report("tools.bench.wood_bolts_play", "wood-bolts", in_play=_IN_PLAY)
