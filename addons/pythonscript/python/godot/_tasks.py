"""Runs coroutines that await signals."""

import functools
import weakref
from collections.abc import Callable, Coroutine, Generator
from types import CoroutineType, FunctionType
from typing import TYPE_CHECKING, Any, Generic, TypeVar

import _godot
import godot
from godot import _errors

if TYPE_CHECKING:
    from godot._asyncio import Bridge

_T = TypeVar("_T")
_CO_COROUTINE = 0x80
_CONNECT_ONE_SHOT = 4

# Unfinished tasks, by the instance id of their owner; 0 for none. The core reads it too.
by_owner: dict[int, dict["Task[Any]", None]] = {}
_failed: list["Task[Any]"] = []
_abandoned: list["Task[Any]"] = []
bridge: "Bridge | None" = None  # It is there once something has imported asyncio.


class TaskCancelled(BaseException):
    """Raised at the `await` of a cancelled task, and in those that await that task."""


class Task(Generic[_T]):
    """A running coroutine. Get one from `start`, or by calling a script's `async def` method."""

    _as_asyncio: Any = None

    def __init__(self, coroutine: Coroutine[Any, Any, _T], owner: object = None) -> None:
        self._coroutine: Coroutine[Any, Any, _T] | None = coroutine
        self._owner = _godot.instance_id(owner) if isinstance(owner, _godot.Wrapper) else 0
        self._result: Any = None
        self._error: BaseException | None = None
        self._is_running = self._must_cancel = self._error_was_seen = False
        self._stop_waiting: Callable[[], None] | None = None
        self._when_done: list[Callable[[], None]] = []
        by_owner.setdefault(self._owner, {})[self] = None
        self._resume(None)

    def done(self) -> bool:
        """Whether it has returned, raised or been cancelled."""
        return self._coroutine is None

    def cancelled(self) -> bool:
        return isinstance(self._error, TaskCancelled)

    def result(self) -> _T:
        """What it returned. Raises what it raised."""
        if not self.done():
            raise RuntimeError("the task is not done")
        if self._error is not None:
            self._error_was_seen = True
            raise self._error
        return self._result  # type: ignore[no-any-return]

    def cancel(self) -> None:
        """Ends it at its `await`, where `finally` blocks run. Does nothing once it is done."""
        self._must_cancel = True
        if not self.done() and not self._is_running:
            stop_waiting, self._stop_waiting = self._stop_waiting, None
            if stop_waiting:
                stop_waiting()
            self._resume(None, TaskCancelled())

    def __await__(self) -> Generator[Any, Any, _T]:
        if not self.done():
            yield from wait_for(self)
        return self.result()

    def _resume(self, value: object, error: BaseException | None = None) -> None:
        if (coroutine := self._coroutine) is None:
            return
        self._stop_waiting = None
        self._is_running = True
        try:
            if bridge:
                awaited = bridge.step(self, coroutine, value, error)
            else:
                awaited = coroutine.send(value) if error is None else coroutine.throw(error)
            if self._must_cancel:
                if not isinstance(error, TaskCancelled):
                    coroutine.throw(TaskCancelled())
                coroutine.close()
                raise TaskCancelled
        except StopIteration as stop:
            self._result = stop.value
        except BaseException as failure:
            self._error = failure
        else:
            self._is_running = False
            return self._wait_for(awaited)
        self._is_running = False
        self._finish()

    def _wait_for(self, awaited: object) -> None:
        if isinstance(awaited, Task):
            resume = functools.partial(self._resume, None)
            awaited._when_done.append(resume)
            self._stop_waiting = functools.partial(awaited._lose_waiter, resume)
        elif not isinstance(awaited, godot.Signal):
            if not (bridge and bridge.resume_after(awaited, self)):
                self._resume(None, TypeError(f"a script awaits signals and tasks, not {awaited!r}"))
        elif awaited.get_object() is None:
            self._resume(None, _godot.FreedObjectError("the signal's object has been freed"))
        else:
            listener = _Listener(self)
            awaited.connect(listener, _CONNECT_ONE_SHOT)
            self._stop_waiting = functools.partial(_disconnect, awaited, weakref.ref(listener))

    def _lose_waiter(self, resume: Callable[[], None]) -> None:
        if resume in self._when_done:
            self._when_done.remove(resume)
        if not self._when_done:
            self.cancel()

    def _finish(self) -> None:
        self._coroutine = None
        siblings = by_owner[self._owner]
        del siblings[self]
        if not siblings:
            del by_owner[self._owner]
        if self.cancelled():
            self._error = TaskCancelled()  # The traceback would keep the frames alive.
        elif self._error is not None:
            _failed.append(self)
        while self._when_done:
            self._when_done.pop(0)()

    def _report_unseen_error(self) -> None:
        if self._error is not None and not self._error_was_seen and not self.cancelled():
            self._error_was_seen = True
            _errors.report(self._error)


class _Listener:
    """Only the connection holds it, so it dies unheard if the signal's object is freed."""

    __slots__ = ("__weakref__", "task")

    def __init__(self, task: Task[Any]) -> None:
        self.task: Task[Any] | None = task

    def __call__(self, *arguments: object) -> None:
        task, self.task = self.task, None
        if task is not None:
            task._resume(arguments[0] if len(arguments) == 1 else arguments or None)

    def __del__(self, abandon: Callable[[Task[Any]], None] = _abandoned.append) -> None:
        if self.task is not None:
            abandon(self.task)


def _disconnect(signal: Any, reference: "weakref.ref[_Listener]") -> None:
    if (listener := reference()) is not None:
        listener.task = None
        if signal.get_object() is not None and signal.is_connected(listener):
            signal.disconnect(listener)


def wait_for(awaited: Any) -> Generator[Any, Any, Any]:
    """Awaits a signal or a task, in a task of ours or of asyncio's."""
    if bridge and (future := bridge.future_for(awaited)):
        return (yield from future)
    return (yield awaited)


def start(coroutine: Coroutine[Any, Any, _T] | Task[_T]) -> Task[_T]:
    """Runs a coroutine up to its first wait. One that uses a script as `self` ends with it."""
    if isinstance(coroutine, Task):
        return coroutine
    if not isinstance(coroutine, CoroutineType):
        raise TypeError(f"start() takes a coroutine, not a {type(coroutine).__name__}")
    frame = coroutine.cr_frame
    return Task(coroutine, frame.f_locals.get("self") if frame else None)


def make_methods_eager(cls: type) -> None:
    """As in GDScript, calling an `async def` method runs it, whether or not it is awaited."""
    for name, member in list(vars(cls).items()):
        if not name.startswith("__") and (wrapped := eager(member)) is not member:
            setattr(cls, name, wrapped)


def eager(function: Any) -> Any:
    if not (isinstance(function, FunctionType) and function.__code__.co_flags & _CO_COROUTINE):
        return function

    @functools.wraps(function)
    def run(self: object, /, *args: object, **keywords: object) -> Task[Any]:
        return Task(function(self, *args, **keywords), self)

    return run


def finish_call(coroutine: Coroutine[Any, Any, Any] | Task[Any]) -> object:
    """What the engine gets from an `async def`: its result, or a signal that GDScript awaits."""
    task = start(coroutine)
    if task.done():
        task._report_unseen_error()
        return task._result
    herald = godot.RefCounted()
    herald.add_user_signal("completed")

    def announce() -> None:
        if not task.cancelled() and herald.has_connections("completed"):
            try:
                herald.emit_signal("completed", task._result)
            except TypeError as error:
                _errors.report(error)

    task._when_done.append(announce)
    return godot.Signal(herald, "completed")


def cancel_owned(owner: int) -> None:
    for task in list(by_owner.get(owner, ())):
        task.cancel()


def tidy() -> None:
    """Each frame: ends tasks that can never resume, and reports errors that nobody awaited."""
    if bridge:
        bridge.run_once()
    while _abandoned:
        _abandoned.pop().cancel()
    while _failed:
        _failed.pop(0)._report_unseen_error()


def cancel_all() -> None:
    for owner in list(by_owner):
        cancel_owned(owner)
    tidy()
    if bridge:
        bridge.close()
