"""Plates, marbles, iron and springs, each on a small board."""

from dataclasses import replace

import pytest

from scripts.rules.history import History
from scripts.rules.jobs import finish
from scripts.rules.puzzle.rules import Hint, NoHint
from scripts.rules.wood_bolts.board import Board
from scripts.rules.wood_bolts.motion import Arrived, Cleared, Sprang
from scripts.rules.wood_bolts.rules import WoodBoltsRules
from scripts.rules.wood_bolts.state import LOST, Move
from tools.levels.wood_bolts.blueprints import Blueprint, build
from tools.levels.wood_bolts.drawings import parse_cells


class Bench:
    """A blueprint in play. The holes 09, 19 and 29 are out of the way."""

    def __init__(self, pieces, holes="", **more):
        self.level = build(Blueprint("Test", "", (8, 11), pieces, f"{holes} 09 19 29", **more))
        self.board = Board(self.level)
        self.state = self.board.start
        self.events = []

    def move(self, text):
        return Move(*map(self.level.holes.index, parse_cells(text.replace(">", " "))))

    def play(self, moves):
        for move in map(self.move, moves.split()):
            assert self.board.refusal(self.state, move) is None
            motion = self.board.motion(self.state, move)
            self.events += [event for frame in motion for event in frame.events]
            assert self.board.after(self.state, move) == motion.finish()
            self.state = motion.finish()
        return self.state.planks


SHELF = "R 25 45 @35 pocket 3 2.58 0"
RAMP = "B 15 45, R marble 2 5.72 cup 5.2 1.5"


def test_a_plate_that_stops_over_its_pocket_clicks_in():
    bench = Bench(SHELF, "42", pegs="22")
    assert bench.play("35>42") == (None,)
    assert Arrived(0) in bench.events and Cleared(0) not in bench.events


def test_a_plate_that_only_passes_its_pocket_is_lost():
    bench = Bench(SHELF)
    assert bench.play("35>09") == (LOST,)
    assert bench.state.lost and not bench.state.won


def test_a_plate_that_stops_elsewhere_stays_in_play():
    (pose,) = Bench(SHELF, "43", pegs="23").play("35>43")
    assert pose.y == pytest.approx(3.58, abs=0.03)


@pytest.mark.parametrize("turn", [90, -90])
def test_a_bar_fits_its_pocket_either_way_round_and_its_pivot_may_stay(turn):
    assert Bench(f"R 25 45 pocket 2 4 {turn}").play("45>09") == (None,)


def test_what_lay_on_a_plate_falls_when_the_plate_clicks_in():
    bench = Bench(f"{SHELF}, B 26 46 @36", "42", pegs="22")
    bench.play("36>09")
    plate, plank = bench.play("35>42")
    assert plate is None and plank.y == pytest.approx(2.58, abs=0.03)


def test_a_marble_rolls_down_a_plank_that_leans_on_a_screw_and_into_its_cup():
    bench = Bench(RAMP, "34")
    assert bench.play("45>34")[1] is None
    assert Arrived(1) in bench.events


def test_a_marble_whose_plank_swings_away_is_lost():
    assert Bench(RAMP).play("45>09")[1] == LOST


def test_a_marble_rests_on_a_plank_of_any_layer():
    *_, marble = Bench("B 15 35 @25, G 12 42 layer 3, R marble 2 5.72 cup 6 0").play("25>09")
    assert marble.y == pytest.approx(2.72, abs=0.03)


def test_planks_of_different_layers_pass_each_other_where_there_is_a_marble():
    assert Bench("B 15 35 @25, G 12 42 layer 3, R marble 4 2.72 cup 6 0").play("25>09")[0] is None


def test_two_neighbouring_screws_cradle_a_marble():
    *_, marble = Bench("B 27 47, R marble 2.4 7.72 cup 6 0", pegs="23 33").play("27>09")
    assert marble != LOST and marble.x == pytest.approx(2.5, abs=0.05)


def test_a_marble_passes_over_the_cup_of_another():
    bench = Bench("B 25, B 55, R marble 2 5.72 cup 5 1, G marble 5 5.72 cup 2 1")
    assert bench.play("25>09")[2] == LOST


@pytest.mark.parametrize(("magnet", "way"), [("38", (0, 1)), ("04", (-1, 0)), ("60", (0.6, -0.8))])
def test_iron_on_one_screw_points_at_the_magnet(magnet, way):
    (pose,) = Bench("B 34 54 iron", magnet=magnet).play("54>09")
    assert (pose.x - 3, pose.y - 4) == pytest.approx(way, abs=1e-4)


def test_loose_iron_flies_to_the_magnet_while_wood_falls():
    bench = Bench("B 23 43 @33 iron, R 23 43 @33", magnet="38")
    assert bench.play("33>09") == (None, None)
    assert {Arrived(0), Cleared(1)} <= set(bench.events)


def test_screws_between_iron_and_the_magnet_hold_it_back_until_one_goes():
    bench = Bench("B 23 43 @33 iron", pegs="25 45", magnet="38")
    (pose,) = bench.play("33>09")
    assert pose.y == pytest.approx(4.42, abs=0.03)
    assert bench.play("25>19") == (None,)


@pytest.mark.parametrize(("way", "height"), [("acw", 4), ("cw", 2)])
def test_a_sprung_bar_on_one_screw_makes_exactly_a_quarter_turn(way, height):
    bench = Bench(f"R 23 43 {way}")
    (pose,) = bench.play("43>09")
    assert (pose.x, pose.y, pose.cos) == (2, height, 0)
    assert bench.events == [Sprang(0)]


def test_a_sprung_bar_turns_again_about_a_new_pivot_or_when_a_second_screw_leaves():
    bench = Bench("R 23 43 acw", "25 45")
    assert bench.play("43>09 23>25")[0][:2] == (3, 5)
    assert bench.play("09>45")[0][:2] == (3, 5)
    assert bench.play("45>09")[0][:2] == (2, 6)


def test_a_screw_stops_a_sprung_bar_which_finishes_its_turn_once_the_screw_goes():
    bench = Bench("R 23 43 acw", pegs="34")
    assert 3.1 < bench.play("43>09")[0].y < 3.6
    assert bench.play("34>19")[0][:2] == (2, 4)


def test_a_sprung_bar_that_has_turned_bears_any_load():
    bench = Bench("R 21 23 @23 21 acw, B# 36 58 @47")
    turned, _ = bench.play("21>09")
    assert bench.play("47>19")[0] == turned


def test_a_hint_after_a_fall_offers_the_last_position_that_can_be_won():
    bench = Bench(SHELF, "22 42", pegs="66")
    level = replace(bench.level, solution=(bench.move("66>22"), bench.move("35>42")))
    rules = WoodBoltsRules()
    history = History(rules.start(level), lambda state, move: rules.apply(level, state, move))
    for text in ("66>09", "35>19"):
        history.play(bench.move(text))
    assert finish(rules.hint(level, history)) == NoHint(lost=True, rewind_to=1)
    history.undo()
    assert isinstance(finish(rules.hint(level, history)), Hint)


def test_hardware_is_never_played_under_rules_that_do_not_know_it():
    assert Board(replace(Bench(SHELF).level, rules_version=1)).rules_version == 2
