import shutil
from datetime import date

import pytest

from scripts.rules.json_file import parse
from scripts.rules.profile.bindings import Binding
from scripts.rules.profile.preferences import Preferences
from scripts.rules.profile.wallet import Wallet
from scripts.rules.purr_clean import tour
from scripts.rules.puzzle.puzzle import Puzzle
from scripts.rules.puzzle.puzzle_id import Mode, PuzzleId
from scripts.rules.puzzle.record import Record
from scripts.rules.unbolt import level_file as unbolt_file
from scripts.rules.unbolt.memory import saved_names
from scripts.rules.wood_bolts import level_file as wood_bolts_file
from tests.rules.profile.saving import earn, open_store, troubles
from tests.rules.released.fixture_files import (
    ATTEMPTS,
    FIXTURES,
    RULES,
    attempt_row,
    fingerprint,
    read_table,
)

LEVELS = read_table("levels.json")
READERS = {"unbolt": unbolt_file.read_level, "wood_bolts": wood_bolts_file.read_level}


@pytest.fixture
def progress(tmp_path):
    shutil.copy(FIXTURES / "profile.json", tmp_path)
    store = open_store(tmp_path)
    assert troubles(store) == []
    return store.value


def test_a_released_profile_keeps_its_coins_purchases_and_rooms(progress):
    owned = frozenset({"pudding", "biscuit", "bluebell", "minty"})
    assert progress.wallet == Wallet(201, owned, {"cat": "biscuit", "vacuum": "minty"})
    place = tour.current(progress)
    assert (place.lap, place.room, place.cleaned) == (1, 2, {0, 3, 4})
    assert saved_names(progress, "tools") == {"yellow", "purple"}
    assert saved_names(progress, "lessons") == {"unscrew", "strap", "turn"}


@pytest.mark.parametrize("game", RULES)
def test_a_released_profile_keeps_its_stars_and_its_place(progress, game):
    record = Record(progress, game)
    assert record.campaign_stars(12) == [2, 3, 1, 2, 3, 1, 2, 0, 1, 2, 3, 0]
    days = [PuzzleId.daily(date(2026, 12, day)) for day in range(20, 24)]
    assert [record.stars(day) for day in days] == [3, 0, 2, 3]
    assert record.endless_wins == 4
    assert record.to_continue(40) == PuzzleId(Mode.CAMPAIGN, 12)


@pytest.mark.parametrize(
    ("game", "name"), [(game, name) for game in RULES for name in ATTEMPTS[game]]
)
def test_a_released_attempt_resumes_with_its_moves_and_its_undo(progress, game, name):
    rules = RULES[game]()
    puzzle = Puzzle.from_json(rules, Record(progress, game).saved(PuzzleId.parse(name)))
    assert attempt_row(rules, puzzle) == ATTEMPTS[game][name]


def test_saving_a_released_profile_again_drops_nothing(progress, tmp_path):
    earn(open_store(tmp_path), 1)
    expected = read_table("profile.json")
    expected["wallet"]["coins"] += 1
    assert parse((tmp_path / "profile.json").read_bytes()) == expected


def test_released_settings_keep_every_value():
    assert Preferences.from_json(parse((FIXTURES / "settings.json").read_bytes())) == Preferences(
        music_volume=0.35,
        effects_volume=0.6,
        haptics=False,
        language="zh_CN",
        ui_scale=1.4,
        full_screen=True,
        quality="low",
        reduced_motion=True,
        look_sensitivity=1.75,
        invert_look_x=True,
        invert_look_y=True,
        bindings={
            "hop": (Binding("key", 70), Binding("button", 2)),
            "undo": (Binding("key", 85), Binding("axis+", 4)),
            "move_forward": (Binding("key", 73), Binding("key", 4194320), Binding("axis-", 1)),
        },
    )


@pytest.mark.parametrize("name", LEVELS)
def test_a_released_level_file_reads_as_the_same_level(name):
    game = name.partition("-")[0]
    rules = RULES[game]()
    level = READERS[game]((FIXTURES / "levels" / name).read_bytes(), name)
    assert [rules.par(level), fingerprint(rules.encode_level(level))] == LEVELS[name]
