"""Every text in the scenes and scripts has a Chinese one, and the bundled fonts can draw both."""

import ast
import re
from pathlib import Path
from string import Formatter

import pytest
from godot import ThemeDB, Translation, TranslationServer, load

ROOT = Path(__file__).resolve().parents[2]
TRANSLATING = {"_", "translatable", "tr", "atr", "translate", "toast", "notice"}
TEXT_PROPERTY = re.compile(r'^(?:\w*text|\w*title|accessibility_name) = ("(?:[^"\\]|\\.)*")', re.M)


def scene_texts(path):
    for node in path.read_text("utf-8").split("\n[node "):
        if "auto_translate_mode = 2" not in node:
            for quoted in TEXT_PROPERTY.findall(node):
                yield ast.literal_eval(quoted.replace("\n", "\\n"))


def script_texts(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        match node:
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name), [text, *_]):
                if name not in TRANSLATING:
                    continue
            case ast.Assign([ast.Attribute(attr="text" | "tooltip_text")], text):
                pass
            case _:
                continue
        options = [text.body, text.orelse] if isinstance(text, ast.IfExp) else [text]
        yield from (option.value for option in options if isinstance(option, ast.Constant))


def source_texts():
    texts = {text for path in ROOT.glob("scenes/**/*.tscn") for text in scene_texts(path)}
    return texts | {text for path in ROOT.glob("scripts/**/*.py") for text in script_texts(path)}


def translations():
    for path in sorted(ROOT.glob("assets/translations/*.po")):
        translation = load(f"res://assets/translations/{path.name}", Translation)
        for key in translation.get_message_list():
            yield key, translation.get_message(key)


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def test_every_text_is_translated():
    texts = source_texts()
    assert {"Keep playing", "Level {number}", "Drive forward"} <= texts
    translated = {key for key, chinese in translations() if chinese}
    worded = {text for text in texts if re.search("[A-Za-z]{2}", re.sub("{.*?}", "", text))}
    missing = sorted(worded - translated)
    assert not missing, "\n".join(missing)


def test_a_text_has_one_translation_with_the_same_placeholders():
    chosen = dict(translations())
    assert [(key, one, chosen[key]) for key, one in translations() if one != chosen[key]] == []
    assert [key for key, one in chosen.items() if placeholders(key) != placeholders(one)] == []


def test_the_bundled_fonts_have_every_character():
    font = ThemeDB.get_project_theme().default_font
    files = [*ROOT.glob("scenes/**/*.tscn"), *ROOT.glob("assets/translations/*.po")]
    files += ROOT.glob("scripts/**/*.py")
    used = {character for path in files for character in path.read_text("utf-8")}
    assert "🌈" in used
    assert sorted(one for one in used - set("\n\t\ufe0f") if not font.has_char(ord(one))) == []


@pytest.mark.play(locale="zh_CN")
async def test_chinese_follows_the_system_and_has_the_exact_texts_of_unbolt(game):
    assert game.shows("喵须工坊")
    keys = ("Undo", "Reset", "Play Again")
    assert [TranslationServer.translate(key) for key in keys] == ["撤销", "重置", "再玩一次"]
    assert "干净拆解！" in dict(translations()).values()
