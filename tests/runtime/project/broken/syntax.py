from godot import Node, exposed


@exposed
class Broken(Node:
    pass
