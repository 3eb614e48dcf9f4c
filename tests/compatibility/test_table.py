"""Each row of the table leads to the thing that it names."""

from importlib import import_module
from pkgutil import resolve_name

import pytest
from godot import PackedScene, load

from scripts.compatibility.table import MODULES, NAMES, SCENES

RELEASED_AUTOLOADS = {
    "App": "scripts.app.app",
    "Device": "scripts.app.device",
    "Display": "scripts.app.display",
    "Overlays": "scripts.app.overlays",
    "Profile": "scripts.app.profile",
    "Scheduler": "scripts.app.scheduler",
    "Settings": "scripts.app.settings",
    "Sound": "scripts.app.sound",
}


def test_an_old_module_offers_the_very_objects_of_the_new_one():
    for old, new in MODULES.items():
        for name, value in vars(import_module(new)).items():
            if not name.startswith("_") and f"{old}.{name}" not in NAMES:
                assert getattr(import_module(old), name) is value, f"{old}.{name}"


def test_an_old_name_is_the_very_object_of_the_new_one():
    assert [old for old, new in NAMES.items() if resolve_name(old) is not resolve_name(new)] == []


def test_a_name_that_never_existed_is_still_an_import_error():
    with pytest.raises(ImportError, match="Nothing"):
        from scripts.app.sound import Nothing  # noqa: F401


def test_an_old_scene_only_inherits_the_new_one():
    for old, new in SCENES.items():
        state = load(old, PackedScene).get_state()
        assert (state.get_node_count(), state.get_node_instance(0).resource_path) == (1, new)


async def test_each_released_autoload_is_at_its_path_and_of_its_class(game):
    for name, module in RELEASED_AUTOLOADS.items():
        assert isinstance(game.root.get_node(f"/root/{name}"), resolve_name(f"{module}.{name}"))
