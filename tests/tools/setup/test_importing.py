import pytest

from addons.pythonscript.builder import importing


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


@pytest.mark.parametrize(
    ("name", "text", "needs_import"),
    [
        ("assets/cat.png", "another cat", True),
        ("assets/NEW.GLB", "", True),
        ("assets/cat.png.import", "mipmaps=true", True),
        ("main.tscn", '[ext_resource uid="uid://abc"]', True),
        ("main.tscn", "[node]", False),
        ("scripts/cat.py", "", False),
        ("docs/screenshot.png", "", False),
        ("example/icon.png", "", False),
        (".git/logo.png", "", False),
    ],
)
def test_what_needs_an_import(name, text, needs_import, tmp_path):
    for existing in ("project.godot", "assets/cat.png", "docs/.gdignore", "example/project.godot"):
        write(tmp_path / existing, "")
    before = importing.fingerprint(tmp_path / "godot", tmp_path)
    write(tmp_path / name, text)
    assert (importing.fingerprint(tmp_path / "godot", tmp_path) != before) == needs_import


def test_losing_an_imported_file_needs_an_import(tmp_path):
    write(result := tmp_path / ".godot/imported/cat.ctex", "")
    before = importing.fingerprint(tmp_path / "godot", tmp_path)
    result.unlink()
    assert importing.fingerprint(tmp_path / "godot", tmp_path) != before


def test_the_addon_is_registered_once_beside_other_extensions(tmp_path):
    write(listing := tmp_path / ".godot/extension_list.cfg", "res://other.gdextension\n")
    write(tmp_path / importing.EXTENSION.removeprefix("res://"), "")
    importing.register_addon(tmp_path)
    importing.register_addon(tmp_path)
    assert listing.read_text().split() == ["res://other.gdextension", importing.EXTENSION]
