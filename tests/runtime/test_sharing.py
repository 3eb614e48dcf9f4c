"""Nothing that crosses between Python and the engine is silently lost or cut short."""

import dataclasses
import weakref

import godot
import pytest
from godot import Array, Line2D, PackedByteArray, PackedInt32Array, Vector2, Vector2i, _loans, load
from samples.shelf import Shelf, Side

from tests.runtime.support import frames, in_tree, peer, typed  # noqa: F401


@pytest.fixture
def shelf():
    return in_tree(Shelf())


@dataclasses.dataclass
class Hit:
    damage: int


def test_a_script_sees_what_gdscript_does_to_its_containers(shelf, typed):
    items = shelf.items
    code = "it.items.append(1); it.items.append([2]); it.items[1].append(3); it.sides.append(2)"
    code += "; it.stock.tags.append('new'); it.stock.more = 1; it.notes.push_front('plain')"
    assert typed.run(f"{code}; it.heights.append(it.count()); return it.count()", shelf) == 2
    assert shelf.items is items and items == [1, [2, 3]]
    assert shelf.sides == [Side.RIGHT] and shelf.notes == ["plain"]
    assert shelf.stock == {"tags": ["new"], "size": (1, 2), "more": 1}
    assert list(shelf.heights) == [2]


def test_removing_and_sorting_reach_the_script_too(shelf, typed):
    shelf.items = [3, 9, 1, 2]
    typed.run("it.items.erase(9); it.items.sort(); it.stock.erase('size')", shelf)
    assert (shelf.items, shelf.stock) == ([1, 2, 3], {"tags": []})


async def test_a_list_that_gdscript_keeps_stays_in_step_both_ways(shelf, typed):
    typed.run("helper.kept = it.items", shelf)
    await frames(2)
    assert typed.run("helper.kept.append(1); return it.count()", shelf) == 1
    assert typed.run("it.add(2); return helper.kept.size()", shelf) == 2
    shelf.items.append("from Python")
    typed.run("helper.kept.append('from GDScript')", shelf)
    await frames(2)
    assert shelf.items == list(typed.kept) == [1, 2, "from GDScript", "from Python"]
    typed.kept = []
    await frames(2)
    assert shelf.get_instance_id() not in _loans._open


def test_changing_the_copy_that_a_property_gives_raises():
    line = in_tree(Line2D())
    line.points = [Vector2.ONE]
    for change in ("append(v)", "extend([v])", "clear()", "pop()", "remove(v)", "reverse()"):
        with pytest.raises(TypeError, match="is a copy"):
            exec(f"line.points.{change}", {"line": line, "v": Vector2.ONE})
    with pytest.raises(TypeError, match="is a copy"):
        del line.points[0]
    points = line.points
    points.extend([Vector2.UP, Vector2.DOWN])
    del points[0]
    assert points.pop() == Vector2.DOWN
    line.points = points
    line.points += [Vector2.LEFT]
    assert list(line.points) == [Vector2.UP, Vector2.LEFT]
    assert godot.String("a,b").split(",").pop() == "b"


@pytest.mark.parametrize(
    "change",
    [
        *("a.append(n)", "a.push_back(n)", "a.insert(0, n)", "a.set(0, n)", "a.fill(n)"),
        *("a[0] = n", "a.extend([n])", "a += [n]", "a.append_array([n])", "type(a)([n])"),
    ],
)
def test_a_number_that_does_not_fit_an_array_raises(change):
    for kind, largest in ((PackedInt32Array, 2**31 - 1), (PackedByteArray, 255)):
        exec(change, {"a": kind([1]), "n": largest})
        with pytest.raises(OverflowError, match=kind.__name__):
            exec(change, {"a": kind([1]), "n": largest + 1})


@pytest.mark.parametrize("change", ["Vector2i(n, 0)", "v.x = n", "v[1] = n"])
def test_a_number_that_does_not_fit_a_vector_raises(change):
    with pytest.raises(OverflowError):
        exec(change, {"Vector2i": Vector2i, "v": Vector2i(), "n": 2**40})


def test_a_python_object_comes_back_as_itself(peer, typed):
    class Target(godot.Node):
        struck = godot.signal(hit=Hit)

    hit, heard, target = Hit(3), [], in_tree(Target())
    target.struck.connect(heard.append)
    target.struck.emit(hit)
    target.set_meta("last", hit)
    assert heard[0] is target.get_meta("last") is peer.echo([hit])[0] is hit
    assert Array([1, hit]).find(hit) == 1
    assert typed.run("it.damage += 1; return str(it)", hit) == "Hit(damage=4)"


async def test_the_engine_lets_go_of_a_python_object(peer):
    hit = Hit(1)
    reference = weakref.ref(hit)
    peer.set_meta("last", hit)
    del hit
    await frames()
    assert reference() is not None
    peer.remove_meta("last")
    await frames(2)
    assert reference() is None


def test_a_python_object_is_never_saved_as_an_empty_shell(peer):
    config = godot.ConfigFile()
    savers = [godot.JSON.stringify, godot.var_to_bytes, lambda it: config.set_value("a", "b", it)]
    for save in [*savers, lambda it: peer.rpc("echo", it)]:
        with pytest.raises(TypeError, match="cannot save or send a Python Hit"):
            save({"hits": [Hit(1)]})
    assert peer.echo(Hit(1)) == Hit(1)


def test_a_method_keeps_its_object_alive():
    method = load("res://samples/typed.gd").new().run
    reference = method.get_object_id()
    assert method("return 5", None) == 5
    del method
    assert not godot.is_instance_id_valid(reference)


def test_lists_and_dicts_convert_to_what_gdscript_declares(typed, peer):
    script = load("res://samples/typed.gd")
    assert list(typed.describe(["top"], {"yarn": 2}, (peer,))) == ["top", 2, 1]
    assert script.total([1, 2]) == 3 and script.new([4]).numbers == [4]
    typed.numbers, typed.prices = [5], {"yarn": 2}
    assert (typed.numbers, typed.prices) == ([5], {"yarn": 2.0})
    assert typed.call("total", Array[int]([2, 3])) == typed.call("total", [2, 3]) == 5
    with pytest.raises(TypeError, match="argument 1: expected Array"):
        typed.call("total", 5)
    with pytest.raises(TypeError, match="argument 'items': expected int, got str"):
        script.total(["one"])
    with pytest.raises(TypeError, match="argument 'nodes': expected Node, got Resource"):
        typed.describe([], {}, [godot.Resource()])


def test_an_annotated_result_is_typed_for_gdscript(shelf, typed):
    assert typed.run("var widths: Array[int] = it.widths(); return widths", shelf) == [3, 4]
    assert typed.run("return it.mislabelled()", shelf) == ["wide"]
