"""An autoload that imports a later one."""

from godot import Node, exposed
from godot.globals import Score


@exposed
class Early(Node):
    def points(self):
        return Score.points
