import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scripts.rules.unbolt.codec import decode_level, decode_state, encode_level
from scripts.rules.unbolt.level_file import MAX_BYTES, level_path, read_level
from tests.rules.unbolt.levels import ROOT, any_level, campaign, draft, written

TEXT = (ROOT / level_path(14)).read_text("utf-8")


@given(any_level)
def test_a_level_survives_being_written_and_read(level):
    data = json.loads(json.dumps(encode_level(level)))
    assert decode_level(data, proven=bool(level.solution)) == level


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.upper().encode(),
        TEXT.lower().encode(),
        json.dumps(json.loads(TEXT), sort_keys=True).encode(),
    ],
    ids=["bom", "utf-16", "crlf", "upper case", "lower case", "key order"],
)
def test_a_file_saved_another_way_reads_the_same(data):
    assert read_level(data, "14.json") == campaign(14)


def strap(bolts, covers):
    return {"bolts": bolts.split(), "covers": covers}


@pytest.mark.parametrize(
    ("level", "message"),
    [
        ({}, "plates: is missing"),
        (draft("rgb", version=3), "version: .*newer"),
        (draft("rgb", strapz=[]), "strapz: unknown field"),
        (draft("rgb", topper="teapot"), "topper: expected one of knob, "),
        (draft("rgb", "rgbr"), r"plates\[1\].bolts: has 4 entries, and needs 3"),
        (draft("..."), "a plate needs at least one bolt"),
        (draft(*["rgb"] * 7), "plates: has 7 entries, and needs 1 to 6"),
        (draft("rgb", sleeves=["A1"]), "a sleeve needs a plate above it"),
        (draft("rgb", padlocks=["A1"]), "key and padlocks: a level has both or neither"),
        (draft("rg.", key="C1", padlocks=["A1"]), "key: there is no bolt 'C1'"),
        (draft("rgbr", straps=[strap("A1", "C1")]), r"straps\[0\].bolts: must be one neighbour"),
        (draft("rgb", straps=[strap("A1", "B1"), strap("B1", "A1")]), "in a circle"),
        (draft("rgb", straps=[strap("A1", "B1"), strap("C1", "B1")]), "B1 has more than one"),
        (draft("rgb", solution=["red", "blue"]), "solution: leaves bolts in place"),
    ],
)
def test_a_mistake_names_the_file_the_field_and_the_cause(level, message):
    with pytest.raises(ValueError, match=f"^mine.json: .*{message}"):
        read_level(json.dumps(level).encode(), "mine.json")


def test_an_oversized_file_is_refused():
    with pytest.raises(ValueError, match="over the limit of 65536 bytes"):
        read_level(TEXT.encode().ljust(MAX_BYTES + 1), "14.json")


@given(st.integers(0, len(TEXT) - 3))
def test_a_file_cut_short_is_refused(length):
    with pytest.raises(ValueError, match=r"^14\.json: "):
        read_level(TEXT[:length].encode(), "14.json")


@pytest.mark.parametrize("removed", [[1], [0, 0], [7], ["0"], None])
def test_a_saved_position_that_play_cannot_reach_is_refused(removed):
    with pytest.raises(ValueError, match=r"state|move"):
        decode_state(written("rgb", straps=[strap("A1", "B1")]), removed)
