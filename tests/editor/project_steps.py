"""Opens each of the game's scenes, and plays. Runs inside the editor."""

import os
from pathlib import Path

import godot
from godot import EditorInterface

from tests.editor import hands

GAME_SCENES = ("hub", "unbolt", "wood_bolts", "living_room")


def drawn(root):
    meshes = [each for each in hands.every("MeshInstance3D", root) if each.mesh]
    return len(meshes) + len(hands.every("Control", root))


async def scenes():
    folder = Path(godot.ProjectSettings.globalize_path("res://"))
    seen = {}
    for path in sorted(folder.glob("scenes/**/*.tscn")):
        name = path.relative_to(folder).as_posix()
        root = await hands.open_scene(f"res://{name}")
        previews = [each for each in hands.every("MeshInstance3D", root) if is_made_by_code(each)]
        seen[name] = {"path": root.scene_file_path, "drawn": drawn(root), "preview": len(previews)}
        seen[name]["moved_by_saving"] = moved_by_saving(root)
        if path.stem in GAME_SCENES and os.environ.get("EDITOR_SCREENSHOTS"):
            EditorInterface.set_main_screen_editor("3D")
            await hands.screenshot(path.stem)
        await hands.close_scenes()
    return seen


def moved_by_saving(root):
    """Saving drops the anchors of a control whose file does not state its layout_mode."""

    def anchors(scene):
        node = scene.instantiate()
        controls = [each for each in (node, *node.find_children("*")) if each.is_class("Control")]
        found = {
            str(node.get_path_to(each)): [*map(each.get_anchor, range(4))] for each in controls
        }
        node.free()
        return found

    saved = godot.PackedScene()
    saved.pack(root)
    before, after = anchors(godot.load(root.scene_file_path)), anchors(saved)
    return [path for path in before if before[path] != after.get(path)]


def is_made_by_code(node):
    """What a scene file holds has an owner."""
    root = EditorInterface.get_edited_scene_root()
    return node != root and (node.owner is None or is_made_by_code(node.owner))


async def play():
    EditorInterface.play_main_scene()
    await hands.until(EditorInterface.is_playing_scene)
    await hands.until(lambda: not EditorInterface.is_playing_scene(), seconds=300)
    return {"saved": godot.FileAccess.get_file_as_string("user://profile.json")}


STEPS = [scenes, play]
