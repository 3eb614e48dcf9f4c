"""Every public name that release 0.1 had under scripts/rules still works as it did."""

import importlib
import json
from pathlib import Path

import pytest

from tests.rules.released.public_names import describe

RELEASED = json.loads(
    Path(__file__).with_name("fixtures").joinpath("public_names.json").read_bytes()
)


def accepts_released_calls(parameters, released):
    """A parameter may gain a default, and new ones with defaults may follow the released ones."""
    kept = (
        new in (old, f"{old}={new.partition('=')[2]}")
        for old, new in zip(released, parameters, strict=False)
    )
    added = parameters[len(released) :]
    return len(parameters) >= len(released) and all(kept) and all("=" in each for each in added)


def breaks(now, released, name):
    """Each way in which code that was written for the released description would now fail."""
    if "parameters" in released and not (
        "parameters" in now and accepts_released_calls(now["parameters"], released["parameters"])
    ):
        yield f"{name} takes {now.get('parameters')}, and took {released['parameters']}"
    if released.get("static") and not now.get("static"):
        yield f"{name} is no longer static"
    if not released.get("values", {}).items() <= now.get("values", {}).items():
        yield f"{name} has lost or renumbered a member"
    if not set(released.get("catches", ())) <= set(now.get("catches", ())):
        yield f"{name} has lost a base class"
    for member, description in released.get("members", {}).items():
        if member in now.get("members", {}):
            yield from breaks(now["members"][member], description, f"{name}.{member}")
        else:
            yield f"{name}.{member} is gone"


@pytest.mark.parametrize("module_name", RELEASED)
@pytest.mark.interpreted("compiled functions show no signature")
def test_a_released_name_keeps_its_signature(module_name):
    module = importlib.import_module(module_name)
    problems = []
    for name, released in RELEASED[module_name].items():
        if hasattr(module, name):
            problems += breaks(describe(getattr(module, name)), released, name)
        else:
            problems.append(f"{name} is gone")
    assert problems == []


@pytest.mark.parametrize(
    ("parameters", "compatible"),
    [
        (["a", "b=1"], True),
        (["a=0", "b=1", "c=2"], True),
        (["a"], False),
        (["a", "b=2"], False),
        (["x", "b=1"], False),
        (["a", "b=1", "*c"], False),
    ],
)
def test_only_a_change_that_breaks_no_caller_passes(parameters, compatible):
    assert accepts_released_calls(parameters, ["a", "b=1"]) == compatible
