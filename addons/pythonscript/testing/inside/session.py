"""A real pytest session, driven step by step so that frames can pass during a test.

Pytest's own loop cannot pause, so this uses its internals; their version is pinned.
"""

import inspect
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pytest
from _pytest.config import _prepareconfig
from _pytest.runner import call_and_report

from ..protocol import PLAY_MARK, Message, Play
from .game import Game, Restart

_UNUSED_PLUGINS = ("cacheprovider", "faulthandler", "threadexception", "unraisableexception")
Collected = tuple[dict[str, Any], Message | None]


def play_options(item: Any, names: list[str]) -> Play:
    """The test's `play` marks merged, the nearest one winning."""
    options: dict[str, Any] = {}
    for mark in reversed(list(item.iter_markers("play"))):
        options |= mark.kwargs
    return Play().changed(options, names)


class Session:
    def __init__(self, root: Path) -> None:
        os.environ["CI"] = "true"  # Hypothesis then runs seeded, with no deadline or database
        arguments = ["-qq", "-s", "--tb=short", "--color=no", "--import-mode=importlib"]
        arguments += ["-c", os.devnull, f"--rootdir={root}", "--noconftest"]
        arguments += ["--disable-plugin-autoload", *(f"-pno:{name}" for name in _UNUSED_PLUGINS)]
        self._hooks = _Hooks()
        self._config = _prepareconfig(arguments, [self._hooks])
        self._config.addinivalue_line("markers", PLAY_MARK)
        self._config._do_configure()
        self._session = pytest.Session.from_config(self._config)
        self._config.hook.pytest_sessionstart(session=self._session)
        self._collected: dict[str, Collected] = {}

    def collect(self, path: str) -> Collected:
        """The file's tests by name, and the reply that explains why there are none, if so."""
        if path not in self._collected:
            self._hooks.problem = None
            items = self._session.perform_collect([path])
            named = {item.nodeid.partition("::")[2]: item for item in items}
            self._collected[path] = (named, self._hooks.problem)
        return self._collected[path]

    async def run(self, item: Any, game: Game) -> Message:
        self._hooks.current_game = game
        reply = _reply(call_and_report(item, "setup", log=False))
        if reply["outcome"] == "passed":
            arguments = {name: item.funcargs[name] for name in item._fixtureinfo.argnames}
            reply = await self.call(item, lambda: item.obj(**arguments))
        teardown = call_and_report(item, "teardown", log=False, nextitem=None)
        item.funcargs = self._hooks.current_game = None
        return _reply(teardown) if teardown.failed and reply["outcome"] != "failed" else reply

    async def call(self, item: Any, function: Callable[[], Any]) -> Message:
        raised: list[BaseException] = []
        try:
            if inspect.isawaitable(result := function()):
                await result
        except (Restart, GeneratorExit):
            raise
        except BaseException as error:
            raised.append(error)

        def replay() -> None:
            if raised:
                raise raised.pop()

        call = pytest.CallInfo.from_call(replay, "call")
        return _reply(item.ihook.pytest_runtest_makereport(item=item, call=call))

    def close(self) -> None:
        self._collected.clear()
        self._config._ensure_unconfigure()


class _Hooks:
    problem: Message | None = None
    current_game: Any = None

    def pytest_collectreport(self, report: Any) -> None:
        if not report.passed:
            self.problem = _reply(report)

    @pytest.fixture
    def game(self) -> Any:
        return self.current_game

    @pytest.fixture
    def expect_error(self) -> Any:
        return self.current_game.expect_error


def _reply(report: Any) -> Message:
    if hasattr(report, "wasxfail") and report.skipped:
        return {"outcome": "xfailed", "text": report.wasxfail}
    if report.skipped:
        return {"outcome": "skipped", "text": report.longrepr[2].removeprefix("Skipped: ")}
    return {"outcome": report.outcome, "text": report.longreprtext}
