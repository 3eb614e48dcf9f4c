"""Finding and using the editor's controls. Runs inside the editor."""

import os
import time

import godot
from godot import EditorInterface, InputEventKey


def tree():
    return godot.Engine.get_main_loop()


async def frames(count=3):
    for _ in range(count):
        await tree().process_frame


async def until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError("the editor never got there")
        await frames(1)
    return found


async def until_idle():
    await until(lambda: not EditorInterface.get_resource_filesystem().is_scanning())
    await frames(30)


def every(class_name, under=None):
    return list((under or tree().root).find_children("*", class_name, True, False))


def shown(class_name, under=None):
    def is_shown(node):
        return node.visible if node.is_class("Window") else node.is_visible_in_tree()

    return [node for node in every(class_name, under) if is_shown(node)]


def items(root):
    """All the rows of a Tree, from the given one down."""
    return [root, *(row for child in root.get_children() for row in items(child))] if root else []


async def press(key, text="", **modifiers):
    for pressed in (True, False):
        event = InputEventKey()
        event.keycode, event.unicode, event.pressed = key, ord(text or "\0"), pressed
        for name, value in modifiers.items():
            setattr(event, f"{name}_pressed", value)
        tree().root.push_input(event)
    await frames(1)


async def type_text(text):
    for letter in text:
        await press(ord(letter.upper()), letter)


async def open_scene(path):
    EditorInterface.open_scene_from_path(path)
    await frames()
    return EditorInterface.get_edited_scene_root()


async def close_scenes():
    while EditorInterface.close_scene() == godot.OK:
        await frames()


async def select(node):
    EditorInterface.get_selection().clear()
    EditorInterface.get_selection().add_node(node)
    EditorInterface.edit_node(node)
    await frames()


async def edit_script(path):
    """Opens it, and returns its CodeEdit."""
    EditorInterface.set_main_screen_editor("Script")
    EditorInterface.edit_script(godot.load(path))
    await frames()
    text = EditorInterface.get_script_editor().get_current_editor().get_base_editor()
    text.grab_focus()
    return text


async def save_script(path, change):
    text = await edit_script(path)
    source = change(text.text)
    text.select_all()
    text.insert_text_at_caret(source)
    await frames()
    await press(godot.KEY_S, ctrl=True, alt=True)
    await until(lambda: godot.FileAccess.get_file_as_string(path).strip() == source.strip())
    await frames(10)


def inspected():
    """The inspector's editors, by property name."""
    editors = every("EditorProperty", EditorInterface.get_inspector())
    return {each.get_edited_property(): each for each in editors}


async def screenshot(name):
    if godot.DisplayServer.get_name() != "headless":
        await frames()
        godot.RenderingServer.force_draw()
        folder = f"{os.environ['HARNESS_ROOT']}/build/screenshots"
        godot.DirAccess.make_dir_recursive_absolute(folder)
        tree().root.get_texture().get_image().save_png(f"{folder}/editor-{name}.png")
