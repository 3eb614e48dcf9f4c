"""A pytest plugin that runs the rules' tests on the library that $COMPILED_RULES names."""

import os

import pytest

from addons.pythonscript.compiling import loading

loading.install(os.environ["COMPILED_RULES"])


def pytest_configure(config):
    from scripts.rules.wood_bolts.physics import world

    assert isinstance(world.__loader__, loading.CompiledLoader)


def pytest_runtest_setup(item):
    if marker := item.get_closest_marker("interpreted"):
        pytest.skip(*marker.args)
