"""Godot's API for Python scripts. The manual is the addon's README.md.

Every class, singleton, built-in type, enum, constant and utility function of the engine is a name
in this package, made on first use. Modules whose names start with an underscore are private.
"""

from godot import _native_modules  # noqa: F401 (the imports below need it on macOS)

# isort: split
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from _godot_engine import *  # noqa: F403
    from _godot_utilities import *  # noqa: F403
else:
    from godot._namespace import list_names as __dir__  # noqa: F401
    from godot._namespace import look_up as __getattr__  # noqa: F401

from _godot import FreedObjectError as FreedObjectError
from godot import classes as classes
from godot import globals as globals
from godot._exports import export as export
from godot._exports import export_tool_button as export_tool_button
from godot._exposed import exposed as exposed
from godot._object import is_instance_valid as is_instance_valid
from godot._onready import onready as onready
from godot._resources import load as load
from godot._rpc import rpc as rpc
from godot._signals import signal as signal
from godot._tasks import Task as Task
from godot._tasks import TaskCancelled as TaskCancelled
from godot._tasks import start as start
from godot._version import VERSION as _VERSION

__version__ = _VERSION
