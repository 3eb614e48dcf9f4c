import pytest
from godot import Performance

from scripts.rules.unbolt.play import State
from scripts.unbolt.campaign import load_level


def picture(contraption):
    nodes = contraption.find_children("*", "Node3D", True, False)
    return [(n.get_class(), n.visible, n.global_transform) for n in nodes]


@pytest.mark.play(game="unbolt", level=1)
@pytest.mark.parametrize("number", [30, 52])
@pytest.mark.parametrize("steps", [3, 25, 1000])
async def test_a_level_that_was_begun_ahead_is_built_as_any_other(game, number, steps):
    contraption, level = game.find("Contraption"), load_level(number)
    contraption.build(level, State())
    expected = picture(contraption)
    for begun in (load_level(2), level):
        work = contraption.prepare(begun)
        for _ in zip(range(steps), work, strict=False):
            pass
        work.close()
    assert len(game.group("bolts")) == len(level.colors)
    contraption.build(level, State())
    assert picture(contraption) == expected
    await game.seconds(0.5)
    assert Performance.get_monitor(Performance.OBJECT_ORPHAN_NODE_COUNT) == 0
