"""A compiled script whose import fails at first."""

import sys

import actor
from godot import Node, exposed

if not actor.is_ready:
    raise LookupError("not yet")


def has_frame() -> bool:
    return sys._getframe().f_code.co_name == "has_frame"


@exposed
class Fussy(Node):
    pass
