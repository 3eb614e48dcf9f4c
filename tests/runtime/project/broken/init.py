from godot import Node, exposed


@exposed
class Fussy(Node):
    def __init__(self):
        raise ValueError("no start")

    def ping(self):
        return "pong"
