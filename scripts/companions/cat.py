import random

from godot import exposed

from scripts.companions.companion import Companion
from scripts.rules.shop_catalogue import Slot
from scripts.services.autoload import autoload
from scripts.services.sound import Sound


@exposed
class Cat(Companion):
    """A seated cat that faces +Z. It breathes, blinks, and moves its tail and ears."""

    slot = Slot.CAT

    _sound = autoload(Sound)

    def _ready(self) -> None:
        # The cats on a shelf should not blink in step.
        self._animations.play("idle")
        self._animations.seek(random.uniform(0, self._animations.current_animation_length))
        super()._ready()

    def cheer(self) -> None:
        self._react("cheer")

    def startle(self) -> None:
        self._react("hop")

    def wince(self) -> None:
        self._react("wince")

    def sneeze(self) -> None:
        self._react("sneeze")
        self._sound.play("purr_clean/sneeze")

    def dance(self) -> None:
        self._react("dance")

    def purr(self) -> None:
        self._react("purr")
        self._sound.play("purr_clean/purr")

    def _react(self, animation: str) -> None:
        self._animations.play(animation)
        self._animations.seek(0)
        self._animations.queue("idle")
