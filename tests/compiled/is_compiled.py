"""Runs with the compiled rules alone, so that their tests cannot pass on the source by mistake."""

import traceback
from types import BuiltinFunctionType

import godot
import pytest

from scripts.rules import json_file


def test_the_rules_are_native_and_a_traceback_names_their_file_and_line():
    assert isinstance(json_file.parse, BuiltinFunctionType)
    with pytest.raises(ValueError) as error:
        json_file.parse(b"{")
    frame = traceback.extract_tb(error.tb)[1]
    assert frame.filename == "res://scripts/rules/json_file.py" and frame.name == "parse"
    source = godot.FileAccess.get_file_as_string(frame.filename).splitlines()
    assert source[frame.lineno - 1].strip().startswith(("raise ", "return "))
