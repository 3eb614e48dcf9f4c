"""The main script, which stays source. It runs each check, and names those that pass."""

import contextlib
import importlib
import math
import operator
import sys
import traceback

import actor
import places
from actor import Actor
from godot import FreedObjectError, Line2D, Node, Node2D, Node3D, Vector2, Vector3, exposed

# Enough turns for a place in the code to learn a class, whatever it saw before.
TURNS = range(200)
PAIRS = ((1.0, 0.5), (7, 300), (-7, 2), (2**23, 2**30 - 1), (3, 0.5))


@contextlib.contextmanager
def raises(kind, text=""):
    try:
        yield
    except kind as error:
        assert text in str(error), error
    else:
        raise AssertionError(f"no {kind.__name__}")


def check_plain_methods_and_functions_are_compiled(hero):
    for _ in TURNS:
        assert not (hero.has_frame() or hero.has_frame(1) or actor.has_frame())
    assert hero.has_frame(unused=1)
    assert hero.itself() is hero


def check_annotations_are_not_enforced(hero):
    assert (hero.same("one"), hero.turn(-1)) == ("one", -1.5)


async def check_the_engine_calls_them(hero):
    hero.set("speed", 5.0)
    for _ in range(3):
        await hero.moved
    assert hero.position == Vector2(30, 12) and hero.heard > 0
    assert hero.call("same", 4) == 4


def check_the_engine_still_reads_their_signatures(hero):
    (method,) = (each for each in hero.get_method_list() if each["name"] == "same")
    assert [(each["name"], each["type"]) for each in method["args"]] == [("number", 2)]


def check_the_source_runs_once_and_shares_its_globals(hero):
    assert actor.runs == ["top level", "default"]
    actor.total = 10
    assert (actor.add_to_total(2), actor.total) == (12, 12)


def check_an_import_that_failed_can_be_tried_again(hero):
    for _ in range(2):
        with raises(LookupError, "not yet"):
            importlib.import_module("fussy")
    actor.is_ready = True
    assert not importlib.import_module("fussy").has_frame()


def check_defaults_keywords_and_wrong_calls(hero):
    assert hero.collect(1) is hero.collect(number=2)
    assert (hero.collect(3), hero.collect(4, [])) == ([1, 2, 3], [4])
    with raises(TypeError, "Actor.collect() missing 1 required"):
        hero.collect()
    with raises(TypeError, "Actor.same() takes 2"):
        hero.same(1, 2)
    assert hero.text() == "one\n    two"


async def check_what_needs_the_interpreter_keeps_it(hero):
    assert hero.secret() == "kept"
    assert (next(hero.lazily([1, 0])), hero.skip()) == (1, 3)
    assert await hero.wait() == 7
    listener = Actor()
    listener.listen(hero.renamed)
    assert hero.renamed.has_connections()
    listener.free()
    assert not hero.renamed.has_connections()


def check_a_traceback_names_the_file_method_and_line(hero):
    try:
        hero.fail()
    except ValueError:
        frame = traceback.extract_tb(sys.exception().__traceback__)[-1]
    assert (frame.filename, frame.name) == ("res://actor.py", "fail")
    assert hero.excuses == {"été": 1}
    assert "on purpose" in actor.__loader__.get_source().splitlines()[frame.lineno - 1]


def check_endless_recursion_raises(hero):
    with raises(RecursionError):
        hero.descend()


def check_one_place_serves_many_classes(hero):
    class Plain:
        def __init__(self):
            self.first, self.position = 1, 2

    flat, deep = hero.get_node("Flat"), hero.get_node("Deep")
    for target, value in ((flat, Vector2.ONE), (deep, Vector3.UP), (Plain(), 5), (hero, Vector2())):
        for turn in TURNS:
            places.write(target, value * turn)
            assert places.read(target) == target.position == value * turn
    for _ in TURNS:
        assert places.read_named(flat, "rotation") == 0
        assert places.read_named(flat, "scale") == Vector2.ONE


def check_a_place_sees_a_change_to_the_class(hero):
    class Changing(Node2D):
        pass

    hero.add_child(node := Changing())
    for _ in TURNS:
        assert (places.read(node), places.count(node)) == (Vector2(), 0)
    Changing.position, Changing.get_child_count = "new", lambda self: 9
    assert (places.read(node), places.count(node)) == ("new", 9)


def check_a_place_sees_a_change_to_the_instance(hero):
    class Plain:
        position = "the class's"

        def get_child_count(self):
            return 0

    first, second, third = Plain(), Plain(), Plain()
    first.position = third.position = 0
    for turn in TURNS:
        places.write(first, turn)
        assert (places.read(first), places.count(first)) == (turn, 0)
    assert places.read(second) == "the class's"
    places.write(second, 1)
    assert vars(second) == {"position": 1}
    third.__dict__ = {"position": "replaced", "get_child_count": lambda: 8}
    assert (places.read(third), places.count(third)) == ("replaced", 8)
    first.get_child_count = lambda: 9
    assert {places.count(first) for _ in TURNS} == {9}


def check_a_scripts_own_hooks_are_heard(hero):
    class Watched(Node2D):
        def __getattribute__(self, name):
            return "seen" if name == "position" else super().__getattribute__(name)

        def __setattr__(self, name, value):
            written.append(value)

    written = []
    hero.add_child(node := Watched())
    for turn in TURNS:
        places.write(node, turn)
        assert places.read(node) == "seen"
    assert written == list(TURNS)


def check_a_freed_object_raises(hero):
    node = Node2D()
    uses = (places.read, places.count, lambda node: places.write(node, Vector2()))
    for use in uses * len(TURNS):
        use(node)
    node.free()
    for use in uses:
        with raises(FreedObjectError):
            use(node)


def check_an_argument_may_be_changed(hero):
    assert places.flatten(Vector2(1, 2)) == Vector2(1, 0)
    assert places.zero_first(Vector2(1, 2)) == Vector2(0, 2)
    hero.add_child(line := Line2D())
    assert len(places.extend(line.points)) == 1


def check_a_number_that_is_kept_is_never_overwritten(hero):
    for first in (-5, 250, 2**30 - 5, 2**62 - 5):
        wanted = [each for number in range(first, first + 20) for each in (number, number * 0.5)]
        assert places.numbers(first, first + 20) == wanted
    pairs = [(turn * scale, other) for turn in TURNS for scale, other in PAIRS]
    kept = [places.sums(*pair) for pair in pairs]
    assert repr(kept) == repr([[a + b, a - b, a * b] for a, b in pairs])


def check_arithmetic_is_pythons(hero):
    class Other:
        __radd__ = __rsub__ = __rmul__ = lambda self, left: "reflected"

    vector = Vector2(2, 3)
    assert places.sums(vector, vector) == [Vector2(4, 6), Vector2(), Vector2(4, 9)]
    assert places.sums(vector, Other()) == places.sums(1.0, Other()) == ["reflected"] * 3
    assert (places.scale(vector, 2.0), vector) == (Vector2(4, 6), Vector2(2, 3))
    items = [1]
    assert places.scale(items, 2) is items
    with raises(TypeError, "unsupported operand"):
        places.sums(vector, None)
    comparisons = (operator.lt, operator.le, operator.eq, operator.ne, operator.gt)
    floats = ((1.0, 2.0), (2.0, 1.0), (0.0, -0.0), (math.nan, math.nan))
    for pair in (*floats, (1, 1.0), (-3, 2), (2, 2)):
        assert places.order(*pair) == [compare(*pair) for compare in comparisons]


@exposed
class Checks(Node):
    async def _ready(self):
        for name, check in list(globals().items()):
            if name.startswith("check_"):
                hero = self._add_hero()
                try:
                    if waiting := check(hero):
                        await waiting
                    print("passed", name)
                except Exception as error:
                    print("failed", name, repr(error), traceback.extract_tb(error.__traceback__))
                hero.queue_free()
        self.get_tree().quit()

    def _add_hero(self):
        self.add_child(hero := Actor())
        for name, child in (("Flat", Node2D()), ("Deep", Node3D())):
            child.name = name
            hero.add_child(child)
        return hero
