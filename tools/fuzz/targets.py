"""Each target reads bytes as the game would, uses what it read, and returns whether it was valid.

A refusal must be one that the game catches, with a message that it can show. Anything else raises.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Any

from scripts.app.makers import all_makers, maker_of
from scripts.rules import json_file
from scripts.rules.maker.level_code import MAX_BYTES, LevelCode, write_level_code
from scripts.rules.maker.library import Entry, Library
from scripts.rules.maker.names import clean_name
from scripts.rules.maker.receiving import RejectedError, judge, read_file, read_message
from scripts.rules.maker.sending import code_of, file_of
from scripts.rules.maker.verdict import Solvable
from scripts.rules.outcome import Refusal
from scripts.rules.profile.preferences import Preferences
from scripts.rules.profile.progress import Progress
from scripts.rules.purr_clean import tour
from scripts.rules.puzzle.code import Mistake, parse_code
from scripts.rules.puzzle.puzzle import Puzzle
from scripts.rules.puzzle.puzzle_id import PuzzleId
from scripts.rules.puzzle.record import Record
from scripts.rules.puzzle.rules import Hint, PuzzleRules
from scripts.rules.unbolt import level_file as unbolt_file
from scripts.rules.unbolt import memory
from scripts.rules.unbolt.maker.rules import UnboltMaker
from scripts.rules.unbolt.rules import UnboltRules
from scripts.rules.wood_bolts import level_file as wood_file
from scripts.rules.wood_bolts.rules import WoodBoltsRules

_Rules = PuzzleRules[Any, Any, Any, Any, Any]
_LEVELS = 40
_HINT_SLICES = 30
_PROOF_SLICES = 100
_LONGEST_MESSAGE = 400

# The game's own figures are read now, since the fuzzer takes any opened file for a fault.
_UNBOLT = maker_of("unbolt").maker
assert isinstance(_UNBOLT, UnboltMaker)
for _name in _UNBOLT.shelf.names:
    _UNBOLT.shelf.figure(_name)


def profile(data: bytes) -> bool:
    try:
        progress = Progress.from_json(json_file.parse(data))
    except (ValueError, json_file.NewerVersionError) as error:
        return _check_refusal(error)
    for name in ("unbolt", "wood_bolts"):
        record = Record(progress, name)
        choice = record.to_continue(_LEVELS)
        assert PuzzleId.parse(str(choice)) == choice
        assert all(stars in range(4) for stars in record.campaign_stars(_LEVELS))
        record.saved(choice)
        record.code_of(choice, 1, UnboltRules())
        record.code_of(record.after(choice, _LEVELS), 1, UnboltRules())
        record.played(choice, {"cursor": 1, "steps": [{"move": 0}]})
        progress = record.won(choice, stars=3)
    progress = memory.with_saved_names(progress, "tools", {"red"})
    progress = tour.advance(tour.clean(progress, tour.current(progress), 0), tour.current(progress))
    assert Progress.from_json(_save_and_read(progress.to_json())).wallet == progress.wallet
    return True


def settings(data: bytes) -> bool:
    try:
        preferences = Preferences.from_json(json_file.parse(data))
    except (ValueError, json_file.NewerVersionError) as error:
        return _check_refusal(error)
    assert Preferences.from_json(_save_and_read(preferences.to_json())) == preferences
    return True


def unbolt_level(data: bytes) -> bool:
    try:
        level = unbolt_file.read_level(data, "level.json")
    except ValueError as error:
        return _check_refusal(error, "level.json: ")
    _play_and_save(UnboltRules(), Puzzle(UnboltRules(), level))
    return True


def wood_bolts_level(data: bytes) -> bool:
    try:
        level = wood_file.read_level(data, "level.json")
    except wood_file.LevelError as error:
        return _check_refusal(error, "level.json: ")
    assert wood_file.read_level(wood_file.write_level(level).encode(), "again.json") == level
    rules = WoodBoltsRules()
    _play_and_save(rules, Puzzle(rules, level))
    return True


def unbolt_save(data: bytes) -> bool:
    return _resume(UnboltRules(), data)


def wood_bolts_save(data: bytes) -> bool:
    return _resume(WoodBoltsRules(), data)


def code(data: bytes) -> bool:
    result = parse_code(data.decode(errors="replace"))
    if isinstance(result, Refusal):
        assert isinstance(result.reason, Mistake)
        return False
    assert parse_code(str(result)) == result
    return True


def level_code(data: bytes) -> bool:
    return _receive(lambda: read_message(data.decode(errors="replace"), all_makers()))


def packed_level(data: bytes) -> bool:
    """The first byte is the game. The code gets a true checksum, as a forger's would."""
    if not 0 < len(data) < MAX_BYTES - 8:
        return False
    return level_code(write_level_code(LevelCode(data[0], "", data[1:])).encode())


def shared_file(data: bytes) -> bool:
    return _receive(lambda: read_file(data, all_makers()))


def library(data: bytes) -> bool:
    try:
        levels = Library.from_json(json_file.parse(data))
    except (ValueError, json_file.NewerVersionError) as error:
        return _check_refusal(error)
    assert Library.from_json(_save_and_read(levels.to_json())) == levels
    known = {game.name for game in all_makers()}
    for entry in levels.entries:
        if entry.game in known:
            _receive(partial(replace, entry))
    return True


TARGETS: dict[str, Callable[[bytes], bool]] = {
    "profile": profile,
    "settings": settings,
    "code": code,
    "unbolt_level": unbolt_level,
    "wood_bolts_level": wood_bolts_level,
    "unbolt_save": unbolt_save,
    "wood_bolts_save": wood_bolts_save,
    "level_code": level_code,
    "packed_level": packed_level,
    "shared_file": shared_file,
    "library": library,
}


def _receive(read: Callable[[], Entry]) -> bool:
    """Prove a level, if that is soon done, and send it on as a code and as a file."""
    verdicts = []

    def prove() -> Any:
        verdicts.append((yield from judge(game.maker, entry)))

    try:
        entry = read()
        game = next(game for game in all_makers() if game.name == entry.game)
        for _ in islice(prove(), _PROOF_SLICES):
            pass
    except RejectedError as error:
        return _check_refusal(error)
    assert clean_name(entry.name) == entry.name
    if verdicts and isinstance(proof := verdicts[0], Solvable):
        from_file = read_file(file_of(proof, entry.name), all_makers())
        from_code = read_message(code_of(game, proof, entry.name), all_makers())
        assert (from_code.name, from_code.level) == (entry.name, from_file.level)
    return True


def _resume(rules: _Rules, data: bytes) -> bool:
    try:
        puzzle = Puzzle.from_json(rules, json_file.parse(data))
    except ValueError as error:
        return _check_refusal(error)
    _play_and_save(rules, puzzle)
    return True


def _play_and_save(rules: _Rules, puzzle: Puzzle[Any, Any, Any, Any, Any]) -> None:
    """Take a hint, if one comes soon, and save the game."""
    answers = []

    def search() -> Any:
        answers.append((yield from puzzle.hint()))

    for _ in islice(search(), _HINT_SLICES):
        pass
    if answers and isinstance(answers[0], Hint):
        assert not isinstance(puzzle.play(answers[0].move), Refusal)
    assert puzzle.stars in range(4)
    resumed = Puzzle.from_json(rules, _save_and_read(puzzle.to_json()))
    assert (resumed.level, resumed.state) == (puzzle.level, puzzle.state)


def _save_and_read(value: json_file.Json) -> json_file.Json:
    return json_file.parse(json_file.dump(value))


def _check_refusal(error: Exception, start: str = "") -> bool:
    message = str(error)
    assert message.startswith(start)
    assert len(start) < len(message.encode()) and len(message) <= _LONGEST_MESSAGE, message[:200]
    return False
