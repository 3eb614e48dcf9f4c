"""What each tap looks, sounds and feels like."""

import pytest
from godot import Camera3D, Input

from tests.play.wood_bolts import helpers as wood
from tests.play.wood_bolts.helpers import GREEN, PHONE

pytestmark = pytest.mark.play(game="wood-bolts", size=PHONE)


async def test_a_chosen_screw_spins_lifts_and_grows_by_a_tenth(game):
    await wood.open_workbench(game)
    await game.seconds(1)
    screw = wood.screw_at(game, (4, 1))
    head = screw.get_node("Head")
    turn = head.rotation.z
    await game.tap(screw)
    await game.seconds(0.6)
    assert screw.scale.x == pytest.approx(1.1)
    assert screw.position.z > 0.2
    assert head.rotation.z - turn > 6


async def test_only_the_open_holes_glow_and_only_while_a_screw_is_held(game):
    await wood.open_workbench(game)
    assert wood.rings(game) == 0
    await game.tap(wood.place(game, (4, 1)))
    assert wood.rings(game) == 5
    await game.tap(wood.place(game, (4, 1)))
    await game.seconds(0.5)
    assert (wood.rings(game), wood.lifted(game)) == (0, [])


async def test_choosing_another_screw_puts_the_first_back(game):
    await wood.open_workbench(game)
    await wood.move(game, (4, 1), (6, 1))
    await game.seconds(0.5)
    assert wood.lifted(game) == [wood.screw_at(game, (6, 1))]
    assert wood.puzzle(game).moves == ()


async def test_a_blocked_hole_shakes_the_screw_and_says_why(game):
    await wood.open_workbench(game)
    await wood.move(game, (2, 3), (5, 1))
    head, sway = wood.screw_at(game, (2, 3)).get_node("Head"), []
    for _ in range(24):
        sway.append(head.position.x)
        await game.frames()
    assert min(sway) < -0.05 and max(sway) > 0.05 and sway[-1] == pytest.approx(0)
    assert game.shows("A plank covers that hole.")
    assert wood.puzzle(game).moves == ()
    assert len(wood.lifted(game)) == 1


async def test_solid_wood_refuses_a_screw_and_the_bare_board_puts_it_back(game):
    await wood.open_workbench(game)
    await wood.move(game, (2, 3), (3, 8))
    await game.seconds(0.5)
    assert game.shows("There is no open hole there.") and len(wood.lifted(game)) == 1
    await game.tap(wood.place(game, (3, 6)))
    await game.seconds(0.5)
    assert wood.lifted(game) == []


async def test_an_empty_hole_asks_for_a_screw_first(game):
    await wood.open_workbench(game)
    await game.tap(wood.place(game, (0, 4)))
    assert game.shows("Pick a screw first.")
    await game.seconds(2.5)
    assert not game.shows("Pick a screw first.")


async def test_haptics_last_10_ms_on_select_and_20_ms_on_lock(game):
    await wood.open_workbench(game)
    pulses = wood.listen(game, "Device", "vibrate")
    await game.tap(wood.place(game, (2, 3)))
    assert pulses == [(10,)]
    await game.tap(wood.place(game, (0, 4)))
    await game.seconds(0.5)
    assert pulses == [(10,), (20,)]


async def test_a_screw_that_is_picked_up_again_in_flight_does_not_lock(game):
    await wood.open_workbench(game)
    pulses = wood.listen(game, "Device", "vibrate")
    await wood.move(game, (2, 3), (0, 4))
    await game.tap(wood.place(game, (0, 4)))
    await game.seconds(1)
    assert pulses == [(10,), (10,)]
    assert wood.lifted(game) == [wood.screw_at(game, (0, 4))]


async def test_a_level_is_played_to_music_with_the_five_effects(game):
    sounds = wood.listen(game, "Sound", "play")
    await wood.play(game, wood.solution(game))
    await game.until(lambda: game.shows(wood.VICTORY))
    await wood.open_workbench(game)
    await wood.play(game, [((2, 8), (0, 8))])
    effects = {f"wood_bolts/{name}" for name in ("select", "unscrew", "clack", "fall", "win")}
    assert effects <= {sound[0] for sound in sounds}
    assert game.autoload("Sound").music == "music/wood_bolts"


async def test_the_clack_is_as_loud_as_the_impact(game):
    await wood.open_workbench(game)
    sounds = wood.listen(game, "Sound", "play")

    async def loudest_clack(source):
        sounds.clear()
        await wood.play(game, [(source, (0, 8))])
        await game.action("undo")
        return max(sound[1]["volume_db"] for sound in sounds if sound[0] == "wood_bolts/clack")

    assert await loudest_clack((2, 8)) > await loudest_clack((6, 8)) + 1


async def test_a_plank_moves_in_the_frame_of_the_tap(game):
    await wood.open_workbench(game)
    green = wood.planks(game)[GREEN]
    await game.tap(wood.place(game, (6, 1)))
    game.touch_down(wood.place(game, (0, 8)))
    game.touch_up()
    assert green.position.y < 1


@pytest.mark.parametrize("touch", [False, True])
async def test_a_screw_can_be_dragged_to_a_hole(game, touch):
    await wood.open_workbench(game)
    await game.drag(wood.place(game, (6, 1)), wood.place(game, (0, 4)), touch=touch)
    await wood.rest(game)
    assert wood.screw_at(game, (0, 4)) and len(wood.puzzle(game).moves) == 1
    wood.assert_scene_agrees(game)


@pytest.mark.parametrize("end", [(3, 6), (5, 1), (4, 1), (2.4, 3)], ids=str)
async def test_a_screw_dropped_where_it_cannot_go_stays_lifted_over_its_hole(game, end):
    await wood.open_workbench(game)
    await game.drag(wood.place(game, (2, 3)), wood.place(game, end), touch=True)
    await game.seconds(1)
    assert wood.lifted(game) == [wood.screw_at(game, (2, 3))]
    assert wood.puzzle(game).moves == ()


async def test_an_undo_takes_a_dragged_screw_out_of_the_hand(game):
    await wood.open_workbench(game)
    await wood.play(game, [((2, 3), (0, 2))])
    game.touch_down(wood.place(game, (6, 1)))
    game.touch_move(wood.place(game, (3, 4)))
    await game.action("undo")
    game.touch_move(wood.place(game, (0, 4)))
    game.touch_up()
    await wood.rest(game)
    assert wood.puzzle(game).moves == ()
    wood.assert_scene_agrees(game)


async def test_a_double_click_chooses_a_screw_once(game):
    await wood.open_workbench(game)
    await game.double_click(wood.place(game, (4, 1)))
    await game.seconds(0.5)
    assert len(wood.lifted(game)) == 1


async def test_a_button_over_a_screw_acts_alone(game):
    await wood.open_workbench(game)
    button = game.button("Restart")
    button.global_position = game.position_of(wood.place(game, (2, 3))) - button.size / 2
    await game.tap(button)
    await game.seconds(0.5)
    assert wood.lifted(game) == []


async def test_the_mouse_becomes_a_hand_over_a_screw(game):
    await wood.open_workbench(game)
    shapes = []
    for cell in ((2, 3), (3, 5)):
        game.mouse_move(wood.place(game, cell))
        shapes.append(game.find("Picker").mouse_shape)
    assert shapes == [Input.CURSOR_POINTING_HAND, Input.CURSOR_ARROW]


async def test_reduced_motion_leaves_out_the_spin_and_the_sawdust(game):
    game.autoload("Settings").choose(reduced_motion=True)
    await wood.open_workbench(game)
    head = wood.screw_at(game, (4, 1)).get_node("Head")
    turn = head.rotation.z
    await game.tap(wood.place(game, (4, 1)))
    assert not game.find("Sawdust").emitting
    await game.seconds(0.5)
    assert head.rotation.z == pytest.approx(turn)
    assert len(wood.lifted(game)) == 1


async def test_the_camera_is_orthographic_and_the_screws_are_one_multimesh(game):
    assert game.root.get_camera_3d().projection == Camera3D.PROJECTION_ORTHOGONAL
    assert game.find("Screws").multimesh.instance_count == len(game.group("screws")) > 0
