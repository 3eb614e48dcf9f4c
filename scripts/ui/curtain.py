from collections.abc import Callable, Iterable

from godot import ColorRect, InputEvent, Tween, export, exposed, start

from scripts.services.autoload import autoload
from scripts.services.settings import Settings

_OPENING = "material:shader_parameter/opening"
_SECONDS_OF_PATIENCE = 0.75


@exposed
class Curtain(ColorRect):
    """Hides a change of screen behind a closing iris in the shape of a cat's head."""

    seconds = export(float, default=0.3, range=(0, 2, 0.01))

    _settings = autoload(Settings)

    def __init__(self) -> None:
        self.is_shut = False
        self._tween: Tween | None = None

    def _ready(self) -> None:
        self.set_process_input(False)

    def close_and_reopen(self, when_shut: Callable[[], None], steps: Iterable[None] = ()) -> None:
        """The steps come before `when_shut`, each in a frame of its own.

        A slow device soon takes the rest at once, which is quicker and cannot be seen.
        """
        still = self._settings.values.reduced_motion
        animated, clear, shut = ("modulate:a", 0.0, 1.0) if still else (_OPENING, 1.0, 0.0)
        self.set_indexed("modulate:a", 1.0)
        self.set_indexed(_OPENING, 0.0)
        self.set_indexed(animated, clear)
        self.show()
        self.is_shut = False
        self.set_process_input(True)
        if self._tween is not None:
            self._tween.kill()
        self._tween = tween = self.create_tween().set_trans(Tween.TRANS_QUAD)
        tween.tween_property(self, animated, shut, self.seconds).set_ease(Tween.EASE_OUT)
        tween.tween_callback(lambda: self._reopen(steps, when_shut, animated, clear))

    async def _reopen(
        self, steps: Iterable[None], when_shut: Callable[[], None], animated: str, clear: float
    ) -> None:
        self.is_shut = True
        await self.get_tree().process_frame
        self._tween = tween = self.create_tween().set_trans(Tween.TRANS_QUAD)
        tween.tween_property(self, animated, clear, self.seconds).set_ease(Tween.EASE_IN)
        tween.tween_callback(self.hide)
        tween.pause()
        waited = 0.0
        try:
            for _ in steps:
                if waited < _SECONDS_OF_PATIENCE:
                    await self.get_tree().process_frame
                    waited += self.get_process_delta_time()
        finally:
            if self.is_inside_tree():  # It is not if the game has quit meanwhile.
                self.set_process_input(False)
                start(self._play_soon(tween))
                when_shut()

    async def _play_soon(self, opening: Tween) -> None:
        """It waits two frames, since the new screen's slow start would make it jump."""
        for _ in range(2):
            await self.get_tree().process_frame
        if opening.is_valid():
            self.is_shut = False
            opening.play()

    def _input(self, event: InputEvent) -> None:
        if event.is_pressed():
            self.get_viewport().set_input_as_handled()
