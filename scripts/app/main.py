from godot import Node, exposed, onready

from scripts.app.app import App


@exposed
class Main(Node):
    """The main scene. The hub or a game is its child."""

    _app = onready(App, "/root/App")

    def _ready(self) -> None:
        self._app.start(self)
