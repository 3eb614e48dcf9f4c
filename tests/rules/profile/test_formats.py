import codecs
import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scripts.rules import json_file
from scripts.rules.profile import preferences, progress
from scripts.rules.profile.bindings import Binding
from scripts.rules.profile.preferences import Preferences
from scripts.rules.profile.progress import Progress
from scripts.rules.profile.wallet import Wallet
from scripts.rules.puzzle.puzzle_id import Mode, PuzzleId
from scripts.rules.puzzle.record import Record

FIXTURES = Path(__file__).with_name("fixtures")
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner),
    max_leaves=12,
)
RESAVED = {
    "byte order mark": lambda text: codecs.BOM_UTF8 + text.encode(),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16, big end first": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-le"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "a repeated key": lambda text: text.replace("{", '{"version": 1,', 1).encode(),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "sorted keys": lambda text: json.dumps(json.loads(text), sort_keys=True).encode(),
    "upper case": lambda text: (
        text.replace('"wallet"', '"WALLET"')
        .replace('"coins"', '"Coins"')
        .replace('"language"', '"Language"')
        .replace("zh_CN", "ZH_cn")
        .encode()
    ),
    "whole numbers with a point": lambda text: text.replace(": 1,", ": 1.0,").encode(),
}


def read(kind, name):
    return kind.from_json(json_file.parse((FIXTURES / name).read_bytes()))


def test_every_version_has_a_fixture():
    expected = {f"profile-{number + 1}.json" for number in range(progress.VERSION)}
    expected |= {f"settings-{number + 1}.json" for number in range(preferences.VERSION)}
    assert {path.name for path in FIXTURES.iterdir()} == expected


def test_a_version_1_profile_loads():
    loaded = read(Progress, "profile-1.json")
    assert loaded.wallet == Wallet(42, frozenset({"pudding"}), {"cat": "pudding"})
    record = Record(loaded, "wood_bolts")
    assert record.campaign_stars(3) == [3, 2, 0]
    assert record.endless_wins == 4
    assert record.to_continue(60) == PuzzleId(Mode.CAMPAIGN, 3)


def test_version_1_settings_load():
    assert read(Preferences, "settings-1.json") == Preferences(
        music_volume=0.5,
        language="zh_CN",
        ui_scale=1.2,
        reduced_motion=True,
        bindings={"hop": (Binding("key", 70), Binding("button", 0))},
    )


@pytest.mark.parametrize("form", RESAVED)
@pytest.mark.parametrize(("kind", "name"), [(Progress, "profile"), (Preferences, "settings")])
def test_a_file_resaved_by_another_program_reads_the_same(kind, name, form):
    data = RESAVED[form]((FIXTURES / f"{name}-1.json").read_text("utf-8"))
    assert kind.from_json(json_file.parse(data)) == read(kind, f"{name}-1.json")


@given(JSON)
def test_what_is_written_is_read_back(value):
    assert json_file.parse(json_file.dump(value)) == value


def test_the_section_of_an_unknown_game_is_kept():
    before = Progress().with_section("fourth_game", {"notes": ['"]}\\', "猫"]})
    assert Progress.from_json(json_file.parse(json_file.dump(before.to_json()))) == before


def test_nesting_is_allowed_up_to_the_limit_and_brackets_in_text_do_not_count():
    def nested(depth):
        return b"[" * depth + b'"[[[\\"[["' + b"]" * depth

    assert json_file.parse(nested(json_file.MAX_DEPTH))
    with pytest.raises(ValueError, match="deeper than the limit of 32"):
        json_file.parse(nested(json_file.MAX_DEPTH + 1))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("  ", "empty"),
        ('{"version": NaN}', "not a finite number"),
        ('{"version": "1"}', "version: expected a number"),
        ('{"version": 0}', "version: expected a number from 1 to 1"),
        ('{"version": 1, "sections": {}}', "wallet: expected an object"),
        ('{"version": 1, "sections": {}, "wallet": {"coins": 1}}', "wallet.owned: expected a list"),
        ('{"version": 1e999}', "not a finite number"),
        ('{"version": ' + "9" * 5000 + "}", "too many digits"),
        ("[" * 100_000 + "]" * 100_000, "deeper than the limit"),
    ],
    ids=lambda text: text[:40],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        Progress.from_json(json_file.parse(text.encode()))


@given(st.sampled_from([*preferences.RANGES, *preferences.CHOICES, "haptics", "bindings"]), JSON)
def test_any_value_of_a_setting_is_either_refused_or_kept(name, value):
    try:
        loaded = Preferences.from_json({"version": 1, name: value})
    except ValueError as error:
        assert name in str(error) or "binding" in str(error)
    else:
        assert Preferences.from_json(loaded.to_json()) == loaded


def test_an_item_is_owned_however_its_id_was_typed():
    typed = Wallet.from_json({"coins": 1, "owned": ["Pudding "], "equipped": {"Cat": " PUDDING"}})
    assert typed == Wallet(1, frozenset({"pudding"}), {"cat": "pudding"})
