"""Global classes of both languages, in a project that the editor has scanned."""

import json

import pytest

from tests.runtime.scratch import Scratch, main_script

ITEM = """
import enum
from godot import Resource, export, exposed, signal

@exposed(class_name="Item", icon="item.svg")
class Item(Resource):
    LIMIT = 3
    class Kind(enum.IntEnum):
        TOY = 4
    price = export(int)
    upgrade = export("Item")
    parts = export(list["Item"])
    sold = signal()

    def __init__(self, price: int = 1):
        self.price = price

    @staticmethod
    def cheapest():
        return Item(0)

    def doubled(self):
        return self.price * 2
"""
BELL = """
import godot
from . import item

class Plain(item.Item): ...

@godot.exposed(class_name="Bell", tool=True)
class Bell(Plain): ...
"""
CHEST = """
from godot import Node, export, exposed
from godot.classes import Inventory, Item

@exposed
class Chest(Node):
    best = export(Item | None)
    items = export(list[Item])
    by_name = export(dict[str, Item])
    bag = export(Inventory)
"""
TWIN = """extends Node
@export var best: Item
@export var items: Array[Item]
@export var by_name: Dictionary[String, Item]
@export var bag: Inventory
"""
INVENTORY = """class_name Inventory extends Resource
const SLOTS := 8
enum Order { NEWEST = 2 }
static var made := 0
static var _path := "its own"
var size: int

func _init(slots := SLOTS) -> void:
	size = slots

static func worth(items: Array[Item]) -> int:
	return items[0].price

static func use_item() -> Array:
	var item := Item.new(5)
	var bell: Item = Bell.new()
	item.upgrade = bell
	item.parts.append(bell)
	item.sold.emit()
	var limit: int = Item.LIMIT + 1
	var price: int = item.doubled() + limit
	var kinds := [bell is Bell, item is Bell, item.parts.size()]
	return [price, Item.LIMIT, Item.Kind.TOY, Item.cheapest().price] + kinds
"""
MAIN = """
    def rows(path):
        self.add_child(node := godot.load(path).new())
        keys = ("name", "type", "hint", "hint_string", "class_name")
        listed = [row for row in node.get_script().get_script_property_list() if row["type"]]
        return [[row[key] for key in keys] + [godot.var_to_str(node.get(row["name"]))] for row in listed]

    Inventory.made += 2
    bag = Inventory.new(3)
    seen = {
        "listed": {row["class"]: dict(row) for row in godot.ProjectSettings.get_global_class_list()},
        "from_gdscript": list(Inventory.use_item()),
        "from_python": [bag.size, Inventory().size, Inventory.SLOTS, Inventory.Order.NEWEST,
                        Inventory.made, Inventory.worth([Bell(7)]), Inventory._path],
        "instances": [isinstance(bag, Inventory), isinstance(Satchel(), Inventory),
                      isinstance(bag, Satchel), isinstance(3, Inventory), Item is things.item.Item],
        "ours": rows("res://chest.py"),
        "theirs": rows("res://twin.gd"),
        "forward": [row["hint_string"] for row in Item().get_property_list()][-3:],
    }
    chest = self.get_child(0)
    chest.items = [Bell(9)]
    scene = godot.PackedScene()
    scene.pack(chest)
    godot.ResourceSaver.save(scene, "user://chest.tscn")
    self.add_child(copy := godot.load("user://chest.tscn").instantiate())
    seen["reopened"] = [type(copy.items[0]).__name__, copy.items[0].price]
    print("SEEN", json.dumps(seen))
    chest.set("best", godot.Resource())
"""  # noqa: E501
IMPORTS = "import json, things.item\nfrom godot.classes import Bell, Inventory, Item, Satchel"
FILES = {
    "main.py": main_script(MAIN, IMPORTS),
    "things/item.py": ITEM,
    "things/item.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="16" height="16"/>',
    "things/bell.py": BELL,
    "chest.py": CHEST,
    "twin.gd": TWIN,
    "inventory.gd": INVENTORY,
    "satchel.gd": "class_name Satchel extends Inventory\n",
}


@pytest.fixture(scope="module")
def seen(tmp_path_factory):
    scratch = Scratch(tmp_path_factory.mktemp("classes"), FILES)
    assert scratch.run("--import").problems == []
    result = scratch.run("--quit-after", "5")
    found = [json.loads(line[5:]) for line in result.lines if line.startswith("SEEN ")]
    assert found and result.returncode == 0, result.stdout
    return found[0] | {"problems": result.problems}


def test_the_editor_lists_a_global_class_with_its_base_and_icon(seen):
    item, bell = seen["listed"]["Item"], seen["listed"]["Bell"]
    assert (item["base"], item["icon"]) == ("Resource", "res://things/item.svg")
    assert (bell["base"], bell["language"], bell["is_tool"]) == ("Item", "Python", True)


def test_gdscript_uses_a_python_class_as_a_type(seen):
    assert seen["from_gdscript"] == [14, 3, 4, 0, True, False, 1]


def test_python_uses_a_gdscript_class(seen):
    assert seen["from_python"] == [3, 8, 8, 2, 2, 7, "its own"]
    assert seen["instances"] == [True, True, False, False, True]


def test_an_export_of_a_global_class_is_typed_as_in_gdscript(seen):
    assert seen["ours"] == seen["theirs"] and len(seen["ours"]) == 4
    assert seen["forward"] == ["", "Item", "24/17:Item"]
    assert seen["reopened"] == ["Bell", 9]


def test_a_resource_of_another_class_is_refused(seen):
    (problem,) = seen["problems"]
    assert "Chest.best: expected Item, got Resource" in problem
