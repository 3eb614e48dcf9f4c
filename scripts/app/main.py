from godot import Node, exposed

from scripts.app.app import App
from scripts.services.autoload import autoload


@exposed
class Main(Node):
    """The main scene. The hub or a game is its child."""

    _app = autoload(App)

    def _ready(self) -> None:
        self._app.start(self)
