"""Runs an asyncio loop on the engine's frames, and lets its tasks and ours await each other.

The loop counts as running all the time on the main thread, so any script there may use asyncio.
"""

import asyncio
import contextlib
import contextvars
import functools
import sys
import threading
import weakref
from collections.abc import Callable, Coroutine, Iterator
from typing import Any

from godot import _errors, _tasks
from godot._tasks import Task

# A reply passes through several callbacks, and each would otherwise cost a frame.
_ROUNDS_PER_FRAME = 8
_swap_current_task = asyncio.tasks._swap_current_task  # type: ignore[attr-defined]


class Bridge:
    def __init__(self) -> None:
        # Windows' default loop cannot be run for one round at a time.
        self.loop: Any = asyncio.SelectorEventLoop()
        self.loop.set_exception_handler(_report)

    def run_once(self) -> None:
        if self.loop.is_running() or self.loop.is_closed():
            return
        if asyncio._get_running_loop() is None:
            asyncio._set_running_loop(self.loop)
        for _ in range(_ROUNDS_PER_FRAME):
            self.loop.stop()
            self.loop.run_forever()
            if not self.loop._ready:
                break

    def close(self) -> None:
        for task in asyncio.all_tasks(self.loop):
            task.cancel()
        self.run_once()
        _swap_current_task(self.loop, None)
        asyncio._set_running_loop(None)
        self.loop.close()

    def step(
        self, task: Task[Any], coroutine: Coroutine[Any, Any, Any], value: Any, error: Any
    ) -> Any:
        """Resumes one of our tasks, which asyncio takes for its current one meanwhile."""
        face = self.face_of(task)
        is_ours = asyncio._get_running_loop() is self.loop
        outer = _swap_current_task(self.loop, face) if is_ours else None
        try:
            if error is None:
                return face.context.run(coroutine.send, value)
            return face.context.run(coroutine.throw, error)
        except asyncio.CancelledError:
            raise _tasks.TaskCancelled from None
        finally:
            if is_ours:
                _swap_current_task(self.loop, outer)

    def face_of(self, task: Task[Any]) -> "_Face":
        face: _Face = task._as_asyncio or _Face(task, self.loop)
        task._as_asyncio = face
        return face

    def resume_after(self, awaited: Any, task: Task[Any]) -> bool:
        """Returns False for what is not asyncio's."""
        if awaited is None:  # This is how `asyncio.sleep(0)` gives others their turn.
            task._stop_waiting = self.loop.call_soon(task._resume, None).cancel
            return True
        if not asyncio.isfuture(awaited):
            return False

        def resume(future: object) -> None:
            if task._stop_waiting is stop_waiting:
                task._resume(None)

        def stop_waiting() -> None:
            awaited.remove_done_callback(resume)
            awaited.cancel()

        awaited._asyncio_future_blocking = False
        awaited.add_done_callback(resume)
        task._stop_waiting = stop_waiting
        self.face_of(task).future = awaited
        return True

    def future_for(self, awaited: Any) -> "asyncio.Future[Any] | None":
        """What one of asyncio's own tasks must await in place of a signal or a task of ours."""
        loop = asyncio._get_running_loop()
        if loop is None or not isinstance(asyncio.current_task(), asyncio.Task):
            return None
        future = loop.create_future()

        async def relay() -> None:
            try:
                outcome = functools.partial(future.set_result, await _Yield(awaited))
            except Exception as error:
                outcome = functools.partial(future.set_exception, error)
            loop.call_soon_threadsafe(lambda: future.done() or outcome())

        task = Task(relay())
        task._when_done.append(lambda: _cancel_with(task, future))
        future.add_done_callback(lambda _: task.cancel())
        return future

    @contextlib.contextmanager
    def standing_aside(self) -> Iterator[None]:
        """`asyncio.run` and its like refuse to start while another loop counts as running."""
        if asyncio._get_running_loop() is not self.loop:
            yield
            return
        current = _swap_current_task(self.loop, None)
        asyncio._set_running_loop(None)
        try:
            yield
        finally:
            asyncio._set_running_loop(self.loop)
            _swap_current_task(self.loop, current)


class _Yield:
    def __init__(self, awaited: object) -> None:
        self._awaited = awaited

    def __await__(self) -> Any:
        return (yield self._awaited)


class _Face:
    """As much of `asyncio.Task` as `timeout`, `wait_for` and `TaskGroup` need."""

    def __init__(self, task: Task[Any], loop: Any) -> None:
        # The task holds its face, and must not need the cycle collector to be freed.
        self._task, self._loop = weakref.proxy(task), loop
        self._requests = 0
        self.context = contextvars.copy_context()
        self.future: Any = None

    def get_loop(self) -> Any:
        return self._loop

    def get_name(self) -> str:
        return "a script's task"

    def done(self) -> bool:
        try:
            return bool(self._task.done())
        except ReferenceError:
            return True

    def cancelling(self) -> int:
        return self._requests

    def uncancel(self) -> int:
        self._requests = max(self._requests - 1, 0)
        return self._requests

    def cancel(self, msg: object = None) -> bool:
        """Unlike our own cancelling, this one may be caught, and the task then goes on."""
        if self.done():
            return False
        self._requests += 1
        if not (self.future and self.future.cancel(msg)):
            self._loop.call_soon(self._interrupt)
        return True

    def _interrupt(self) -> None:
        if self._requests and not self.done():
            if self._task._stop_waiting:
                self._task._stop_waiting()
            self._task._resume(None, asyncio.CancelledError())


def install() -> None:
    bridge = _tasks.bridge = Bridge()

    def aside(function: Callable[..., Any]) -> Any:
        @functools.wraps(function)
        def run(*args: Any, **keywords: Any) -> Any:
            with bridge.standing_aside():
                return function(*args, **keywords)

        return run

    blocking = [(asyncio, "run"), (asyncio.Runner, "run")]
    blocking += [(asyncio.BaseEventLoop, name) for name in ("run_forever", "run_until_complete")]
    for owner, name in blocking:
        setattr(owner, name, aside(getattr(owner, name)))
    if threading.current_thread() is threading.main_thread():
        asyncio._set_running_loop(bridge.loop)
        _adopt_importing_task(bridge)


def _adopt_importing_task(bridge: Bridge) -> None:
    """The first import of asyncio may stand inside an `async def`, which is then in mid-step."""
    frame: Any = sys._getframe()
    while frame and frame.f_code is not Task._resume.__code__:
        frame = frame.f_back
    if frame:
        _swap_current_task(bridge.loop, bridge.face_of(frame.f_locals["self"]))


def _cancel_with(task: Task[Any], future: "asyncio.Future[Any]") -> None:
    if task.cancelled() and not future.get_loop().is_closed():
        future.get_loop().call_soon_threadsafe(future.cancel)


def _report(loop: object, context: dict[str, Any]) -> None:
    _errors.report(context.get("exception") or RuntimeError(context["message"]))
