"""Plates, marbles, iron and springs in the game."""

import pytest
from godot import Key

from tests.play.wood_bolts import helpers as wood

pytestmark = pytest.mark.play(game="wood-bolts", size=wood.PHONE)

FIRST_LEVELS = [
    (61, "Make the plate stop in its pocket.", "pocket"),
    (71, "Roll the marble into its cup.", "cup"),
    (81, "Iron falls toward the magnet.", "magnet"),
    (91, "a spring makes a quarter turn.", "spring"),
]


@pytest.mark.parametrize(("number", "lesson", "sound"), FIRST_LEVELS)
async def test_a_chapter_opens_with_a_lesson_and_its_piece_is_heard_and_can_be_undone(
    game, number, lesson, sound
):
    await wood.open_level(game, number)
    assert game.shows(lesson)
    sounds = wood.listen(game, "Sound", "play")
    for step in wood.solution(game):
        await wood.play(game, [step])
        wood.assert_scene_agrees(game)
    assert (f"wood_bolts/{sound}",) in sounds
    await game.until(lambda: wood.shows_victory(game))
    for _ in wood.solution(game):
        await game.action("undo")
    await wood.rest(game)
    assert game.shows(lesson)
    wood.assert_scene_agrees(game)


@pytest.mark.parametrize(
    "number",
    [n if n == 100 else pytest.param(n, marks=pytest.mark.slow) for n in range(61, 101)],
)
async def test_hints_and_quick_taps_win_a_level_with_hardware(game, number):
    await wood.open_level(game, number)
    await wood.follow_hints(game)
    await wood.rest(game)
    assert game.group("planks") == []
    assert wood.puzzle(game).stars == 3
    wood.assert_scene_agrees(game)


async def test_a_level_explains_in_turn_each_piece_that_is_still_in_play(game):
    await wood.open_level(game, 100)
    # The first move sends the marble home, so the tip that would have come third is passed over.
    texts = ("a quarter turn", "toward the magnet", "Any of its holes can be a pivot")
    for text, step in zip(texts, wood.solution(game), strict=False):
        assert game.shows(text)
        await wood.play(game, [step])


async def test_a_marble_that_falls_off_brings_the_offer_to_rewind(game):
    await wood.open_level(game, 71)
    assert game.shows("into its cup")
    await wood.move(game, (1, 5), (0, 1))
    await game.until(lambda: wood.puzzle(game).state.lost)
    assert not game.shows("Rewind"), "the player has not seen it fall yet"
    await game.until(lambda: game.shows("A marble fell off the board."))
    wood.assert_scene_agrees(game)
    await game.tap("Rewind")
    await wood.rest(game)
    assert game.shows("Moves: 0 ")
    wood.assert_scene_agrees(game)


async def test_a_tap_on_a_pocket_or_the_magnet_says_what_it_is_for(game):
    await wood.open_level(game, 61)
    await game.tap(wood.place(game, (3, 2.7)))
    assert game.shows("The plate must stop here.")
    await wood.open_level(game, 81)
    await game.tap(wood.place(game, wood.puzzle(game).level.magnet))
    assert game.shows("The magnet pulls iron.")


async def test_lifting_the_screw_that_holds_a_spring_back_shows_where_the_bar_will_go(game):
    await wood.open_level(game, 91)
    arrows = [node for node in game.find("Fittings").get_children() if hasattr(node, "foretell")]
    (source, target), *_ = wood.solution(game)
    await game.tap(wood.place(game, source))
    (arrow,) = (arrow for arrow in arrows if arrow.visible)
    middle = arrow.transform.origin + arrow.transform.basis.y
    await game.tap(wood.place(game, target))
    await wood.rest(game)
    assert not arrow.visible
    assert (middle.x, middle.y) in [pose[:2] for pose in wood.puzzle(game).state.planks]


async def test_keys_alone_roll_a_marble_home(game):
    await wood.open_level(game, 71)
    for _ in wood.solution(game):
        await wood.ask_for_hint(game)
        await game.key(Key.KEY_ENTER)
        await game.key(Key.KEY_ENTER)
    await game.until(lambda: wood.shows_victory(game))


async def shows_the_marble_in_its_cup(game):
    assert wood.puzzle(game).state.planks[-1] is None and game.shows("Now drop the planks.")
    wood.assert_scene_agrees(game)


async def test_a_level_resumes_with_its_marble_home_after_a_quit_while_it_rolls(game):
    await wood.open_level(game, 71)
    await wood.move(game, *wood.solution(game)[0])
    await game.restart(shows_the_marble_in_its_cup)
