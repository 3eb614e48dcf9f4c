from godot import Node, exposed


@exposed
class Ticker(Node):
    def __init__(self):
        self.deltas = []
        self.events = 0
        self.notifications = []

    def _process(self, delta):
        self.deltas.append(delta)

    def _input(self, event):
        self.events += 1

    def _notification(self, what):
        self.notifications.append(what)
