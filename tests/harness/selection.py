"""A pytest plugin that chooses which tests run, in what order, and on how many workers."""

import pytest

# Any other folder comes before these.
_SLOWEST_LAST = ("runtime", "tools", "editor", "play", "compiled", "arm64", "export")


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="add other platforms and slow sweeps")


@pytest.hookimpl(wrapper=True)
def pytest_cmdline_main(config):
    """A run of the whole suite uses two workers, unless it is told otherwise or is watched."""
    is_whole = config.args_source is not pytest.Config.ArgsSource.ARGS
    is_watched = config.option.capture == "no" or config.option.usepdb
    is_worker = hasattr(config, "workerinput")
    if is_whole and not is_watched and not is_worker and config.option.numprocesses is None:
        config.option.numprocesses = 2
        # A file's tests share an engine, and the order of the files is kept.
        config.option.dist, config.option.loadscopereorder = "loadfile", False
    return (yield)


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: runs only with --all, or when its file is named")
    config.addinivalue_line("markers", "interpreted(why): does not run on the compiled rules")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    items.sort(key=_turn)
    if config.getoption("all"):
        return
    named = {config.invocation_params.dir / each.partition("::")[0] for each in config.args}
    left_out = {
        item for item in items if item.get_closest_marker("slow") and item.path not in named
    }
    config.hook.pytest_deselected(items=list(left_out))
    items[:] = [item for item in items if item not in left_out]


def _turn(item):
    folder = item.nodeid.removeprefix("tests/").partition("/")[0]
    return _SLOWEST_LAST.index(folder) if folder in _SLOWEST_LAST else -1
