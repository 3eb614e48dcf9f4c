from hypothesis import given
from hypothesis import strategies as st

from scripts.rules.profile.bindings import Binding, parse_binding, primary, rebind

Z, Y, H, UP = (Binding("key", code) for code in (90, 89, 72, 1000))
A, B, X = (Binding("button", code) for code in range(3))
DEFAULTS = {"undo": (Z, UP, A), "redo": (Y, B), "hint": (H, X)}


def test_a_new_key_replaces_only_the_first_key():
    new = Binding("key", 70)
    assert rebind(DEFAULTS, "undo", new, DEFAULTS) == DEFAULTS | {"undo": (new, UP, A)}


def test_taking_a_rivals_key_gives_it_the_old_one():
    bindings = rebind(DEFAULTS, "undo", Y, DEFAULTS)
    assert (primary(bindings["undo"], key=True), primary(bindings["redo"], key=True)) == (Y, Z)


def test_an_action_of_another_game_may_share_a_key():
    assert rebind(DEFAULTS, "undo", Y, rivals=["hint"])["redo"] == (Y, B)


@given(st.lists(st.tuples(st.sampled_from(list(DEFAULTS)), st.sampled_from([Z, Y, UP, A, B]))))
def test_no_control_does_two_things_and_no_action_loses_a_device(changes):
    bindings = DEFAULTS
    for action, binding in changes:
        bindings = rebind(bindings, action, binding, DEFAULTS)
    used = [binding for bound in bindings.values() for binding in bound]
    assert len(used) == len(set(used))
    assert all(primary(bound, key) for bound in bindings.values() for key in (True, False))
    assert [parse_binding(str(binding)) for binding in used] == used
