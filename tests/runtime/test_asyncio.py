"""asyncio runs on the engine's frames, and mixes with signals."""

import asyncio
import time

import pytest
from godot import Engine, start

from tests.runtime.support import frames, gadget, tree  # noqa: F401


async def test_frames_pass_while_a_script_sleeps(gadget):
    frame, moment = Engine.get_process_frames(), time.monotonic()
    assert await gadget.wait_for(asyncio.sleep(0.02, "awake")) == "awake"
    assert time.monotonic() - moment >= 0.019 and Engine.get_process_frames() > frame


async def test_a_client_talks_to_a_server_that_awaits_a_signal():
    async def answer(reader, writer):
        line = await reader.readline()
        await tree().process_frame
        writer.write(line.upper())
        writer.close()

    async with await asyncio.start_server(answer, "127.0.0.1", 0) as server:
        reader, writer = await asyncio.open_connection(*server.sockets[0].getsockname())
        writer.write(b"purr\n")
        assert await reader.readline() == b"PURR\n"
        writer.close()


async def test_gather_takes_signals_methods_and_coroutines(gadget):
    tree().create_timer(0.1).timeout.connect(lambda: gadget.moved.emit(1, "a"))
    waits = gadget.moved, gadget.double_later(2), asyncio.to_thread(len, "four")
    assert await asyncio.gather(*waits) == [(1, "a"), 4, 4]
    with pytest.raises(KeyError, match="too late"):
        await asyncio.gather(gadget.fail_later())


async def test_a_timeout_ends_the_wait_for_a_signal_or_a_sleep(gadget):
    for awaited in (gadget.removed, asyncio.sleep(60)):
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(awaited, 0.01)
    assert gadget.removed.get_connections() == []


async def test_a_task_group_works_in_a_scripts_own_task(gadget):
    with pytest.raises(ExceptionGroup):
        async with asyncio.TaskGroup() as group:
            endless = group.create_task(asyncio.sleep(60))
            group.create_task(asyncio.wait_for(gadget.fail_later(), 60))
    assert endless.cancelled()


async def test_freeing_a_node_cancels_what_it_awaits_of_asyncio(gadget):
    sleeper = asyncio.create_task(asyncio.sleep(60))
    task = gadget.wait_for(sleeper)
    gadget.queue_free()
    await frames(3)
    assert task.cancelled() and sleeper.cancelled()


async def test_a_task_that_awaits_a_cancelled_future_ends_quietly():
    async def wait():
        await future

    future = asyncio.get_running_loop().create_future()
    task = start(wait())
    future.cancel()
    await frames(3)
    assert task.cancelled()


async def test_an_exception_in_a_callback_is_reported(expect_error):
    expect_error("ZeroDivisionError")
    asyncio.get_running_loop().call_soon(lambda: 1 / 0)
    await frames(2)


def test_a_script_may_still_run_a_loop_of_its_own():
    ours = asyncio.get_running_loop()
    assert asyncio.run(asyncio.sleep(0, "done")) == "done"
    assert asyncio.get_running_loop() is ours
