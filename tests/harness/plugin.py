"""The pytest plugin: it stands in for the tests of files that need the engine."""

import ast

import pytest

from addons.pythonscript.builder.steps import SetupError
from tests.harness import engines
from tests.harness.protocol import PLAY_MARK, Play
from tests.harness.runner import Runner
from tools.setup import cache
from tools.setup.paths import ROOT

_RUNNER = pytest.StashKey[Runner]()


def pytest_configure(config):
    cache.choose()
    config.addinivalue_line("markers", PLAY_MARK)
    config.addinivalue_line("markers", "engine: set on every test that runs inside the engine")
    config.stash[_RUNNER] = runner = Runner()
    config.add_cleanup(runner.stop)


def pytest_pycollect_makemodule(module_path, parent):
    # The rules need no engine, but only the emulated one has the other processor's Python.
    is_of_rules = module_path.is_relative_to(ROOT / "tests/rules")
    if _needs_engine(module_path) or (engines.IS_EMULATED and is_of_rules):
        return EngineFile.from_parent(parent, path=module_path)
    return None


def pytest_collection_finish(session):
    session.config.stash[_RUNNER].stop()


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_protocol(item, nextitem):
    if isinstance(item, EngineTest):
        item.following = nextitem


def _needs_engine(path):
    """Whether the file, at its top level, imports `godot` or defines an async test."""
    try:
        statements = ast.parse(path.read_bytes()).body
    except SyntaxError:
        return False  # pytest's own collector explains it better
    for node in statements:
        match node:
            case ast.AsyncFunctionDef(name=name) if name.startswith("test"):
                return True
            case ast.ImportFrom(module=str(name)) | ast.Import(names=[ast.alias(name=name), *_]):
                if name.partition(".")[0] == "godot":
                    return True
    return False


def _project_of(path):
    """A folder of tests may bring its own engine project, named `project`."""
    own = (parent / "project" for parent in path.parents if parent not in (ROOT, *ROOT.parents))
    return next((folder for folder in own if (folder / "project.godot").exists()), ROOT)


class EngineFile(pytest.File):
    def collect(self):
        try:
            reply = self.config.stash[_RUNNER].collect(_project_of(self.path), self.path)
        except SetupError as error:
            raise self.CollectError(str(error)) from None
        if reply["outcome"] == "skipped":
            pytest.skip(reply["text"], allow_module_level=True)
        if reply["outcome"] == "failed":
            raise self.CollectError(reply["text"])
        tests = [EngineTest.from_parent(self, **test) for test in reply["tests"]]
        return sorted(tests, key=lambda test: test.play.launch_key())


class EngineTest(pytest.Item):
    def __init__(self, *, line, play, is_slow, **arguments):
        super().__init__(**arguments)
        self.line = line
        self.play = Play(**play)
        self.project = _project_of(self.path)
        self.following = None
        self.add_marker("engine")
        if is_slow or self.play.render:  # Rendering needs system packages, and so root.
            self.add_marker("slow")

    def runtest(self):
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

    def reportinfo(self):
        return self.path, self.line, self.name

    def _shares_launch_with(self, other):
        return (
            isinstance(other, EngineTest)
            and not (self.play.fresh or other.play.fresh)
            and (self.project, self.play.launch_key()) == (other.project, other.play.launch_key())
        )
