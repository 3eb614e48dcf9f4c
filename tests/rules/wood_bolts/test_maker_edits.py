"""The editing rules of Wood Bolts' level maker."""

import json
from dataclasses import replace
from random import Random

import pytest

from scripts.rules.jobs import finish
from scripts.rules.maker.session import MakerSession
from scripts.rules.maker.tools import Brush
from scripts.rules.outcome import Refusal
from scripts.rules.wood_bolts.codec import decode_level
from scripts.rules.wood_bolts.level import CLOCKWISE, Home
from scripts.rules.wood_bolts.level_file import level_path
from scripts.rules.wood_bolts.maker import tools
from scripts.rules.wood_bolts.maker.draft import screw_cells
from scripts.rules.wood_bolts.maker.edits import (
    AddMarble,
    Bore,
    Draw,
    Drill,
    Lift,
    Mirrored,
    MoveMagnet,
    Remove,
    Resize,
    SetIron,
    SetPocket,
    SetSpring,
)
from scripts.rules.wood_bolts.maker.faults import find_missing
from scripts.rules.wood_bolts.maker.rules import WoodBoltsMaker
from tools.setup.paths import ROOT

MAKER = WoodBoltsMaker()


def bar(start, end):
    return Draw("bar", (start, end), "red")


def build(*edits):
    session = MakerSession(MAKER, MAKER.blank())
    assert session.edit(edits) is None
    return session.draft


def random_edit(dice, draft):
    """What a tap or a stroke with any tool could mean."""
    tool = dice.choice([*tools.TOOLS, tools.PLANK, tools.PLANK])
    brush = Brush(
        tool, positions={dial.name: dice.choice(dial.choices).name for dial in tool.dials}
    )
    first, second = ((dice.uniform(-0.5, 6.5), dice.uniform(-0.5, 8)) for _ in range(2))
    if tool == tools.PLANK:
        ends = (tools.nearest_cell(draft, point) for point in (first, second))
        edit = tools.stroke_edit(brush, *ends, dice.random() < 0.5)
    elif tool == tools.MARBLE:
        edit = AddMarble(first, second)
    elif tool == tools.PLATE and draft.planks:
        edit = SetPocket(dice.randrange(len(draft.planks)), Home(*first))
    else:
        edit = tools.tap_edit(draft, brush, first)
    return Mirrored(edit) if edit and dice.random() < 0.3 else edit


@pytest.mark.parametrize("seed", range(12))
def test_every_edit_undoes_and_every_draft_survives_its_file(seed):
    dice, session = Random(seed), MakerSession(MAKER, MAKER.blank())
    drafts = [session.draft]
    for _ in range(70):
        if (edit := random_edit(dice, session.draft)) is None:
            continue
        if remark := session.edit([edit]):
            assert session.draft is drafts[-1]
            assert all(p < len(session.draft.planks) for p in remark.pieces if isinstance(p, int))
        elif session.draft is not drafts[-1]:
            drafts.append(session.draft)
            data = json.loads(json.dumps(MAKER.encode_draft(session.draft)))
            assert MAKER.decode_draft(data) == session.draft
            if finish(find_missing(session.draft)) is None:
                hole = list(session.draft.holes[0])
                assert (
                    decode_level({**data, "solution": [[hole, hole]]}).planks == drafts[-1].planks
                )
    assert len(drafts) > 10
    for draft in reversed(drafts[:-1]):
        assert session.undo()
        assert session.draft == draft
    assert not session.undo()
    while session.redo():
        pass
    assert session.draft == drafts[-1]


def test_every_campaign_level_opens_as_a_finished_draft():
    for number in range(1, 101, 3):
        data = json.loads((ROOT / level_path(number)).read_bytes())
        draft = MAKER.decode_draft(data)
        assert MAKER.level_of(draft) == replace(decode_level(data), solution=(), difficulty=None)


def test_a_plank_is_laid_on_top_with_screws_through_all_that_is_under_its_ends():
    draft = build(bar((1, 3), (5, 3)), bar((3, 3), (3, 1)))
    assert [plank.layer for plank in draft.planks] == [0, 1]
    assert draft.planks[0].holes == ((1, 3), (3, 3), (5, 3))
    assert set(screw_cells(draft)) == {(1, 3), (3, 3), (5, 3), (3, 1)}


def test_an_erased_plank_takes_along_only_the_screws_that_held_nothing_else():
    draft = build(bar((1, 3), (5, 3)), bar((5, 3), (5, 1)), Remove(0))
    assert set(screw_cells(draft)) == {(5, 3), (5, 1)}
    assert build(bar((1, 3), (5, 3)), Remove(0)) == MAKER.blank()


def test_a_lowered_plank_changes_places_with_the_one_under_it():
    draft = build(bar((1, 3), (5, 3)), bar((3, 5), (3, 1)), Lift(1, -1))
    assert [plank.layer for plank in draft.planks] == [1, 0]


def test_the_mirror_makes_an_edit_on_both_sides_but_once_on_the_axis():
    draft = build(
        Mirrored(bar((0, 3), (2, 3))),
        Mirrored(bar((2, 5), (4, 5))),
        Mirrored(SetSpring(0, CLOCKWISE)),
    )
    assert [plank.points for plank in draft.planks[:2]] == [((0, 3), (2, 3)), ((6, 3), (4, 3))]
    assert [plank.spring for plank in draft.planks] == [CLOCKWISE, -CLOCKWISE, 0]
    assert MAKER.apply(draft, Mirrored(Remove(0))).state.planks == draft.planks[2:]
    assert MAKER.apply(draft, Mirrored(Remove(2))).state.planks == draft.planks[:2]


def test_the_magnet_comes_with_the_first_iron_and_goes_with_the_last():
    draft = build(bar((1, 3), (5, 3)), SetIron(0, True))
    assert draft.magnet is not None
    for edit in (SetIron(0, False), MoveMagnet(None)):
        assert MAKER.apply(draft, edit).state == build(bar((1, 3), (5, 3)))


@pytest.mark.parametrize("height", [3.3, 3.75, 6.0])
def test_a_marble_starts_where_it_comes_to_rest(height):
    draft = build(bar((1, 3), (5, 3)), AddMarble((3.0, height), (3.0, 1.0)))
    assert draft.planks[1].at == pytest.approx((3.0, 3.72), abs=0.03)
    assert finish(find_missing(draft)) is None


def test_a_row_added_below_lifts_everything():
    draft = build(bar((1, 3), (5, 3)), Resize(1, at_top=False))
    assert (draft.rows, draft.planks[0].points) == (9, ((1, 4), (5, 4)))


@pytest.mark.parametrize(
    ("edit", "cause", "pieces"),
    [
        (bar((5, 3), (1, 3)), "such a plank already", (0,)),
        (bar((0, 3), (2, 4)), "screw is in the way", ((1, 3),)),
        (Draw("panel", ((0, 0), (1, 1), (0, 2)), "red"), "off the board", ()),
        (Lift(0, -1), "bottom layer", (0,)),
        (MoveMagnet((0, 0)), "into iron first", ()),
        (SetPocket(0, Home(3.0, 3.0)), "start in its pocket", (0,)),
        (SetPocket(0, Home(3.0, 7.0)), "pocket and a hole", (0, (2, 7))),
        (AddMarble((0.0, 5.0), (3.0, 1.0)), "plank to rest on", ()),
        (AddMarble((3.0, 5.0), (2.0, 7.0)), "close to a hole", ((2, 7),)),
        (Resize(-1, at_top=True), "Clear that row", ((2, 7),)),
        (Drill((7, 0), Bore.SCREW), "off the board", ()),
    ],
)
def test_an_edit_that_cannot_be_built_is_refused_with_its_cause(edit, cause, pieces):
    result = MAKER.apply(build(bar((1, 3), (5, 3))), edit)
    assert isinstance(result, Refusal)
    assert cause in result.reason.text.template
    assert result.reason.pieces == pieces
