"""What a GDScript can declare, a Python script can."""

import enum
import math

import godot
import pytest
from godot import Color, Node, NodePath, Resource, Texture2D, export, load
from samples.shelf import Shelf

from tests.runtime.support import in_tree, typed  # noqa: F401

Element = enum.IntFlag("Element", "FIRE WATER")
# Each row holds a GDScript declaration, and the Python that must mean the same to the inspector.
EXPORTS = [
    ("@export var it: Array[int]", export(list[int])),
    ("@export var it: Array[Texture2D]", export(list[Texture2D])),
    ("@export var it: Dictionary[String, int]", export(dict[str, int])),
    ("@export var it: Dictionary[int, Texture2D]", export(dict[int, Texture2D])),
    ("@export var it: Texture2D", export(Texture2D | None)),
    ("@export var it: Node2D", export("Node2D")),
    ("@export_range(0.5, 9.5, 0.5, 'or_greater') var it: float",
     export(float, range=(0.5, 9.5, 0.5), or_greater=True)),
    ("@export_range(0.5, 9.5, 0.5, 'exp', 'suffix:m') var it: float",
     export(float, range=(0.5, 9.5, 0.5, "exp"), suffix="m")),
    ("@export_range(0.5, 1.5) var it: Array[float]", export(list[float], range=(0.5, 1.5))),
    ("@export_flags('Fire', 'Water') var it: int", export(int, flags=["Fire", "Water"])),
    ("@export_flags('Fire:1', 'Water:2') var it: int", export(Element)),
    ("@export_flags_2d_physics var it: int", export(int, layers="2d_physics")),
    ("@export_flags_avoidance var it: int", export(int, layers="avoidance")),
    ("@export_enum('Cat', 'Dog') var it: String", export(str, enum=["Cat", "Dog"])),
    ("@export_file var it: String", export(str, file=True)),
    ("@export_file('*.png', '*.jpg') var it: String", export(str, file=["*.png", "*.jpg"])),
    ("@export_file('*.png') var it: Array[String]", export(list[str], file="*.png")),
    ("@export_file_path var it: String", export(str, file_path=True)),
    ("@export_dir var it: String", export(str, dir=True)),
    ("@export_global_file('*.txt') var it: String", export(str, global_file="*.txt")),
    ("@export_global_dir var it: String", export(str, global_dir=True)),
    ("@export_multiline var it: String", export(str, multiline=True)),
    ("@export_placeholder('Name') var it: String", export(str, placeholder="Name")),
    ("@export_exp_easing('attenuation') var it: float", export(float, exp_easing="attenuation")),
    ("@export_color_no_alpha var it: Color", export(Color, color_no_alpha=True)),
    ("@export_node_path('Button') var it: NodePath", export(NodePath, node_path="Button")),
    ("@export_storage var it: int", export(int, storage=True)),
]  # fmt: skip


def gdscript_node(source):
    script = godot.GDScript.new()
    script.source_code = f"extends Node\n{source}\n"
    assert script.reload() == godot.OK
    return in_tree(script.new())


def listed(node, *keys):
    variable = godot.PROPERTY_USAGE_SCRIPT_VARIABLE
    rows = node.get_script().get_script_property_list()
    return [[row[key] for key in keys] for row in rows if row["usage"] & variable]


@pytest.mark.parametrize(("source", "declared"), EXPORTS, ids=[row[0] for row in EXPORTS])
def test_an_export_is_described_and_typed_as_in_gdscript(source, declared):
    ours, theirs = in_tree(type("Ours", (Node,), {"it": declared})()), gdscript_node(source)
    keys = ("name", "type", "hint", "hint_string", "usage")
    assert listed(ours, *keys) == listed(theirs, *keys)
    assert godot.var_to_str(ours.get("it")) == godot.var_to_str(theirs.get("it"))


def test_groups_and_subgroups_hold_only_their_own_exports():
    class Grouped(Node):
        speed = export(int, group="Motion")
        drag = export(int, group="Motion", subgroup="Air")
        turn = export(int, group="Motion")
        title = export(str)

    rows = in_tree(Grouped()).get_script().get_script_property_list()
    kinds = {godot.PROPERTY_USAGE_GROUP: "# ", godot.PROPERTY_USAGE_SUBGROUP: "## "}
    outline = [kinds.get(row["usage"], "") + row["name"] for row in rows if row["usage"]]
    assert outline == ["# Motion", "speed", "## Air", "drag", "## ", "turn", "# ", "title"]


@pytest.mark.parametrize(
    ("kind", "options", "message"),
    [
        (int, {"multiline": True}, "multiline only for a String"),
        (int, {"or_greater": True}, "needs a range"),
        (int, {"range": (0, 1, "or_more")}, "not 'or_more'"),
        (int, {"layers": "4d"}, "no '4d' layers"),
        (str, {"file": True, "dir": True}, "cannot combine file with dir"),
        (str, {"multi_line": True}, "no option 'multi_line'"),
        (int | None, {}, "only a node or a resource can be None"),
    ],
)
def test_a_wrong_export_names_its_fault(kind, options, message):
    with pytest.raises((TypeError, ValueError), match=message):
        export(kind, **options)


def test_a_typed_dictionary_export_converts_its_items():
    class Prices(Resource):
        of = export(dict[str, float], default={"yarn": 2})

    prices = Prices()
    prices.set("of", {"bell": 3})
    assert prices.of == {"bell": 3.0} and type(prices.of["bell"]) is float


def test_validate_property_changes_the_scripts_properties_and_the_engines():
    class Picky(Node):
        size = export(int)

        def _validate_property(self, property):
            if property["name"] in ("size", "process_priority"):
                property["usage"] |= godot.PROPERTY_USAGE_READ_ONLY
                property["hint_string"] = "fixed"

    rows = in_tree(Picky()).get_property_list()
    changed = [row for row in rows if row["hint_string"] == "fixed"]
    assert {row["name"] for row in changed} == {"size", "process_priority"}
    assert all(row["usage"] & godot.PROPERTY_USAGE_READ_ONLY for row in changed)


def test_a_tool_button_is_a_property_that_gives_its_method():
    class Baker(Node):
        @godot.export_tool_button("Bake", icon="Play")
        def bake(self):
            return "baked"

    baker = in_tree(Baker())
    assert listed(baker, "name", "hint", "hint_string") == [["bake", 39, "Bake,Play"]]
    assert baker.get("bake")() == "baked"


def test_gdscript_reaches_constants_enums_and_static_methods(typed):
    names = "[it.CORNER.y, it.NAMES[1], it.GRAVITY, it.Wood.PINE, it.Side.RIGHT, it.double(4), it.title()]"  # noqa: E501
    expected = [2.0, "bottom", 9.5, 7, 2, 8, "Shelf"]
    script = load("res://samples/shelf.py")
    assert typed.run(f"return {names}", script) == expected
    assert typed.run(f"return {names}", in_tree(Shelf())) == expected
    preloaded = f"const S = preload('res://samples/shelf.py'); return {names.replace('it.', 'S.')}"
    assert typed.run(preloaded, None) == expected
    assert (script.double(1), script.Wood.OAK) == (2, Shelf.Wood.OAK)


def test_gdscripts_numbers_are_there():
    assert (math.pi, math.tau, math.inf) == (godot.PI, godot.TAU, godot.INF)
    assert math.isnan(godot.NAN)


def test_an_init_in_gdscripts_spelling_gets_a_warning(expect_error):
    expect_error("Habit._init never runs. In Python its name is __init__.")

    class Habit(Node):
        def _init(self): ...

    class Deliberate(Node):
        def __init__(self):
            self._init()

        def _init(self): ...


def test_gdscript_can_create_a_class_that_has_a_method_named_init(typed):
    assert typed.run("const S = preload('res://samples/habit.py'); return S.new().age", None) == 1


def test_the_addon_keeps_no_name_that_a_script_might_use():
    @godot.exposed(tool=True, class_name="Card", icon="card.svg")
    class Card(Node):
        _icon = _class_name = _is_tool = _engine_class = _is_instantiable = None

    card = in_tree(Card())
    assert card.get_script().is_tool() and card.get_script().get_instance_base_type() == "Node"
    assert vars(card) == {}
    own = {name: each for name, each in vars(Card).items() if not name.startswith("__")}
    assert list(own.values()) == [None] * 5
    virtuals = {each["name"] for each in godot.ClassDB.class_get_method_list("Node")}
    private = {name for name in dir(Node) if name.startswith("_") and not name.startswith("__")}
    assert private <= virtuals


def test_an_early_import_of_an_autoload_hides_none_of_its_members():
    early = godot.globals._Pending("Score")
    assert [name for name in dir(early) if not name.startswith("__")] == []
    assert godot.Array([early])[0] is godot.globals.Score


def test_only_the_subclasses_of_an_abstract_class_have_instances():
    @godot.exposed(abstract=True)
    class Shape(Resource): ...

    class Square(Shape): ...

    with pytest.raises(TypeError, match="Shape is abstract"):
        Shape()
    assert Square().get_script().get_base_script().is_abstract()
