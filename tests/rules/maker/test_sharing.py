"""Every level arrives as it was sent, and nothing that arrives is trusted."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scripts.app.makers import all_makers
from scripts.rules.jobs import finish
from scripts.rules.maker.level_code import LevelCode, write_level_code
from scripts.rules.maker.receiving import (
    PNG_SIGNATURE,
    RejectedError,
    judge,
    read_file,
    read_message,
)
from scripts.rules.maker.sending import code_of, file_of
from scripts.rules.maker.verdict import Solvable
from scripts.rules.wood_bolts.packing import pack_level, unpack_level

LEVELS = Path(__file__).parents[3] / "assets/levels"
GOLDEN = json.loads(Path(__file__).with_name("golden_codes.json").read_text("utf-8"))
GAMES = {game.name: game for game in all_makers()}
MAKERS = list(GAMES.values())
SMALL = [("unbolt", 12), ("wood-bolts", 3)]


def level_file(game, number):
    return json.loads((LEVELS / game.replace("-", "_") / f"{number:02}.json").read_bytes())


def receive(content):
    entry = read_file(
        content if isinstance(content, bytes) else json.dumps(content).encode(), MAKERS
    )
    return finish(judge(GAMES[entry.game].maker, entry))


def assert_survives(game, level):
    """Both forms bring back the same pieces, the same solution and the same name."""
    rules = game.maker.puzzle
    level = rules.encode_level(rules.decode_level(level)) | {"name": ""}
    level.pop("difficulty", None)
    proof = Solvable(level, 0)
    for entry in (
        read_message(code_of(game, proof, "Été 猫"), MAKERS),
        read_file(file_of(proof, "Été 猫"), MAKERS),
    ):
        assert (entry.game, entry.name) == (game.name, "Été 猫")
        assert entry.level == game.maker.encode_draft(game.maker.decode_draft(level))
        assert rules.decode_level(entry.proof).solution == rules.decode_level(level).solution


@pytest.mark.parametrize("name", GAMES)
def test_every_campaign_level_survives_its_code_and_its_file(name):
    paths = sorted((LEVELS / name.replace("-", "_")).glob("*.json"))
    assert len(paths) >= 80
    for path in paths:
        assert_survives(GAMES[name], json.loads(path.read_bytes()))


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize(("seed", "difficulty"), [(1, 1), (2, 2), (3, 4)])
def test_a_generated_level_survives_its_code_and_its_file(name, seed, difficulty):
    rules = GAMES[name].maker.puzzle
    level = finish(rules.generate(seed, difficulty, rules.generator_version))
    assert_survives(GAMES[name], rules.encode_level(level))


_cells = st.tuples(st.integers(0, 7), st.integers(0, 10)).map(list)
_pairs = st.lists(
    st.floats(-1, 11) | st.integers(-99, 999).map(lambda n: n / 100), min_size=2, max_size=2
)
_colors = st.sampled_from(["red", "blue", "green", "white"])


@st.composite
def _planks(draw):
    shape = draw(st.sampled_from(["bar", "ell", "panel"]))
    count = 2 if shape == "bar" else 3
    required = {
        "color": _colors,
        "layer": st.integers(0, 7),
        "shape": st.just(shape),
        "points": st.lists(_cells, min_size=count, max_size=count),
        "holes": st.lists(_cells, min_size=1, max_size=4),
    }
    optional = {
        "pocket": st.fixed_dictionaries({"at": _pairs, "turn": _pairs}),
        "iron": st.just(True),
        "spring": st.sampled_from(["clockwise", "anticlockwise"]),
    }
    return draw(st.fixed_dictionaries(required, optional=optional))


@st.composite
def _boards(draw):
    columns = draw(st.integers(1, 8))
    row = st.text(".ox", min_size=columns, max_size=columns).map(" ".join)
    marble = st.fixed_dictionaries({"color": _colors, "at": _pairs, "cup": _pairs})
    required = {
        "board": st.lists(row, min_size=1, max_size=11),
        "planks": st.lists(_planks(), max_size=3),
        "solution": st.lists(st.lists(_cells, min_size=2, max_size=2), max_size=3),
    }
    optional = {"marbles": st.lists(marble, min_size=1, max_size=2), "magnet": _cells}
    return {"format": 2, "name": "", **draw(st.fixed_dictionaries(required, optional=optional))}


@given(_boards())
def test_whatever_a_wood_bolts_file_can_say_survives_packing(level):
    assert unpack_level(pack_level(level)) == level


@pytest.mark.parametrize("golden", GOLDEN, ids=[each["name"] for each in GOLDEN])
def test_a_released_code_gives_the_same_level_for_good(golden):
    entry = read_message(golden["code"], MAKERS)
    game = GAMES[entry.game]
    proof = finish(judge(game.maker, entry))
    assert (entry.game, entry.name, proof.par) == (golden["game"], golden["name"], golden["par"])
    assert entry.level == game.maker.encode_draft(game.maker.decode_draft(golden["level"]))
    assert code_of(game, proof, entry.name) == golden["code"]


@pytest.mark.parametrize(("game", "number"), SMALL)
def test_a_file_reads_the_same_however_an_editor_saved_it(game, number):
    level = level_file(game, number)
    text = json.dumps(level, indent=2)
    shouted = json.dumps({key.upper(): level[key] for key in reversed(level)})
    clean = read_file(text.encode(), MAKERS)
    for content in (
        text.replace("\n", "\r\n").encode("utf-8-sig"),
        text.encode("utf-16"),
        shouted.encode(),
    ):
        entry = read_file(content, MAKERS)
        assert (entry.name, entry.level, receive(content)) == (
            clean.name,
            clean.level,
            receive(level),
        )
    assert read_message(f"\n{text}", MAKERS) == clean


@pytest.mark.parametrize(("game", "number"), SMALL)
@pytest.mark.parametrize("forge", [None, lambda moves: moves[:1], lambda _: "trust me"])
def test_a_missing_or_false_solution_is_replaced_by_a_real_one(game, number, forge):
    level = level_file(game, number)
    key = "moves" if "moves" in level else "solution"
    solution = level.pop(key)
    level.pop("difficulty", None)
    proof = receive(level | {key: forge(solution)} if forge else level)
    rules = GAMES[game].maker.puzzle
    assert proof.par >= rules.par(rules.decode_level(level | {key: solution})) > 1
    assert receive(proof.level).par == proof.par


def test_an_impossible_level_is_refused_whatever_solution_it_claims():
    plank = {"color": "red", "layer": 0, "shape": "bar", "points": [[0, 0], [4, 0]]}
    level = {
        "format": 1,
        "name": "",
        "board": ["x . o . x"],
        "planks": [plank | {"holes": [[0, 0], [2, 0], [4, 0]]}],
        "solution": [[[0, 0], [2, 0]]],
    }
    level["planks"].append(plank | {"layer": 1, "holes": [[0, 0], [4, 0]]})
    with pytest.raises(RejectedError, match="This level is impossible"):
        receive(level)
    forged = write_level_code(LevelCode(1, "", pack_level(level)))
    with pytest.raises(RejectedError, match="This level is impossible"):
        finish(judge(GAMES["wood-bolts"].maker, read_message(forged, MAKERS)))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "the file is empty"),
        (b'{"board": ["x o"], "pla', "line 1, column 20"),
        (b"[" * 100_000, "deeper than the limit of 8"),
        (b" " * 300_000, "over the limit of 262144 bytes"),
        (b'{"version": 1, "wallet": {}}', "holds no Whiskerworks level"),
        (b"7", "holds no Whiskerworks level"),
        (PNG_SIGNATURE + bytes(5000), "picture carries no level"),
        (level_file("wood-bolts", 3) | {"format": 3, "gears": []}, "from a newer version"),
        (level_file("unbolt", 12) | {"version": 3, "gears": []}, "from a newer version"),
        (level_file("unbolt", 12) | {"name": 7}, "name: expected a text"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(content, cause):
    with pytest.raises(RejectedError, match=cause):
        receive(content)


def test_a_level_on_a_figure_that_is_yet_to_come_is_called_newer():
    level = level_file("unbolt", 41)
    level["figure"]["name"] = "zeppelin"
    with pytest.raises(RejectedError, match="from a newer version"):
        receive(level)


def test_a_code_of_a_game_that_is_yet_to_come_is_called_newer():
    with pytest.raises(RejectedError, match="from a newer version"):
        read_message(write_level_code(LevelCode(5, "", b"123")), MAKERS)
