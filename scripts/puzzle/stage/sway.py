import math

from godot import Node, Node3D, Tween, export, exposed


@exposed
class Sway(Node):
    """Moves one property of a prop for ever. A tween does it, so no script runs in a frame."""

    prop = export(Node3D)
    path = export(str, default="rotation:z")
    amount = export(float, default=0.1)
    """How far it goes to each side. If it spins, only the sign counts."""
    seconds = export(float, default=4.0)
    """How long one swing there and back takes, or one turn."""
    spins = export(bool, default=False)

    def _ready(self) -> None:
        rest = self.prop.get_indexed(self.path)
        tween = self.create_tween().set_loops()
        if self.spins:
            end = rest + math.copysign(math.tau, self.amount)
            tween.tween_property(self.prop, self.path, end, self.seconds).from_(rest)
            return
        for side in (self.amount, -self.amount):
            step = tween.tween_property(self.prop, self.path, rest + side, self.seconds / 2)
            step.set_trans(Tween.TRANS_SINE)
