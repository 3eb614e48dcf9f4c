"""Valid inputs for each target, from which the fuzzer starts."""

from typing import Any

from scripts.app.makers import all_makers
from scripts.rules import json_file
from scripts.rules.jobs import finish
from scripts.rules.maker.level_code import LevelCode, write_level_code
from scripts.rules.maker.library import Library
from scripts.rules.maker.receiving import read_file
from scripts.rules.profile.bindings import Binding
from scripts.rules.profile.preferences import Preferences
from scripts.rules.profile.progress import Progress
from scripts.rules.purr_clean import tour
from scripts.rules.puzzle.code import Code
from scripts.rules.puzzle.puzzle import Puzzle
from scripts.rules.puzzle.puzzle_id import Mode, PuzzleId
from scripts.rules.puzzle.record import Record
from scripts.rules.puzzle.rules import Hint, PuzzleRules
from scripts.rules.unbolt import level_file as unbolt_file
from scripts.rules.unbolt import memory
from scripts.rules.unbolt.rules import UnboltRules
from scripts.rules.wood_bolts import level_file as wood_file
from scripts.rules.wood_bolts.rules import WoodBoltsRules
from tools.setup.paths import ROOT

_CODE = Code(game=1, version=1, difficulty=3, seed=123_456)


def samples(target: str) -> list[bytes]:
    match target:
        case "profile":
            names = "campaign 3", "endless 2", "daily 2024-02-29", f"code {_CODE}"
            return [json_file.dump(_progress(PuzzleId.parse(name)).to_json()) for name in names]
        case "settings":
            bindings = {"hop": (Binding("key", 32), Binding("axis-", 1))}
            return [json_file.dump(Preferences(bindings=bindings).to_json())]
        case "unbolt_level":
            return [(ROOT / unbolt_file.level_path(n)).read_bytes() for n in (2, 12, 36, 66, 80)]
        case "wood_bolts_level":
            return [(ROOT / wood_file.level_path(n)).read_bytes() for n in (1, 3, 5, 11)]
        case "unbolt_save":
            levels = [unbolt_file.read_level(data, "") for data in samples("unbolt_level")]
            return [_saved_game(UnboltRules(), level) for level in levels]
        case "wood_bolts_save":
            boards = [wood_file.read_level(data, "") for data in samples("wood_bolts_level")]
            return [_saved_game(WoodBoltsRules(), level) for level in boards]
        case "shared_file":
            hardware = [(ROOT / wood_file.level_path(n)).read_bytes() for n in (61, 81, 95)]
            return [*samples("unbolt_level"), *samples("wood_bolts_level")[:2], *hardware]
        case "packed_level":
            return [bytes([code.game]) + code.packed for code in _level_codes()]
        case "level_code":
            codes = [write_level_code(code) for code in _level_codes()]
            return [f"Try it!\r\n> {code[:30]}\r\n> {code[30:]} ok".encode() for code in codes]
        case "library":
            entries = [read_file(data, all_makers()) for data in samples("shared_file")]
            return [json_file.dump(Library((entry,)).to_json()) for entry in entries]
    retyped = f" {_CODE}\n".lower().replace("-", "\N{EN DASH}")
    return [text.encode() for text in (str(_CODE), retyped, f"Try my puzzle, {_CODE}!")]


def _level_codes() -> list[LevelCode]:
    games = {game.name: game for game in all_makers()}
    codes = []
    for data in samples("shared_file"):
        entry = read_file(data, all_makers())
        game = games[entry.game]
        codes.append(LevelCode(game.code_number, entry.name, game.maker.pack(entry.proof)))
    return codes


def _progress(playing: PuzzleId) -> Progress:
    progress = Record(Progress(), "unbolt").won(PuzzleId(Mode.CAMPAIGN, 1), stars=2)
    progress = Record(progress, "unbolt").won(PuzzleId(Mode.ENDLESS, 1), stars=2)
    progress = Record(progress, "wood_bolts").played(playing, {"cursor": 1, "steps": [{"move": 0}]})
    progress = memory.with_saved_names(tour.clean(progress, tour.Tour(), 1), "tools", {"blue"})
    return progress.with_wallet(progress.wallet.buy("pudding", 5).equip("cat", "pudding"))


def _saved_game(rules: PuzzleRules[Any, Any, Any, Any, Any], level: Any) -> bytes:
    puzzle = Puzzle(rules, level)
    for moves in (1, 3):
        puzzle.restart(undoable=True)
        for _ in range(moves):
            if isinstance(answer := finish(puzzle.hint()), Hint):
                puzzle.play(answer.move)
    puzzle.undo()
    return json_file.dump(puzzle.to_json())
