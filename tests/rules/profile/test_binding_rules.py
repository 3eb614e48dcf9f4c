"""Two games that share Pause and Hint, played with a few keys and buttons."""

from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from scripts.rules.outcome import Refusal
from scripts.rules.profile.binding_rules import BindingRules, NeededBy, NeededByMenus
from scripts.rules.profile.bindings import Binding, primary

ENTER, SPACE, P, H, Z, F, G = KEYS = [Binding("key", code) for code in range(7)]
A, START, Y, X, L3 = BUTTONS = [Binding("button", code) for code in range(5)]
DEFAULTS = {
    "pause": (P, START),
    "hint": (H, Y),
    "select": (ENTER, SPACE, A),
    "undo": (Z, X),
    "hop": (SPACE, A),
}
SCREENS = [("pause", "hint", "select", "undo"), ("pause", "hint", "hop")]
RIVALS = {one: {each for on in SCREENS if one in on for each in on} for one in DEFAULTS}
RULES = BindingRules(DEFAULTS, RIVALS, {ENTER, SPACE, A}, {"pause"}, spares=[F, G, L3])

actions = st.sampled_from(list(DEFAULTS))
controls = st.sampled_from([*KEYS, *BUTTONS])
seeded = settings(derandomize=True, max_examples=150, deadline=None)


def assert_playable(bindings):
    for screen in SCREENS:
        used = [one for action in screen for one in set(bindings[action])]
        assert len(used) == len(set(used))
    assert all(primary(bound, key) for bound in bindings.values() for key in (True, False))
    assert not {ENTER, SPACE, A} & set(bindings["pause"])


def test_pause_cannot_take_a_control_of_the_menus():
    assert RULES.assign(DEFAULTS, "pause", A) == Refusal(NeededByMenus())


def test_two_actions_of_one_screen_swap():
    assert RULES.assign(DEFAULTS, "undo", H) == DEFAULTS | {"undo": (H, X), "hint": (Z, Y)}


def test_a_swap_that_would_clash_on_another_screen_uses_a_spare():
    assert RULES.assign(DEFAULTS, "hop", H) == DEFAULTS | {"hop": (H, A), "hint": (F, Y)}


def test_without_a_spare_the_choice_is_refused_and_names_the_action_in_the_way():
    assert replace(RULES, spares=[]).assign(DEFAULTS, "hop", START) == Refusal(NeededBy("pause"))


def test_a_saved_clash_leaves_select_its_button_and_keeps_the_players_choice():
    saved = {"hop": (Y, SPACE), "hint": (H, A)}
    assert RULES.complete(saved) == DEFAULTS | {"hop": (Y, SPACE), "hint": (H, L3)}


def test_a_saved_choice_beats_the_default_of_an_action_that_the_save_does_not_know():
    assert RULES.complete({"hint": (Z, Y)}) == DEFAULTS | {"hint": (Z, Y), "undo": (X, F)}


def test_a_device_that_cannot_be_mended_returns_to_its_defaults_alone():
    saved = {"undo": (F, X, Y, START, L3)}
    assert RULES.complete(saved) == DEFAULTS | {"undo": (F, X)}


@seeded
@given(st.lists(st.tuples(actions, controls), max_size=8))
def test_any_choices_leave_every_screen_playable_and_load_as_they_were_made(choices):
    bindings = DEFAULTS
    for action, control in choices:
        result = RULES.assign(bindings, action, control)
        if not isinstance(result, Refusal):
            bindings = result
            assert primary(bindings[action], control.is_key) == control
    assert_playable(bindings)
    saved = {action: bound for action, bound in bindings.items() if bound != DEFAULTS[action]}
    assert RULES.complete(saved) == bindings


@seeded
@given(st.dictionaries(actions, st.lists(controls, max_size=4).map(tuple)))
def test_whatever_was_saved_every_screen_is_playable(saved):
    assert_playable(RULES.complete(saved))
