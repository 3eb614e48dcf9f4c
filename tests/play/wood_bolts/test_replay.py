"""The hashes that tests/rules checks on the system's Python hold on the embedded one too."""

import sys

import godot

from scripts.rules.wood_bolts.generator import GENERATOR_VERSION
from scripts.rules.wood_bolts.state import RULES_VERSION
from tests.rules.wood_bolts import fingerprints


def test_the_embedded_python_plays_and_generates_bit_for_bit_alike():
    assert godot.Engine.get_main_loop() is not None
    assert sys.version_info >= (3, 14)
    assert fingerprints.play() == fingerprints.PLAY_BY_RULES_VERSION[RULES_VERSION]
    expected = fingerprints.LEVELS_BY_GENERATOR_VERSION[GENERATOR_VERSION]
    assert fingerprints.generated_levels() == expected
