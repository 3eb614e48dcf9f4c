"""The hook by which a project's `conftest.py` adapts the plugin."""

import pytest

from .host import Host


@pytest.hookspec(firstresult=True)
def pytest_godot_host(config: pytest.Config) -> Host | None:
    """Returns the `Host` that prepares and starts the engine."""
