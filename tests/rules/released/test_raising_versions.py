"""A later release adds a row to a table of generators or of rules, and players lose nothing."""

from datetime import date

import pytest

from scripts.rules.outcome import Refusal
from scripts.rules.profile.progress import Progress
from scripts.rules.puzzle.puzzle import Puzzle
from scripts.rules.puzzle.puzzle_id import Mode, PuzzleId
from scripts.rules.puzzle.record import Record
from scripts.rules.puzzle.versions import GeneratorVersion
from scripts.rules.unbolt import generator as unbolt_generator
from scripts.rules.unbolt import play
from scripts.rules.unbolt.solver import moves_for_tools
from scripts.rules.wood_bolts import generator as wood_bolts_generator
from scripts.rules.wood_bolts.physics.versions import WORLDS
from tests.rules.released.fixture_files import (
    ATTEMPTS,
    GAME_NUMBERS,
    GENERATED,
    RULES,
    attempt_row,
    generate,
    golden_row,
    read_table,
)

TABLES = {"unbolt": unbolt_generator.GENERATORS, "wood_bolts": wood_bolts_generator.GENERATORS}
SWITCH = date(2999, 1, 1)


@pytest.fixture(params=RULES)
def game(request):
    return request.param


@pytest.fixture
def record(game):
    return Record(Progress.from_json(read_table("profile.json")), game)


@pytest.fixture
def with_new_generator(game, monkeypatch):
    """The game's rules, with one more generator. It makes other levels of the same seeds."""
    rules = RULES[game]()
    rules.generator_version += 1
    first = TABLES[game][1].generate
    row = GeneratorVersion(lambda seed, difficulty: first(seed + 1, 0), first_daily=SWITCH)
    monkeypatch.setitem(TABLES[game], rules.generator_version, row)
    return rules


def test_a_new_generator_keeps_every_shared_code_and_past_daily(game, record, with_new_generator):
    rules = with_new_generator
    names = [name for name in GENERATED[game] if not name.startswith("endless")]
    codes = [record.code_of(PuzzleId.parse(name), GAME_NUMBERS[game], rules) for name in names]
    assert list(map(str, codes)) == [GENERATED[game][name][0] for name in names]
    assert golden_row(rules, codes[0], generate(rules, codes[0])) == GENERATED[game][names[0]]


def test_dailies_switch_to_a_new_generator_on_its_stated_day(game, record, with_new_generator):
    rules = with_new_generator
    days = [PuzzleId(Mode.DAILY, SWITCH.toordinal() + offset) for offset in (-1, 0, 1)]
    newest = rules.generator_version
    assert [record.code_of(day, 0, rules).version for day in days] == [newest - 1, newest, newest]


def test_endless_play_goes_on_at_its_number_and_takes_the_new_generator_at_the_next_level(
    game, record, with_new_generator
):
    rules = with_new_generator
    half_played = PuzzleId(Mode.ENDLESS, record.endless_wins + 1)
    code = record.code_of(half_played, GAME_NUMBERS[game], rules)
    assert str(code) == GENERATED[game][str(half_played)][0]

    record = Record(record.won(half_played, 3), game)
    following = record.to_continue(40)
    code = record.code_of(following, GAME_NUMBERS[game], rules)
    assert (following, code.version) == (PuzzleId(Mode.ENDLESS, 6), rules.generator_version)
    assert golden_row(rules, code, generate(rules, code))[2] != GENERATED[game]["endless 6"][2]

    record = Record(record.played(following, {"cursor": 1, "steps": [{}]}, code), game)
    rules.generator_version += 1
    assert record.code_of(following, GAME_NUMBERS[game], rules) == code


def test_new_rules_keep_every_saved_attempt_and_its_way_to_win(game, record, monkeypatch):
    """The new rules are as different as can be: no move works under them."""
    rules = RULES[game]()
    rules.version += 1
    monkeypatch.setitem(play.APPLY_BY_VERSION, rules.version, lambda *_: Refusal("new rules"))
    monkeypatch.setitem(WORLDS, rules.version, None)
    for name, expected in ATTEMPTS[game].items():
        saved = record.saved(PuzzleId.parse(name))
        saved_again = Puzzle.from_json(rules, saved).to_json()
        assert attempt_row(rules, Puzzle.from_json(rules, saved_again)) == expected

    puzzle = Puzzle.from_json(rules, record.saved(PuzzleId(Mode.CAMPAIGN, 8)))
    level = puzzle.level
    solution = moves_for_tools(level, level.solution) if game == "unbolt" else level.solution
    for move in solution[len(puzzle.moves) :]:
        puzzle.play(move)
    assert (puzzle.won, puzzle.stars) == (True, 3)
