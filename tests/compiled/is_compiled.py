"""Runs with the compiled rules alone, so that their tests cannot pass on the source by mistake."""

import traceback
from types import BuiltinFunctionType

import godot
import pytest

from scripts.rules.puzzle.puzzle_id import PuzzleId
from scripts.rules.wood_bolts.physics.collider import distance_to_box


def test_the_rules_are_native_and_a_traceback_names_their_file_and_line():
    assert isinstance(distance_to_box, BuiltinFunctionType)
    with pytest.raises(ValueError) as error:
        PuzzleId.parse("campaign 0")
    frame = traceback.extract_tb(error.tb)[1]
    assert (frame.filename, frame.name) == ("res://scripts/rules/puzzle/puzzle_id.py", "parse")
    source = godot.FileAccess.get_file_as_string(frame.filename).splitlines()
    assert "raise ValueError" in source[frame.lineno - 1]
