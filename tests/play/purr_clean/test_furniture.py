"""The generated furniture, checked against what the game assumes of each kind of piece."""

from pathlib import Path

import pytest
from godot import PackedScene, load

pytestmark = pytest.mark.play(game="purr-clean", scene="")

FOLDER = "scenes/purr_clean/furniture"
SCENES = {
    path.stem: path.read_text("utf-8")
    for path in sorted((Path(__file__).parents[3] / FOLDER).glob("*.tscn"))
}


def pieces_with(text):
    names = [name for name, scene in SCENES.items() if text in scene]
    assert names
    return names


def add(game, name):
    piece = load(f"res://{FOLDER}/{name}.tscn", PackedScene).instantiate()
    game.root.add_child(piece)
    return piece


async def test_a_low_piece_is_one_surface_and_as_high_as_its_collider(game):
    for name in pieces_with('groups=["low"]'):
        piece = add(game, name)
        (model,) = piece.find_children("*", "MeshInstance3D", True, False)
        height = piece.get_node("Shape").shape.size.y
        assert model.get_aabb().end.y == pytest.approx(height, abs=0.04), name
        assert model.mesh.get_surface_count() == 1, name


async def test_a_surprise_moves_each_of_its_parts_and_is_over_in_three_seconds(game):
    pieces = [add(game, name) for name in pieces_with('&"surprise"')]
    meshes = [
        mesh for piece in pieces for mesh in piece.find_children("*", "MeshInstance3D", True, False)
    ]
    still = {mesh: mesh.transform for mesh in meshes if mesh.name != "Mesh"}
    assert len(still) >= len(pieces)
    for piece in pieces:
        piece.get_node("Animations").play("surprise")
    for _ in range(31):
        await game.seconds(0.1)
        still = {mesh: pose for mesh, pose in still.items() if mesh.transform.is_equal_approx(pose)}
    assert [mesh.name for mesh in still] == []
    assert not any(piece.get_node("Animations").is_playing() for piece in pieces)


async def test_only_furniture_that_moves_casts_a_shadow_of_its_own(game):
    room = load("res://scenes/purr_clean/rooms/living_room.tscn", PackedScene).instantiate()
    game.root.add_child(room)
    list(room.merge_shadows())
    shadows = room.get_node("FurnitureShadows")
    assert shadows.cast_shadow == shadows.SHADOW_CASTING_SETTING_SHADOWS_ONLY
    assert shadows.mesh.get_surface_count() == 1
    for piece in room.furniture.get_children():
        model = piece.get_node("Model/Mesh")
        moves = piece.is_in_group("pushable") or piece.name == "Surprise"
        assert bool(model.cast_shadow) == moves, piece.name
        if not moves:
            centre = model.global_transform * model.get_aabb().get_center()
            assert shadows.get_aabb().has_point(centre), piece.name
