"""The figures' shapes agree with their rules, and the committed files with their designs."""

import json

import pytest

pytest.importorskip("manifold3d", reason="the asset generators' packages are optional")

from scripts.rules.fields import Field
from scripts.rules.unbolt.figure_codec import read_figure
from tools.assets.figures import checks, export
from tools.assets.figures.catalogue import NAMES, make
from tools.assets.figures.design import Design
from tools.assets.figures.mechanisms import Dial, bar, beam
from tools.assets.figures.props import coin, panel, plinth
from tools.assets.parts import box

QUICK = ("birdhouse", "scales", "alarm_clock")


def committed(name):
    return json.loads((export.DATA / f"{name}.json").read_text("utf-8"))


def wall():
    design = Design("wall")
    design.fix(plinth("wood"))
    design.part("wall", box((2, 2, 0.4), "wood", (0, 0.16, 0)), (-0.5, 1))
    return design


def test_every_design_has_data_that_the_rules_can_read():
    assert sorted(path.stem for path in export.DATA.glob("*.json")) == sorted(NAMES)
    assert [read_figure(Field(committed(name))).name for name in NAMES] == list(NAMES)
    assert len(NAMES) >= 20


@pytest.mark.parametrize(
    "name", [n if n in QUICK else pytest.param(n, marks=pytest.mark.slow) for n in NAMES]
)
def test_a_figure_has_no_fault_and_its_data_is_up_to_date(name):
    design = make(name)
    assert checks.faults(design) == []
    assert read_figure(Field(export.describe(design))) == read_figure(Field(committed(name)))
    places = [number for seat in committed(name)["seats"] for number in seat["at"]]
    assert [number for seat in design.seats for number in seat.at] == pytest.approx(
        places, abs=0.002
    )


def test_a_part_in_a_bolts_way_covers_it():
    design = wall()
    design.part("door", panel(1.6, 0.7, "white", (0, 1, 0.33), 0.26), (0.5, 1), on="wall")
    assert [design.under(seat) for seat in design.seats] == [["door"], []]
    assert design.parts["wall"].after == ["door"]
    assert checks.faults(design) == []


def test_a_cover_must_hide_the_whole_cap():
    design = wall()
    design.part("door", panel(1.6, 0.36, "white", (0, 1, 0.33), 0.26), (0.5, 1), on="wall")
    assert checks.faults(design) == ["wall_1 pokes out of its cover"]


def test_a_free_bolt_under_deep_eaves_is_a_fault():
    design = wall()
    design.part("eaves", box((2, 0.6, 1.2), "white", (0, 1.3, 0.8)), (0.5, 1.6), on="wall")
    assert checks.faults(design) == ["wall_1 is free, but eaves hides it"]


def test_a_part_whose_support_may_leave_first_floats():
    design = wall()
    design.part("hat", box((1, 0.7, 0.4), "white", (0, 2.16, 0)), (0, 2.5))
    assert checks.faults(design) == ["hat floats near (0.0, 2.5, 0.0)"]


def test_parts_may_not_cut_through_each_other():
    design = wall()
    design.part("post", box((0.7, 1.5, 0.6), "white", (0.5, 0.16, 0)), (0.5, 1))
    assert checks.faults(design) == ["wall and post cut through each other"]


def test_bolts_may_not_overlap_on_screen():
    design = wall()
    design.part("door", panel(1.6, 0.7, "white", (0, 1, 0.33), 0.26), (-0.2, 1), on="wall")
    assert checks.faults(design) == ["wall_1 and door_1 are only 0.32 apart on screen"]


def test_a_ring_needs_its_hood_and_an_arm_its_guard():
    design = wall()
    dial = Dial(design, "dial", (0.5, 3, 0), "ooxx")
    design.part("disc", coin(0.8, 0.2, "white", dial.at), *dial.aims, joint=dial.joint)
    arm = beam("beam", (0, 2, 1), 1.2, 20)
    bar(design, arm, "wood")
    design.part("load", coin(0.3, 0.2, "white", (1.2, 1.7, 1)), (1.2, 1.7), joint=arm.right)
    shown = {fault.split()[0] for fault in checks.faults(design) if "although" in fault}
    assert shown == {"disc_1", "disc_2", "disc_3", "disc_4", "load_1"}


def test_a_bolt_that_misses_its_part_is_refused():
    with pytest.raises(ValueError, match="wall: the bolt knob_1 misses its part"):
        wall().part("knob", coin(0.3, 0.2, "white"), (1, 1))
