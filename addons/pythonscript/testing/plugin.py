"""The pytest plugin: it stands in for the tests of files that need the engine."""

from pathlib import Path
from typing import Any

import pytest

from ..builder.steps import SetupError
from . import hooks
from .host import Host
from .protocol import PLAY_MARK, Message, Play
from .runner import Runner

_RUNNER = pytest.StashKey[Runner]()


def pytest_addhooks(pluginmanager: pytest.PytestPluginManager) -> None:
    pluginmanager.add_hookspecs(hooks)


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", PLAY_MARK)
    config.addinivalue_line("markers", "engine: set on every test that runs inside the engine")
    host = config.hook.pytest_godot_host(config=config) or Host(config.rootpath)
    config.stash[_RUNNER] = runner = Runner(host)
    config.add_cleanup(runner.stop)


def pytest_pycollect_makemodule(module_path: Path, parent: pytest.Collector) -> pytest.File | None:
    if parent.config.stash[_RUNNER].host.needs_engine(module_path):
        return EngineFile.from_parent(parent, path=module_path)
    return None


def pytest_collection_finish(session: pytest.Session) -> None:
    session.config.stash[_RUNNER].stop()


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_protocol(item: pytest.Item, nextitem: pytest.Item | None) -> None:
    if isinstance(item, EngineTest):
        item.following = nextitem


class EngineFile(pytest.File):
    def collect(self) -> list["EngineTest"]:
        runner = self.config.stash[_RUNNER]
        try:
            reply = runner.collect(runner.host.project_of(self.path), self.path)
        except SetupError as error:
            raise self.CollectError(str(error)) from None
        if reply["outcome"] == "skipped":
            pytest.skip(reply["text"], allow_module_level=True)
        if reply["outcome"] == "failed":
            raise self.CollectError(reply["text"])
        tests = [EngineTest.from_parent(self, **test) for test in reply["tests"]]
        return sorted(tests, key=lambda test: test.play.launch_key())


class EngineTest(pytest.Item):
    def __init__(self, *, line: int, play: Message, marks: list[str], **arguments: Any) -> None:
        super().__init__(**arguments)
        self.line = line
        self.play = Play(**play)
        host = self.config.stash[_RUNNER].host
        self.project = host.project_of(self.path)
        self.following: pytest.Item | None = None
        for mark in ("engine", *marks, *host.marks(self.play)):
            self.add_marker(mark)

    def runtest(self) -> None:
        runner = self.config.stash[_RUNNER]
        keep = self._shares_launch_with(self.following)
        try:
            result = runner.run(self.project, self.path, self.name, self.play, keep)
        except SetupError as error:
            raise pytest.fail.Exception(str(error), pytrace=False) from None
        output = "\n".join(result.lines)
        if self.config.getoption("capture") == "no":
            print(output)
        else:
            self.add_report_section("call", "engine output", output)
        if failures := result.failures():
            pytest.fail("\n\n".join(dict.fromkeys(failures)), pytrace=False)
        if result.outcome == "skipped":
            pytest.skip(result.text)
        if result.outcome == "xfailed":
            pytest.xfail(result.text)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self.line, self.name

    def _shares_launch_with(self, other: pytest.Item | None) -> bool:
        return (
            isinstance(other, EngineTest)
            and not (self.play.fresh or other.play.fresh)
            and (self.project, self.play.launch_key()) == (other.project, other.play.launch_key())
        )
