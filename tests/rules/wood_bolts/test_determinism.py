import ast

import pytest

from scripts.rules.wood_bolts.generator import GENERATORS
from scripts.rules.wood_bolts.physics.versions import WORLDS
from scripts.rules.wood_bolts.state import RULES_VERSION
from tests.rules.wood_bolts import fingerprints
from tools.levels.wood_bolts.campaign import PROJECT

SOURCES = sorted((PROJECT / "scripts/rules/wood_bolts").rglob("*.py"))
OLDER_RULES = [pytest.param(old, marks=pytest.mark.slow) for old in range(1, RULES_VERSION)]


def test_the_stated_version_of_the_rules_is_the_newest():
    assert list(WORLDS) == list(range(1, RULES_VERSION + 1))


@pytest.mark.parametrize("version", [*OLDER_RULES, RULES_VERSION])
def test_play_gives_the_results_of_its_rules_version(version):
    assert fingerprints.play(version) == fingerprints.PLAY_BY_RULES_VERSION[version]


@pytest.mark.slow
@pytest.mark.parametrize("version", GENERATORS)
def test_seeds_give_the_levels_of_their_generator_version(version):
    expected = fingerprints.LEVELS_BY_GENERATOR_VERSION[version]
    assert fingerprints.generated_levels(version) == expected


@pytest.mark.parametrize("source", SOURCES, ids=lambda path: path.name)
def test_the_rules_use_no_arithmetic_that_differs_between_platforms(source):
    for node in ast.walk(ast.parse(source.read_text(encoding="utf-8"))):
        assert not isinstance(node, ast.Pow)
        assert not (isinstance(node, ast.Name) and node.id in ("sum", "pow", "hash"))
        if isinstance(node, ast.Import):
            assert not {"math", "random", "time"} & {alias.name for alias in node.names}
        if isinstance(node, ast.ImportFrom):
            assert node.module not in ("random", "time")
            assert node.module != "math" or [alias.name for alias in node.names] == ["sqrt"]
