"""The maker's edits, proofs, suggestions and packed levels."""

import json
from functools import cache

import pytest

from scripts.app.catalogue import find_game
from scripts.rules.history import History
from scripts.rules.jobs import finish
from scripts.rules.maker.verdict import Impossible, Solvable, Unfinished, Unsure
from scripts.rules.outcome import Outcome, Refusal
from scripts.rules.prng import Prng
from scripts.rules.unbolt.codec import decode_level, encode_level
from scripts.rules.unbolt.maker import edits as e
from scripts.rules.unbolt.maker import proving
from scripts.rules.unbolt.maker.bolts import seat_count
from scripts.rules.unbolt.maker.editing import after_edits, first_figure, mirror_image
from scripts.rules.unbolt.maker.edits import Hardware, StepAt
from scripts.rules.unbolt.parts import Color, Paint, Project, Shape, Topper
from scripts.rules.unbolt.play import State, Unscrew, free_bolts, state_after
from tests.rules.unbolt.levels import campaign, written

MAKER = find_game("unbolt").maker()
SHELF = MAKER.shelf
RED, BLUE, GREEN, *_ = Color


def random_edit(draft, prng):
    """Some point past the seats and plates that there are."""
    seat = prng.between(-1, seat_count(draft))
    plate = prng.between(-1, len(draft.plates))
    near = seat + prng.choice((-1, 1, -4, 4, -3, 3))
    return prng.choice(
        [
            *[e.SetBolt(seat, prng.choice([None, RED, BLUE, GREEN]))] * 4,
            *[e.Fit(seat, prng.choice(list(Hardware)))] * 4,
            *[e.AddStrap(seat, near)] * 6,
            e.Strip(seat, prng.choice([None, *Hardware])),
            e.AddPlate(),
            e.RemovePlate(plate),
            e.SetPlate(plate, prng.choice((0.5, 0.7, 1.0, 1.3))),
            e.SetPlate(plate, None, prng.choice(list(Shape)), prng.choice(list(Paint))),
            e.SetColumns(prng.between(2, 7)),
            e.SetTopper(prng.choice(list(Topper))),
            e.SetDish(prng.choice((0, 1, 1, 2, 4))),
            *[e.SetOrder(tuple(prng.shuffled(draft.order)))] * 2,
            e.SetProject(prng.choice(list(Project))),
        ]
    )


def history_from(seed):
    prng = Prng(seed)
    figure = SHELF.figure(prng.choice(SHELF.names))
    history = History(first_figure(figure) if seed % 2 else MAKER.blank(), MAKER.apply)
    for _edit in range(40):
        history.play(random_edit(history.state, prng))
    return history


def can_be_won(draft):
    @cache
    def wins(removed, turn):
        state = State(tuple(removed), turn)
        later = (state_after(draft, state, bolt) for bolt in free_bolts(draft, state))
        return len(removed) == len(draft.colors) or any(
            wins(frozenset(each.removed), each.turn) for each in later
        )

    return wins(frozenset(), 0)


def draft_of(number):
    return MAKER.decode_draft(encode_level(campaign(number)))


def test_every_edit_undoes_and_every_draft_survives_its_file():
    for seed in range(20):
        history = history_from(seed)
        drafts = [history.state]
        while history.can_undo:
            history.undo()
            drafts.append(history.state)
        assert len(drafts) > 4
        for draft in reversed(drafts):
            assert history.state == draft
            assert MAKER.decode_draft(json.loads(json.dumps(MAKER.encode_draft(draft)))) == draft
            history.redo()


def test_a_verdict_agrees_with_trying_every_move_and_a_proof_survives_its_code():
    kinds = set()
    for seed in range(80):
        draft = history_from(seed).state
        verdict = finish(MAKER.prove(draft))
        kinds.add(type(verdict))
        if isinstance(verdict, Solvable):
            assert decode_level(verdict.level).par == verdict.par
            assert MAKER.decode_draft(verdict.level) == draft
            assert MAKER.unpack(MAKER.pack(verdict.level)) == verdict.level
        elif isinstance(verdict, Impossible):
            assert verdict.why.pieces and not can_be_won(draft)
    assert kinds == {Solvable, Impossible, Unfinished}


def test_a_suggestion_mends_any_draft_that_is_not_solvable():
    mended = 0
    for seed in range(40):
        draft = history_from(seed).state
        verdict = finish(MAKER.prove(draft))
        if not isinstance(verdict, Solvable):
            suggestion = finish(MAKER.suggest(draft, verdict))
            assert MAKER.decode_draft(suggestion.proof.level) == after_edits(
                draft, suggestion.edits
            )
            decode_level(suggestion.proof.level)
            mended += 1
    assert mended > 10


@pytest.mark.parametrize("start", [MAKER.blank(), draft_of(2), draft_of(45), draft_of(61)])
def test_a_suggestion_raises_the_par_of_a_solvable_draft(start):
    verdict = finish(MAKER.prove(start))
    suggestion = finish(MAKER.suggest(start, verdict))
    assert finish(MAKER.prove(after_edits(start, suggestion.edits))).par > verdict.par


@pytest.mark.parametrize("number", range(1, 81, 6))
def test_a_campaign_level_without_its_solution_is_proved_at_its_par(number):
    draft = MAKER.decode_draft(MAKER.encode_draft(campaign(number)))
    proof = finish(MAKER.improve(draft, finish(MAKER.prove(draft))))
    assert (proof.par, proof.is_best) == (campaign(number).par, True)
    assert len(MAKER.pack(proof.level)) < 80


def test_every_figure_starts_out_solvable():
    for name in SHELF.names:
        assert finish(proving.Walk(first_figure(SHELF.figure(name))).search()), name


def test_only_the_bolts_in_a_circle_are_at_fault():
    edits = e.AddStrap(0, 1), e.AddStrap(1, 0), e.AddStrap(2, 1)
    verdict = finish(MAKER.prove(after_edits(written("rbgr"), edits)))
    assert isinstance(verdict, Impossible) and verdict.why.pieces == (0, 1)


def test_an_order_that_cannot_be_filled_is_blamed_at_its_step():
    edits = e.AddStrap(0, 1), e.AddStrap(1, 2), e.SetDish(1), e.SetOrder((RED, BLUE, BLUE))
    verdict = finish(MAKER.prove(after_edits(written("rbb"), edits)))
    assert isinstance(verdict, Impossible) and verdict.why.pieces == (StepAt(0), 0)


def test_with_too_little_work_no_more_is_claimed_than_is_known(monkeypatch):
    monkeypatch.setattr(proving, "WAY_SLICES", 0)
    monkeypatch.setattr(proving, "QUICK_SLICES", 0)
    draft = draft_of(80)
    file = encode_level(campaign(80))
    assert finish(MAKER.prove(draft)) == Unsure()
    assert finish(MAKER.prove(draft, file)) == Solvable(file, campaign(80).par, is_best=False)
    assert finish(MAKER.prove(draft, file | {"moves": file["moves"][::-1]})) == Unsure()
    assert finish(MAKER.prove(draft, encode_level(campaign(79)))) == Unsure()


def test_only_a_win_is_a_proof():
    draft = after_edits(written("rbr"), [e.AddStrap(0, 1)])
    moves = [Unscrew(2, RED), Unscrew(1, BLUE), Unscrew(0, RED)]
    proof = finish(MAKER.replay(draft, moves))
    assert (proof.par, finish(MAKER.improve(draft, proof)).par) == (2, 1)
    assert finish(MAKER.replay(draft, moves[:2])) is None
    assert finish(MAKER.replay(draft, moves[::-1])) is None


@pytest.mark.parametrize(
    ("draft", "edit", "reason"),
    [
        (written("r.."), e.SetBolt(0, None), "Each plate needs a bolt"),
        (written("rb."), e.Fit(0, Hardware.SLEEVE), "a plate above"),
        (written("rb."), e.Fit(0, Hardware.WEIGHT), "on the arm"),
        (written("rb."), e.Fit(2, Hardware.KEY), "Put a bolt"),
        (written("rbrb"), e.AddStrap(0, 2), "only the next bolt"),
        (written(*["rgb"] * 6), e.AddPlate(), "6 plates at most"),
        (written(*["rgb"] * 6), e.SetDish(1), "room for 16 bolts"),
        (written("rgb", "rgb", sleeves=["A1"]), e.SetDish(1), "Sleeves hide colours"),
        (draft_of(41), e.AddPlate(), "A figure has no plates"),
    ],
)
def test_an_edit_that_cannot_be_built_is_refused_with_its_reason(draft, edit, reason):
    result = MAKER.apply(draft, edit)
    assert isinstance(result, Refusal) and reason in result.reason.text.render(str)


def test_hardware_stays_on_its_bolts_when_plates_and_seats_change():
    straps = [{"bolts": ["D2"], "covers": "A2"}]
    draft = written("rrrr", "bg.y", "p...", straps=straps, key="A3", padlocks=["D2"])
    straps = [{"bolts": ["E1"], "covers": "A1"}]
    wanted = written("bg..y", "p....", straps=straps, key="A2", padlocks=["E1"])
    assert after_edits(draft, [e.RemovePlate(0), e.SetColumns(5)]) == wanted


def test_a_repainted_bolt_keeps_its_place_in_the_order():
    draft = written("rbg", order=["green", "blue", "red"], dish=1)
    assert MAKER.apply(draft, e.SetBolt(1, RED)) == Outcome(
        written("rrg", order=["green", "red", "red"], dish=1)
    )


def test_the_mirror_pairs_the_seats_that_face_each_other():
    assert SHELF.twins(written("rgb", "rgb")) == (2, 1, 0, 5, 4, 3)
    assert SHELF.twins(first_figure(SHELF.figure("scales"))) == (5, 4, 3, 2, 1, 0)
    twins = SHELF.twins(written("rgbr", "rgbr"))
    assert mirror_image(e.AddStrap(0, 4), twins) == e.AddStrap(3, 7)
    assert mirror_image(e.AddStrap(0, 3), twins) is None


@pytest.mark.parametrize("name", ["../levels/unbolt/01", "res://project", "dragon", "rocket"])
def test_a_file_can_name_only_a_shipped_figure_with_its_own_structure(name):
    file = encode_level(campaign(41))
    file["figure"]["name"] = name
    with pytest.raises(ValueError, match=r"^figure"):
        MAKER.decode_draft(file)


@pytest.mark.parametrize("number", [12, 75])
def test_packed_bytes_that_are_cut_or_altered_give_an_error_or_a_proved_level(number):
    data = MAKER.pack(encode_level(campaign(number)))
    for broken in [data + b"\0", data + b"\1", *(data[:end] for end in range(len(data)))]:
        with pytest.raises(ValueError, match=r"."):
            MAKER.unpack(broken)
    for place in range(len(data)):
        try:
            file = MAKER.unpack(data[:place] + bytes([data[place] ^ 5]) + data[place + 1 :])
        except ValueError:
            continue
        assert decode_level(file).solution
