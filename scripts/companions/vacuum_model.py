from godot import exposed

from scripts.companions.companion import Companion
from scripts.rules.shop_catalogue import Slot


@exposed
class VacuumModel(Companion):
    """A vacuum that faces +Z. Its brush always spins."""

    slot = Slot.VACUUM

    def roll(self, pace: float) -> None:
        """Turns the wheels for one physics tick, at a share of the top speed."""
        self._animations.speed_scale = 1 + 2 * pace
        if pace:
            self.get_node("Model/Wheels").rotate_x(0.4 * pace)
