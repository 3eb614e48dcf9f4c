"""A designer's afternoon with a Python script. Runs inside the editor."""

import importlib
from pathlib import Path

from godot import EditorInterface, FileAccess, ProjectSettings

from tests.editor import hands

LAMP = "res://lamp.py"


def stored():
    return FileAccess.get_file_as_string("res://main.tscn")


def save():
    EditorInterface.save_scene_as("res://main.tscn", with_preview=False)


async def save_and_reopen():
    save()
    EditorInterface.close_scene()
    await hands.frames()
    await hands.open_scene("res://main.tscn")


async def scripts_that_run():
    root = await hands.open_scene("res://main.tscn")
    await hands.until(lambda: root.get_node("Tool").has_meta("ran"))
    return {"lamp": root.has_meta("ran"), "tool": root.get_node("Tool").get_meta("ran")}


async def inspector():
    root = EditorInterface.get_edited_scene_root()
    await hands.select(root)
    editors = hands.inspected()
    (slider,) = hands.every("EditorSpinSlider", editors["glow"])
    seen = {
        "editors": {name: editors[name].get_class() for name in ("glow", "tint", "mood", "bulb")},
        "range": [slider.min_value, slider.max_value, slider.value],
    }
    slider.value = 4.5
    await hands.frames()
    tooltip = editors["glow"].get_tooltip()
    EditorInterface.set_main_screen_editor("Script")
    EditorInterface.get_script_editor().goto_help(f"class_property:{tooltip.split('|')[1]}:glow")
    (page,) = await hands.until(lambda: hands.shown("EditorHelp"))
    labels = hands.every("RichTextLabel", page)
    seen["help"] = await hands.until(lambda: "".join(each.get_parsed_text() for each in labels), 9)
    await save_and_reopen()
    return seen | {"stored": stored(), "reopened": EditorInterface.get_edited_scene_root().glow}


async def highlighting():
    await hands.select(EditorInterface.get_edited_scene_root())
    text = await hands.edit_script(LAMP)
    await hands.screenshot("script")

    def color_of(word):
        line = next(n for n in range(text.get_line_count()) if word in text.get_line(n))
        column = text.get_line(line).index(word)
        spans = text.syntax_highlighter.get_line_syntax_highlighting(line)
        return spans[max(start for start in spans if start <= column)]["color"].to_html()

    return {word: color_of(word) for word in ("class", "# A note", '"ran"', "Node2D)", "glow =")}


async def syntax_error():
    text = await hands.edit_script(LAMP)
    original = text.text
    text.insert_text('open("ran.txt", "w")\nif True\n', 2, 0)

    def marked():
        lines = range(text.get_line_count())
        return [line + 1 for line in lines if text.get_line_background_color(line).a]

    lines = await hands.until(marked)
    await hands.screenshot("syntax-error")
    text.text = original
    return {"lines": lines, "ran": FileAccess.file_exists("res://ran.txt")}


async def completion():
    text = await hands.edit_script(LAMP)
    original, offered = text.text, {}
    for typed in (
        "Sprite2",
        "self.global_posi",
        "Vector2.ZE",
        "Input.is_action_j",
        "self.glo",
        "self.bulb.get_wi",
    ):
        text.text = original.replace("        self.set_meta", "        \n        self.set_meta")
        text.set_caret_line(text.text.split("\n").index("        "))
        text.set_caret_column(8)
        await hands.type_text(typed)
        text.request_code_completion(True)
        options = await hands.until(text.get_code_completion_options)
        offered[typed] = [each["display_text"] for each in options]
        await hands.screenshot("completion")
        text.cancel_code_completion()
    text.text = original
    return offered


async def definition():
    text = await hands.edit_script(LAMP)
    line = next(n for n in range(text.get_line_count()) if "self.set_meta" in text.get_line(n))
    text.symbol_lookup.emit("set_meta", line, 16)
    (page,) = await hands.until(lambda: hands.shown("EditorHelp"))
    return {"page": page.name}


async def global_class():
    await hands.select(EditorInterface.get_edited_scene_root())
    (picker,) = hands.every("EditorResourcePicker", hands.inspected()["shade"])
    await hands.screenshot("inspector")
    EditorInterface.popup_create_dialog(lambda chosen: None, "Resource")
    (dialog,) = await hands.until(lambda: hands.shown("CreateDialog"))
    rows = [row for each in hands.every("Tree", dialog) for row in hands.items(each.get_root())]
    offered = [row.get_text(0) for row in rows if "Shade" in row.get_text(0)]
    dialog.hide()
    return {"allowed": list(picker.get_allowed_types()), "offered": offered}


async def editing_elsewhere():
    shade = importlib.import_module("shade")
    Path(ProjectSettings.globalize_path("res://cloth.py")).write_text(
        "def weave():\n    return 2\n"
    )
    EditorInterface.get_resource_filesystem().scan_sources()
    await hands.until(lambda: shade.weave() == 2, 20)
    return {"woven": shade.weave()}


async def saving_reloads():
    extra = "    height = export(int, default=12)\n    glow ="
    await hands.save_script(LAMP, lambda source: source.replace("    glow =", extra))
    root = EditorInterface.get_edited_scene_root()
    await hands.until(lambda: "height" in hands.inspected())
    await hands.save_script("res://tool.py", lambda source: source.replace("first", "second"))
    await hands.until(lambda: root.get_node("Tool").get_meta("ran") == "second")
    return {"values": [root.height, root.glow], "file": FileAccess.get_file_as_string(LAMP)}


async def broken_script():
    await hands.save_script(LAMP, lambda source: source.replace("(Node2D):", "(Node2D)"))
    await save_and_reopen()
    save()
    while_broken = stored()
    await hands.save_script(LAMP, lambda source: source.replace("(Node2D)", "(Node2D):"))
    return {"stored": while_broken, "mended": EditorInterface.get_edited_scene_root().glow}


async def connecting_a_signal():
    await hands.select(EditorInterface.get_edited_scene_root())
    (dock,) = hands.every("ConnectionsDock")
    (signals,) = [
        each for each in hands.every("Tree", dock) if each.get_window() == dock.get_window()
    ]
    rows = {row.get_text(0): row for row in hands.items(signals.get_root())}
    signals.set_selected(rows["lit(level: int)"], 0)
    signals.item_activated.emit()
    (dialog,) = await hands.until(lambda: hands.shown("ConnectDialog"))
    await hands.screenshot("connect")
    dialog.get_ok_button().pressed.emit()
    await hands.frames(10)
    save()
    return {"file": FileAccess.get_file_as_string(LAMP), "stored": stored()}


async def attach_script():
    node = EditorInterface.get_edited_scene_root().get_node("Bare")
    await hands.select(node)
    (dock,) = hands.every("SceneTreeDock")
    buttons = hands.shown("Button", dock)
    next(each for each in buttons if each.tooltip_text.startswith("Attach a new")).pressed.emit()
    (dialog,) = await hands.until(lambda: hands.shown("ScriptCreateDialog"))
    languages = hands.every("OptionButton", dialog)[0]
    names = [languages.get_item_text(index) for index in range(languages.item_count)]
    languages.select(names.index("Python"))
    languages.item_selected.emit(names.index("Python"))
    await hands.frames()
    await hands.screenshot("attach")
    templates = hands.every("OptionButton", dialog)[1]
    offered = [templates.get_item_text(index) for index in range(templates.item_count)]
    templates.select(offered.index("Node: Default"))
    dialog.get_ok_button().pressed.emit()
    script = await hands.until(node.get_script)
    return {
        "path": script.resource_path,
        "base": script.get_instance_base_type(),
        "file": FileAccess.get_file_as_string(script.resource_path),
    }


async def debugger():
    save()
    text = await hands.edit_script(LAMP)
    line = text.text.split("\n").index("        blow()")
    text.set_line_as_breakpoint(line, True)
    EditorInterface.play_main_scene()
    await hands.until(lambda: list(text.get_executing_lines()) == [line])
    await hands.frames(20)
    await hands.screenshot("breakpoint")
    panel = hands.every("ScriptEditorDebugger")[0]
    variables = [each.get_edited_property() for each in hands.every("EditorProperty", panel)]
    next(b for b in hands.every("Button", panel) if b.tooltip_text == "Continue").pressed.emit()

    def errors():
        trees = [
            t for each in hands.every("ScriptEditorDebugger") for t in hands.every("Tree", each)
        ]
        rows = [row for each in trees if each.columns == 2 for row in hands.items(each.get_root())]
        texts = [row.get_text(1) for row in rows]
        return texts if any("blown" in text for text in texts) else None

    texts = await hands.until(errors)
    fault = next(n for n in range(text.get_line_count()) if "raise" in text.get_line(n))
    await hands.until(lambda: list(text.get_executing_lines()) == [fault])
    await hands.frames(20)
    is_playing = EditorInterface.is_playing_scene()
    EditorInterface.stop_playing_scene()
    return {"rows": texts, "variables": variables, "is_playing": is_playing}


STEPS = [
    scripts_that_run,
    inspector,
    highlighting,
    syntax_error,
    completion,
    definition,
    global_class,
    editing_elsewhere,
    saving_reloads,
    broken_script,
    connecting_a_signal,
    attach_script,
    debugger,
]
