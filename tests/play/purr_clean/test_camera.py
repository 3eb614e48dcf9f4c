import math

import pytest
from godot import JoyAxis, Key, MeshInstance3D, Vector3

from tests.play.purr_clean.driver import player, room, saved

pytestmark = pytest.mark.play(game="purr-clean")


def solid_things_in_the_way(game):
    """Found from the meshes' boxes, without the game's own bookkeeping."""
    eye = game.root.get_camera_3d().global_position
    target = player(game).position + Vector3(0, 0.6, 0)
    here = room(game)
    found = []
    for part in (here.walls, here.furniture, here.ceiling):
        for mesh in part.find_children("*", MeshInstance3D.__name__, True, False):
            if mesh.is_visible_in_tree() and mesh.material_override is None:
                box = mesh.get_aabb()
                crossing = box.intersects_segment(mesh.to_local(target), mesh.to_local(eye))
                if crossing is not None and (mesh.global_transform * box).end.y > 1.2:
                    found.append(str(here.get_path_to(mesh)))
    return found


@pytest.mark.parametrize("size", [(1280, 720), (390, 844)])
async def test_from_every_corner_and_angle_the_vacuum_is_8_away_and_in_clear_view(game, size):
    await game.resize(*size)
    vacuum, camera, spots = player(game), game.root.get_camera_3d(), room(game).survey().spots()
    middle = game.size / 2
    for corner in ((-9, -7), (9, -7), (9, 7), (-9, 7), (0, -4)):
        vacuum.park(min(spots, key=lambda spot, corner=corner: math.dist(spot, corner)))
        await game.seconds(0.5)
        for tilt in (-90, 0, 0, 60, 0, 90, 0, -60):
            await game.drag(middle, (middle.x + 130, middle.y + tilt), steps=2)
            await game.seconds(0.3)
            assert camera.position.distance_to(vacuum.position) == pytest.approx(8.4, abs=0.4)
            assert camera.position.y > 2.5
            assert game.position_of(vacuum).distance_to(middle) < game.size.y * 0.3
            assert not solid_things_in_the_way(game)


async def test_what_has_faded_comes_back(game):
    vacuum, wall = player(game), room(game).walls.get_node("Left")
    chair = game.find("ArmchairMint").find_child("Mesh", True, False)
    vacuum.park((-4.9, -4.2))
    await game.seconds(1)
    assert chair.material_override.next_pass.albedo_color.a < 0.5
    await game.drag((400, 300), (660, 300))
    await game.seconds(1)
    assert not wall.visible
    vacuum.park((4, 3))
    await game.seconds(1)
    assert wall.visible
    assert chair.material_override is None


async def test_the_camera_swings_behind_a_vacuum_that_crosses_the_view(game):
    await game.key(Key.KEY_D, seconds=1.2)
    assert -0.5 < game.root.get_camera_3d().rotation.y < -0.2


@pytest.mark.play(files=saved(look_sensitivity=0.5, invert_look_x=True, invert_look_y=True))
async def test_looking_obeys_sensitivity_and_inversion(game):
    camera = game.root.get_camera_3d()
    before = camera.rotation
    await game.drag((400, 300), (500, 340))
    assert (camera.rotation - before).distance_to(Vector3(0.12, 0.3, 0)) < 0.01
    game.stick_move(JoyAxis.JOY_AXIS_RIGHT_X, -1)
    await game.seconds(0.25)
    assert camera.rotation.y == pytest.approx(0, abs=0.03)
