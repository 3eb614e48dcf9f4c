"""Winning, hints, history and resuming."""

import pytest

from scripts.rules.puzzle.puzzle_id import Mode, PuzzleId
from scripts.rules.wood_bolts.board import Board
from scripts.rules.wood_bolts.chapters import TARIFF
from tests.play.wood_bolts import helpers as wood
from tests.play.wood_bolts.helpers import PHONE, VICTORY, follow_hints

pytestmark = pytest.mark.play(game="wood-bolts", size=PHONE)


def coins(game):
    return game.autoload("Profile").wallet.coins


@pytest.mark.parametrize("number", [1, 7, 20, 41, 60])
async def test_hints_and_taps_alone_win_a_level(game, number):
    await wood.open_level(game, number)
    assert game.shows(f"Level {number}")
    await follow_hints(game)
    assert game.group("planks") == game.group("hinted") == []
    worth = TARIFF.worth(PuzzleId(Mode.CAMPAIGN, number))
    assert (wood.puzzle(game).stars, coins(game)) == (3, worth)


async def test_hints_lead_on_from_a_position_off_the_known_line(game):
    await wood.open_level(game, 4)
    level = wood.puzzle(game).level
    board = Board(level)
    stray = next(move for move in board.moves(board.start) if move not in level.solution)
    await wood.play(game, [(level.holes[stray.source], level.holes[stray.target])])
    await follow_hints(game)


async def test_an_endless_level_is_made_and_won(game):
    wood.flow(game).open(PuzzleId(Mode.ENDLESS, 1))
    await game.until(lambda: game.shows("Endless 1"), seconds=120)
    await follow_hints(game)
    assert coins(game) == 24


async def test_victory_waits_until_the_last_plank_has_left(game):
    for step in wood.solution(game):
        await wood.move(game, *step)
    await game.until(lambda: game.shows(VICTORY))
    assert not any(plank.visible for plank in wood.planks(game))
    await game.seconds(0.5)
    await game.tap(game.find("Next"))
    assert game.shows("Level 2") and not game.shows(VICTORY)
    await game.seconds(1)
    wood.assert_scene_agrees(game)


async def test_undoing_the_win_hides_the_panel_and_winning_again_pays_nothing(game):
    await wood.play(game, wood.solution(game))
    await game.until(lambda: game.shows(VICTORY))
    await game.tap("Undo")
    await wood.rest(game)
    assert not game.shows(VICTORY)
    wood.assert_scene_agrees(game)
    await wood.play(game, wood.solution(game)[-1:])
    await game.until(lambda: game.shows(VICTORY))
    assert coins(game) == 15


async def test_a_screw_lifted_while_the_last_plank_falls_goes_back(game):
    *_, (_, last_hole) = moves = wood.solution(game)
    await wood.play(game, moves[:-1])
    for cell in (*moves[-1], last_hole):
        game.touch_down(wood.place(game, cell))
        game.touch_up()
    await game.until(lambda: game.shows(VICTORY))
    assert wood.lifted(game) == []


async def test_ten_undos_in_ten_frames_go_ten_steps_back_and_redo_returns(game):
    await wood.open_level(game, 60)
    await wood.play(game, wood.solution(game)[:11])
    reached = wood.puzzle(game).state
    for action, moves in (("undo", 1), ("redo", 11)):
        for _ in range(10):
            game.action_down(action)
            game.action_up(action)
            await game.frames()
        await wood.rest(game)
        assert game.shows(f"Moves: {moves} ")
        wood.assert_scene_agrees(game)
    assert wood.puzzle(game).state == reached


async def test_restart_can_be_undone(game):
    await wood.open_level(game, 20)
    start = wood.puzzle(game).state
    await wood.play(game, wood.solution(game)[:4])
    reached = wood.puzzle(game).state
    await game.tap(game.group("screws")[0])
    for button, state in (("Restart", start), ("Undo", reached), ("Redo", start)):
        await game.tap(button)
        await wood.rest(game)
        assert wood.puzzle(game).state == state
        wood.assert_scene_agrees(game)


async def test_a_move_or_an_undo_takes_the_hint_away(game):
    await wood.open_level(game, 20)
    await game.tap("Hint")
    await game.until(lambda: game.group("hinted"))
    for target in wood.hinted(game):
        await game.tap(target)
    assert game.group("hinted") == []
    await wood.ask_for_hint(game)
    await game.action("undo")
    assert game.group("hinted") == []
    assert not game.find("HintTrail").visible


async def test_a_lost_position_offers_a_rewind_to_one_that_can_be_won(game):
    await wood.open_workbench(game, wood.TRAP)
    await wood.play(game, [((4, 4), (6, 0))])
    assert not game.shows("No hole is free")
    await wood.play(game, [((1, 2), (4, 4))])
    assert game.shows("No hole is free. Undo a move.")
    await wood.ask_for_hint(game)
    assert game.shows("There is no way to win from here.") and not game.shows("No hole is free")
    await game.tap("Rewind")
    await wood.rest(game)
    assert game.shows("Moves: 1 ") and not game.shows("Rewind")
    wood.assert_scene_agrees(game)
    await follow_hints(game)


async def goes_on_with_its_history(game):
    assert game.shows("Level 20") and game.shows("Moves: 3 ")
    assert wood.puzzle(game).state == wood.replayed(game)
    await wood.rest(game)
    wood.assert_scene_agrees(game)
    for _ in range(3):
        await game.tap("Undo")
    await wood.rest(game)
    assert game.shows("Moves: 0 ")
    wood.assert_scene_agrees(game)


async def test_a_puzzle_resumes_after_a_quit_in_mid_motion(game):
    await wood.open_level(game, 20)
    for step in wood.solution(game)[:3]:
        await wood.move(game, *step)
    await game.restart(goes_on_with_its_history)


async def test_a_puzzle_resumes_after_a_visit_to_the_hub(game):
    await wood.open_level(game, 20)
    for step in wood.solution(game)[:3]:
        await wood.move(game, *step)
    app = game.autoload("App")
    app.go_home()
    await game.until(lambda: app.game is None)
    await game.seconds(1)
    app.play(app.last_game)
    await game.until(lambda: game.group("screws"))
    await game.seconds(1)
    await goes_on_with_its_history(game)


async def test_a_level_that_cannot_be_read_is_explained_and_harms_nothing(game):
    wood.flow(game).open(PuzzleId(Mode.CAMPAIGN, 999))
    await game.frames(2)
    assert game.shows("999.json: there is no such file")
    await follow_hints(game)


async def test_the_first_level_teaches_each_step(game):
    (source, target), *_ = wood.solution(game)
    assert game.shows("Pick a screw to lift it.")
    await game.tap(wood.place(game, source))
    assert game.shows("Now pick an empty hole.")
    await game.tap(wood.place(game, target))
    await game.until(lambda: game.shows("On one screw, a plank swings."))
