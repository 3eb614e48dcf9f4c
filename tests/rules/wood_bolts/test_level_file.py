import json

import pytest

from scripts.rules.wood_bolts.level_file import MAX_BYTES, LevelError, read_level, write_level

BAR = {"color": "red", "layer": 0, "shape": "bar", "points": [[0, 1], [2, 1]]}
BAR |= {"holes": [[0, 1], [2, 1]]}
LEVEL = {
    "format": 1,
    "name": "Plank 木",
    "board": ["o . o", ". . .", "x . x", ". . ."],
    "planks": [BAR],
    "solution": [[[0, 1], [0, 3]], [[2, 1], [2, 3]]],
}
TEXT = json.dumps(LEVEL, indent=1, ensure_ascii=False)


def changed(**fields):
    return json.dumps(LEVEL | fields).encode()


def with_plank(**fields):
    return changed(planks=[BAR | fields])


def test_rows_are_listed_from_the_top_and_counted_from_the_bottom():
    level = read_level(TEXT.encode(), "01.json")
    assert level.holes == ((0, 3), (2, 3), (0, 1), (2, 1))
    assert (level.screws, level.solution) == ((2, 3), ((2, 0), (3, 1)))
    assert read_level(write_level(level).encode(), "01.json") == level


@pytest.mark.parametrize(
    "content",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace('"color": "red"', '"Color": " RED "').replace("x . x", "X.X").encode(),
        TEXT.replace('"layer": 0', '"layer": 0.0').encode(),
        json.dumps(LEVEL, sort_keys=True).encode(),
    ],
    ids=["bom", "utf-16", "crlf", "case", "float", "order"],
)
def test_another_spelling_reads_as_the_same_level(content):
    assert read_level(content, "01.json") == read_level(TEXT.encode(), "01.json")


MISTAKES = [
    (b"", "size: the file is empty"),
    (b" " * (MAX_BYTES + 1), "size: the file is over the limit of 262144 bytes"),
    (b"[" * 100_000, "nesting: is deeper than the limit of 8"),
    (b'{"name": "caf\xe9"}', "byte 13: is not valid text"),
    (b'{\n"format" 1}', "line 2, column 10: Expecting ':'"),
    (b'{"name": "a", "name": "b"}', "name: is given twice"),
    (b"[]", "top level: expected an object, found a list"),
    (b'{"format": 1}', "name: is missing"),
    (changed(format=3), "format: is newer than this game"),
    (changed(format=3, springs=[]), "format: is newer than this game"),
    (changed(plank=[]), "plank: unknown field"),
    (b'{"a\\ud800\\n": 1, "a\\ud800\\n": 2}', "a??: is given twice"),
    (b'{"a\\ud800b": 1}', "a?b: unknown field"),
    (changed(name="\ud800"), "name: holds half of a character"),
    (changed(name="n" * 41), "name: is longer than 40 characters"),
    (changed(board=["x" * 9]), "board[0]: has 9 columns, and needs 1 to 8"),
    (changed(board=["x"] * 12), "board: has 12 entries, and needs 1 to 11"),
    (changed(board=["x . x", "o o"]), "board[1]: has 2 columns, but the first row has 3"),
    (changed(board=["x ? x"]), "board[0]: '?' is none of"),
    (changed(board=["o.o", "...", "xxx", "..."]), "planks[0]: the screw at [1, 1] goes through"),
    (changed(board=["o.o", "...", "x.o", "..."]), "planks[0]: needs two screws"),
    (changed(planks=[BAR] * 33), "planks: has 33 entries, and needs 1 to 32"),
    (changed(planks=[BAR, BAR]), "planks[1]: overlaps planks[0] in layer 0"),
    (changed(solution=[[[0, 1], [1, 3]]]), "solution[0][1]: the board has no hole at [1, 3]"),
    (with_plank(color="pink"), "planks[0].color: expected one of red, blue, green, white"),
    (with_plank(layer=True), "planks[0].layer: expected a number, found True"),
    (with_plank(layer=0.5), "planks[0].layer: expected a whole number"),
    (with_plank(layer=float("nan")), "NaN: is not a finite number"),
    (with_plank(layer=9), "planks[0].layer: expected a number from 0 to 7, found 9"),
    (with_plank(points=[[0, 1], [3, 1]]), "planks[0].points[1][0]: expected a number from 0 to 2"),
    (with_plank(shape="ell", points=[[0, 1], [1, 1], [2, 1]]), "planks[0].points: must make a"),
    (with_plank(holes=[[0, 1], [2, 2]]), "planks[0].holes[1]: [2, 2] does not lie within"),
]


@pytest.mark.parametrize(("content", "message"), MISTAKES, ids=[text for _, text in MISTAKES])
def test_a_mistake_names_the_file_the_field_and_the_cause(content, message):
    with pytest.raises(LevelError) as refusal:
        read_level(content, "levels/07.json")
    assert str(refusal.value).startswith(f"levels/07.json: {message}")
