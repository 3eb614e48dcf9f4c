from godot import Node, exposed


@exposed
class Idler(Node):
    def _process(self, delta: float) -> None:
        pass
