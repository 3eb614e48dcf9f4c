"""The import contracts' layers also hold for the `res://` paths in scenes and scripts."""

import re
import tomllib

import pytest

from scripts.compatibility.table import SCENES
from tools.setup.paths import ROOT

REFERENCE = re.compile(r"res://(?:scenes|scripts)/(\w+)/[^\"]*")
# The catalogue is how navigation reaches screens, and the table is how old paths reach new ones.
EXEMPT = {
    "scripts/app/catalogue.py",
    "scripts/compatibility/table.py",
    *(path.removeprefix("res://") for path in SCENES),
}


def layer_depths():
    """Each folder's distance from the top layer."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    contracts = project["tool"]["importlinter"]["contracts"]
    (layers,) = (each["layers"] for each in contracts if each.get("containers") == ["scripts"])
    return {name: depth for depth, row in enumerate(layers) for name in re.findall(r"\w+", row)}


def forbidden_references(path, text, depths):
    own = path.split("/")[1]
    return [
        f"{path} refers to {found[0]}"
        for found in REFERENCE.finditer(text)
        if found[1] != own and depths.get(found[1], -1) <= depths.get(own, len(depths))
    ]


def sources():
    patterns = ("scenes/**/*.tscn", "scenes/**/*.tres", "scripts/**/*.py")
    paths = (path for pattern in patterns for path in ROOT.glob(pattern))
    return {path.relative_to(ROOT).as_posix(): path.read_text("utf-8") for path in paths}


def test_a_file_refers_only_to_its_own_folder_and_to_lower_layers():
    depths = layer_depths()
    checked = {path: text for path, text in sources().items() if path not in EXEMPT}
    assert "scenes/hub/hub.tscn" in checked
    found = [line for each in checked.items() for line in forbidden_references(*each, depths)]
    assert found == []


def test_every_scene_stands_in_a_layer():
    folders = {path.split("/")[1] for path in sources() if path.startswith("scenes/")}
    assert folders - layer_depths().keys() == set()


def test_every_scene_or_script_that_is_referred_to_exists():
    named = {found[0] for text in sources().values() for found in REFERENCE.finditer(text)}
    fixed = {path for path in named if path.endswith((".py", ".tscn")) and "{" not in path}
    assert [path for path in fixed if not (ROOT / path.removeprefix("res://")).is_file()] == []


@pytest.mark.parametrize(
    ("path", "target", "is_allowed"),
    [
        ("scenes/hub/hub.tscn", "scenes/shop/shop.tscn", True),
        ("scenes/hub/hub.tscn", "scripts/hub/hub.py", True),
        ("scenes/hub/hub.tscn", "scenes/purr_clean/cat.tscn", False),
        ("scenes/ui/sheet.tscn", "scripts/app/app.py", False),
        ("scripts/app/app.py", "scenes/menus/pause.tscn", False),
        ("scenes/hub/hub.tscn", "scenes/no_layer/thing.tscn", False),
    ],
)
def test_a_reference_sideways_or_upward_is_found(path, target, is_allowed):
    found = forbidden_references(path, f'path="res://{target}"', layer_depths())
    assert (found == []) == is_allowed
