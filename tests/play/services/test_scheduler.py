import pytest
from godot import Engine

from scripts.services.scheduler import from_next_frame

pytestmark = pytest.mark.play(scene="")


def noting(frames):
    frames.append(Engine.get_process_frames())
    yield from from_next_frame()
    frames.append(Engine.get_process_frames())


async def test_a_job_can_ask_for_a_frame_of_its_own(game):
    frames, now = [], Engine.get_process_frames()
    game.autoload("Scheduler").run(noting(frames), urgent=True)
    await game.frames(3)
    assert frames == [now, now + 1]


async def test_a_job_keeps_out_of_a_frame_that_is_full(game):
    frames, now = [], Engine.get_process_frames()
    game.autoload("Scheduler").run(noting(frames), urgent=True)
    game.autoload("Scheduler").spare_this_frame()
    await game.frames(3)
    assert frames == [now + 1, now + 2]


async def test_a_job_that_is_finished_waits_for_no_frame(game):
    frames = []
    game.autoload("Scheduler").run(noting(frames)).finish()
    assert frames == [Engine.get_process_frames()] * 2
