from godot import Node, exposed

raise RuntimeError("not today")
