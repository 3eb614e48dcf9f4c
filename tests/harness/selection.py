"""A pytest plugin that leaves out the slow tests, unless they are asked for."""

import pytest

from tests.harness.protocol import SLOW_MARK


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="add other platforms and slow sweeps")


def pytest_configure(config):
    config.addinivalue_line("markers", SLOW_MARK)


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    if config.getoption("all"):
        return
    named = {config.invocation_params.dir / each.partition("::")[0] for each in config.args}
    left_out = {
        item for item in items if item.get_closest_marker("slow") and item.path not in named
    }
    config.hook.pytest_deselected(items=list(left_out))
    items[:] = [item for item in items if item not in left_out]
