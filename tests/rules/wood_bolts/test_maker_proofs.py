"""The maker's prover claims no more than it knows."""

import json
from random import Random

import pytest

from scripts.rules.jobs import finish
from scripts.rules.maker.session import MakerSession
from scripts.rules.maker.verdict import Impossible, Solvable, Unfinished, Unsure
from scripts.rules.wood_bolts.board import Board
from scripts.rules.wood_bolts.level import Home
from scripts.rules.wood_bolts.level_file import level_path, read_campaign_level
from scripts.rules.wood_bolts.maker import proving
from scripts.rules.wood_bolts.maker.edits import AddMarble, Bore, Draw, Drill, SetPocket
from scripts.rules.wood_bolts.maker.landings import find_landings, next_pocket
from scripts.rules.wood_bolts.maker.rules import WoodBoltsMaker
from scripts.rules.wood_bolts.solver import Unsolved
from tools.levels.wood_bolts.proving import wins
from tools.levels.wood_bolts.shortest import find_shortest
from tools.setup.paths import ROOT

MAKER = WoodBoltsMaker()
SHELF = Draw("bar", ((1, 3), (5, 3)), "red")
POST = Draw("bar", ((0, 4), (0, 2)), "blue")
ONE_HOLE = Drill((2, 7), Bore.PLUG)
NO_HOLE = (ONE_HOLE, Drill((4, 7), Bore.PLUG))


def build(*edits, draft=None):
    session = MakerSession(MAKER, draft or MAKER.blank())
    assert session.edit(edits) is None
    return session.draft


def judge(draft, known=None):
    return finish(MAKER.prove(draft, known))


def assert_the_campaign_accepts(proof):
    level = read_campaign_level(json.dumps(proof.level).encode(), 101)
    assert level.par == proof.par
    assert wins(Board(level), level.solution)


def test_the_first_plank_makes_a_level_that_the_campaign_accepts():
    assert isinstance(judge(MAKER.blank()), Unfinished)
    proof = judge(build(SHELF))
    assert (proof.par, proof.is_best) == (2, True)
    assert_the_campaign_accepts(proof)


def test_an_unfinished_draft_names_what_it_lacks_and_cannot_be_played():
    draft = build(POST, SHELF, Drill((5, 3), Bore.OPEN))
    assert judge(draft).why.pieces == (1,)
    with pytest.raises(ValueError, match="two screws"):
        MAKER.level_of(draft)


def test_an_impossible_level_marks_the_pieces_at_fault():
    assert "No screw can move" in judge(build(SHELF, *NO_HOLE)).why.text.template
    verdict = judge(build(POST, SHELF, ONE_HOLE, SetPocket(1, Home(3.0, 5.0))))
    assert isinstance(verdict, Impossible)
    assert verdict.why.pieces == (1,)


def test_a_search_that_runs_out_of_work_is_unsure_until_the_level_is_won():
    data = json.loads((ROOT / level_path(30)).read_bytes())
    draft = MAKER.decode_draft(data)
    assert finish(proving.prove(draft, work=50)) == Unsure()
    moves = MAKER.puzzle.decode_level(data).solution
    assert finish(MAKER.replay(draft, moves[:-1])) is None
    assert_the_campaign_accepts(finish(MAKER.replay(draft, moves)))
    assert finish(proving.prove(draft, data, work=50)).par == len(moves)


def test_a_released_level_that_needs_the_first_rules_keeps_its_proof():
    data = json.loads((ROOT / level_path(49)).read_bytes())
    proof = finish(proving.prove(MAKER.decode_draft(data), data, work=50))
    assert proof.level["solution"] == data["solution"]


@pytest.mark.parametrize("solution", [[[[1, 3], [2, 7]]], [[[9, 9], [0]]], "won", None])
def test_a_given_solution_counts_only_if_it_wins(solution):
    assert isinstance(judge(build(SHELF, *NO_HOLE), {"solution": solution}), Impossible)
    assert judge(build(SHELF), {"solution": solution}).par == 2


def test_verdicts_and_best_pars_agree_with_the_baker_s_search():
    seen = set()
    for seed in range(14):
        dice, session = Random(seed), MakerSession(MAKER, build(ONE_HOLE))
        while len(session.draft.planks) < 2:
            x, y = dice.randrange(2, 4), dice.randrange(2, 5)
            dx, dy = dice.choice(((2, 0), (0, 2), (0, 1), (1, 0)))
            session.edit([Draw("bar", ((x, y), (x + dx, y + dy)), "red")])
        verdict = judge(session.draft)
        lines = find_shortest(proving.board_of(session.draft), 500_000)
        seen.add(type(verdict))
        if isinstance(lines, Unsolved):
            assert lines.exhausted
            assert isinstance(verdict, Impossible)
        else:
            best = finish(MAKER.improve(session.draft, verdict))
            assert (best.par, best.is_best) == (len(lines[0]), True)
    assert seen == {Solvable, Impossible}


@pytest.mark.parametrize(
    "edits",
    [
        (),
        (SHELF, *NO_HOLE),
        (SHELF, Drill((5, 3), Bore.PLUG)),
        (SHELF, ONE_HOLE, SetPocket(0, Home(3.0, 5.0))),
        (SHELF, ONE_HOLE, AddMarble((3.0, 4.0), (0.0, 6.0))),
    ],
)
def test_a_suggestion_makes_a_draft_solvable(edits):
    draft = build(*edits)
    verdict = judge(draft)
    assert not isinstance(verdict, Solvable)
    suggestion = finish(MAKER.suggest(draft, verdict))
    assert MAKER.decode_draft(suggestion.proof.level) == build(*suggestion.edits, draft=draft)
    assert_the_campaign_accepts(suggestion.proof)


def test_suggestions_make_a_solvable_level_harder_and_harder():
    draft = build(SHELF)
    proof = judge(draft)
    for _ in range(3):
        suggestion = finish(MAKER.suggest(draft, proof))
        assert suggestion.proof.par > proof.par
        draft, proof = build(*suggestion.edits, draft=draft), suggestion.proof
    assert_the_campaign_accepts(proof)


def test_a_plate_is_offered_pockets_that_it_can_reach_and_then_none():
    draft = build(Draw("bar", ((2, 5), (4, 5)), "red"), *(Drill((x, 2), Bore.OPEN) for x in (2, 4)))
    pockets = finish(find_landings(draft, 0))
    assert any(pocket[:2] == pytest.approx((2, 4), abs=0.1) for pocket in pockets)
    for pocket in pockets:
        assert finish(next_pocket(draft, 0)) == pocket
        draft = build(SetPocket(0, pocket), draft=draft)
        assert isinstance(judge(draft), Solvable)
    assert finish(next_pocket(draft, 0)) is None


def test_a_session_keeps_the_cheapest_proof_of_each_draft_across_undo():
    session = MakerSession(MAKER, build(SHELF))
    proof = judge(session.draft)
    for verdict in (proof, Unsure(), Solvable({}, 3)):
        session.learn(session.draft, verdict)
    session.edit([POST])
    assert session.verdict is None
    session.undo()
    assert session.verdict == proof
