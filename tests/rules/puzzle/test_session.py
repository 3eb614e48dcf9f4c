"""Sessions and sources, played with a counting game and no engine."""

import json
from dataclasses import dataclass
from datetime import date

import pytest

from scripts.rules.jobs import finish
from scripts.rules.outcome import Outcome, Refusal
from scripts.rules.profile.progress import Progress
from scripts.rules.puzzle.chapters import Chapter
from scripts.rules.puzzle.code import Code
from scripts.rules.puzzle.puzzle import Puzzle
from scripts.rules.puzzle.puzzle_id import Mode, PuzzleId
from scripts.rules.puzzle.record import Record
from scripts.rules.puzzle.rules import Hint, NoHint
from scripts.rules.puzzle.session import Change, PuzzleSession
from scripts.rules.puzzle.slot import Slot
from scripts.rules.puzzle.sources import LevelLibrary, NewerCodeError
from scripts.rules.puzzle.victory import Victory

FIRST, LAST = PuzzleId(Mode.CAMPAIGN, 1), PuzzleId(Mode.CAMPAIGN, 2)
MONDAY = PuzzleId.daily(date(2027, 1, 4))


class Climb:
    """A move, shown one step in each frame."""

    def __init__(self, start, end):
        self._frames = iter(range(start + 1, end + 1))
        self._end = end

    def __next__(self):
        return next(self._frames)

    def finish(self):
        return self._end


class Counting:
    """Add twos and threes to reach the level's number. One short of it is a dead end."""

    version = generator_version = 1

    def start(self, level):
        return 0

    def apply(self, level, state, move):
        return Outcome(state + move) if state + move <= level else Refusal("too far")

    def simulate(self, level, state, move):
        return Climb(state, state + move) if state + move <= level else Refusal("too far")

    def is_won(self, level, state):
        return state == level

    def par(self, level):
        return level // 3

    def cost(self, level, moves):
        return len(moves)

    def generate(self, seed, difficulty, version):
        yield
        return 3 * difficulty

    def hint(self, level, history):
        yield
        left = level - history.state
        return NoHint(True, history.cursor - 1) if left == 1 else Hint(3 if left % 3 == 0 else 2)

    def encode_move(self, move):
        return (move,)

    def decode_move(self, level, data):
        return data[0]

    def _same(self, *values):
        return values[-1]

    encode_level = decode_level = encode_state = decode_state = _same


class Memory:
    progress = Progress()

    def update(self, change):
        self.progress = change(self.progress)


@dataclass(frozen=True)
class UnnamedSource:
    puzzle_id = code = None

    def load(self):
        yield
        return 6


LIBRARY = LevelLibrary(Counting(), lambda number: 6 * number, campaign_length=2, code_number=5)


@pytest.fixture
def store():
    return Memory()


def source_of(store, puzzle_id):
    return LIBRARY.source(puzzle_id, Record(store.progress, "counting"))


def start(store, puzzle_id=FIRST, moves=(), source=None):
    slot = Slot(store, "counting", source or source_of(store, puzzle_id))
    if slot.saved is None:
        puzzle = Puzzle(LIBRARY.rules, finish(slot.source.load()))
    else:
        puzzle = Puzzle.from_json(LIBRARY.rules, slot.saved)
    session = PuzzleSession(LIBRARY.rules, puzzle, slot)
    for move in moves:
        session.play(move)
    return session


def listen(session):
    heard = []
    session.on_change = heard.append
    return heard


def test_a_move_is_saved_before_it_is_announced(store):
    session, saved = start(store), []
    session.on_change = lambda change: saved.append((change, session.slot.saved["cursor"]))
    session.play(2)
    assert saved == [(Change.MOVE, 1)]


@pytest.mark.parametrize("make", [PuzzleSession.play, PuzzleSession.begin])
def test_a_refused_move_changes_nothing(store, make):
    session = start(store, moves=[2, 3])
    heard, progress = listen(session), store.progress
    assert make(session, 2) == Refusal("too far")
    assert (heard, store.progress, session.puzzle.state) == ([], progress, 5)


def test_a_win_pays_only_for_new_stars(store):
    session = start(store, moves=[2, 2, 2])
    assert session.victory == Victory(stars=1, coins=3, unaided=True)
    session.undo()
    assert session.victory is None
    session.redo()
    assert session.victory == Victory(stars=1, coins=0, unaided=True)
    session.restart(undoable=False)
    assert not session.can_bring_back
    session.play(3)
    session.play(3)
    assert (session.victory, store.progress.wallet.coins) == (
        Victory(stars=3, coins=6, unaided=True),
        9,
    )


def test_a_resumed_win_is_a_victory_that_pays_nothing_again(store):
    won = start(store, moves=[3, 3])
    won.slot.save(won.puzzle.to_json())
    assert start(store).victory == Victory(stars=3, coins=0, unaided=True)
    assert store.progress.wallet.coins == 9


def test_a_cleared_attempt_can_be_brought_back_even_after_a_second_restart(store):
    session = start(store, moves=[2, 3])
    for _ in range(2):
        session.restart(undoable=False)
    assert (session.puzzle.state, session.puzzle.can_undo) == (0, False)
    session.bring_back()
    assert not session.can_bring_back
    assert session.puzzle.moves == start(store).puzzle.moves == (2, 3)


def test_a_new_move_ends_the_offer_to_bring_an_attempt_back(store):
    session = start(store, moves=[2])
    session.restart(undoable=False)
    session.play(3)
    session.bring_back()
    assert session.puzzle.moves == (3,)


def test_a_hint_counts_once_for_a_position_and_goes_with_the_next_move(store):
    session = start(store)
    for _ in range(2):
        finish(session.search_hint())
    assert (session.advice, session.hints_used) == (Hint(3), 1)
    session.play(3)
    assert session.advice is None


@pytest.mark.parametrize("slices", [0, 1])
def test_a_search_that_a_move_overtakes_gives_no_hint(store, slices):
    session = start(store)
    search = session.search_hint()
    assert session.search_hint() is None
    for _ in range(slices):
        next(search)
    session.play(2)
    finish(search)
    assert (session.advice, session.is_searching, session.hints_used) == (None, False, 0)


def test_rewinding_needs_a_dead_end_and_goes_to_the_last_solvable_position(store):
    session = start(store, moves=[2, 3])
    session.rewind()
    assert session.puzzle.moves == (2, 3)
    finish(session.search_hint())
    session.rewind()
    assert (session.puzzle.moves, session.advice) == ((2,), None)


def test_a_sliced_move_counts_once_it_has_settled_and_keeps_its_frames(store):
    session = start(store)
    heard, running = listen(session), session.begin(3)
    job = running.run_ahead()
    next(job)
    assert (session.is_moving, session.puzzle.state, heard) == (True, 0, [])
    finish(job)
    assert (session.is_moving, session.puzzle.state, heard) == (False, 3, [Change.MOVE])
    assert list(iter(running.next_frame, None)) == [1, 2, 3]


@pytest.mark.parametrize(
    ("command", "saved_moves"),
    [
        (lambda session: session.play(2), (2, 3, 2)),
        (lambda session: session.begin(2), (2, 3)),
        (PuzzleSession.undo, (2,)),
        (PuzzleSession.search_hint, (2, 3)),
        (PuzzleSession.close, (2, 3)),
    ],
)
def test_a_command_first_settles_the_running_move(store, command, saved_moves):
    session = start(store, LAST, moves=[2])
    session.begin(3)
    command(session)
    assert start(store, LAST).puzzle.moves == saved_moves


def test_only_another_copys_move_counts_as_play_elsewhere(store):
    session = start(store, moves=[2])
    store.progress = Progress.from_json(json.loads(json.dumps(store.progress.to_json())))
    assert not session.slot.was_played_elsewhere
    start(store, moves=[2])
    assert session.slot.was_played_elsewhere


def test_a_level_without_a_name_can_be_won_but_leaves_the_profile_alone(store):
    session = start(store, source=UnnamedSource(), moves=[3, 3])
    assert (session.victory, store.progress) == (
        Victory(stars=3, coins=0, unaided=True),
        Progress(),
    )


def test_the_campaign_leads_on_to_endless_levels(store):
    assert start(store, FIRST, [3, 3]).following.puzzle_id == LAST
    assert start(store, LAST, [3] * 4).following.puzzle_id == PuzzleId(Mode.ENDLESS, 1)


def test_a_daily_puzzle_is_a_detour_from_the_campaign(store):
    session = start(store, MONDAY, [3, 3])
    assert session.victory is not None
    assert (session.source.is_detour, session.following.puzzle_id) == (True, FIRST)


def test_a_code_of_a_later_generator_says_so(store):
    source = source_of(store, PuzzleId(Mode.CODE, Code(5, 2, 1, 77).number))
    with pytest.raises(NewerCodeError, match="version 2"):
        finish(source.load())


def test_a_win_without_a_hint_earns_a_badge_that_stays(store):
    start(store, moves=[2, 2, 2])
    helped = start(store)
    finish(helped.search_hint())
    for move in (3, 3):
        helped.play(move)
    assert not helped.victory.unaided
    assert helped.slot.record.is_unaided(FIRST)


def test_a_hint_is_remembered_across_a_resume(store):
    finish(start(store, moves=[3]).search_hint())
    resumed = start(store, moves=[3])
    assert (resumed.hints_used, resumed.victory.unaided) == (1, False)
    assert not resumed.slot.record.is_unaided(FIRST)


def test_playing_again_after_a_helped_win_can_earn_the_badge(store):
    session = start(store, moves=[3])
    finish(session.search_hint())
    session.play(3)
    session.restart(undoable=True)
    for move in (3, 3):
        session.play(move)
    assert session.slot.record.is_unaided(FIRST)


def test_a_win_names_the_chapter_that_it_opens_and_the_end_of_the_campaign(store):
    chapters = (Chapter("Hills", "", "hills", 1, 0), Chapter("Peaks", "", "peaks", 4, 2))
    library = LevelLibrary(Counting(), lambda number: 3, 5, code_number=5, chapters=chapters)
    news = []
    for number in (1, 2, 5, 4, 3, 3):
        source = library.source(PuzzleId(Mode.CAMPAIGN, number), Record(store.progress, "counting"))
        victory = start(store, moves=[3], source=source).victory
        news.append((victory.opened_chapter, victory.ends_campaign))
    nothing, the_end = (None, False), (None, True)
    assert news == [nothing, (chapters[1], False), the_end, nothing, the_end, nothing]
