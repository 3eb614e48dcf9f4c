"""One line of advice that follows play. It takes no input, so it never stands in the way."""

from godot import Label, Timer, Tween, exposed, onready

from scripts.services.autoload import autoload
from scripts.services.device import Device

_FADE_SECONDS = 0.18


@exposed
class Coach(Label):
    _device = autoload(Device)
    _remark_time = onready(Timer, "RemarkTime")

    def __init__(self) -> None:
        self._standing = ""

    def teach(self, *, holding: bool, moves: int) -> None:
        pointing = self._device.points
        if moves >= 2:
            self._stand(self.tr("With no screws, a plank falls. Drop them all!"))
        elif holding and pointing:
            self._stand(self.tr("Now pick an empty hole."))
        elif holding:
            self._stand(self._with_button(self.tr("Now choose an empty hole and press {button}.")))
        elif moves:
            self._stand(self.tr("On one screw, a plank swings. Move that one too."))
        elif pointing:
            self._stand(self.tr("Pick a screw to lift it."))
        else:
            self._stand(self._with_button(self.tr("Choose a screw and press {button}.")))

    def say_stuck(self) -> None:
        self._stand(self.tr("No hole is free. Undo a move."))

    def hush(self) -> None:
        self._stand("")

    def remark_blocked(self) -> None:
        self._remark(self.tr("A plank covers that hole."))

    def remark_no_hole(self) -> None:
        self._remark(self.tr("There is no open hole there."))

    def remark_empty_handed(self) -> None:
        self._remark(self.tr("Pick a screw first."))

    def _with_button(self, text: str) -> str:
        return text.format(button=self._device.label("select"))

    def _remark(self, text: str) -> None:
        self._remark_time.start()
        self._say(text)

    def _stand(self, text: str) -> None:
        self._standing = text
        self._remark_time.stop()
        self._say(text)

    def _on_remark_time_timeout(self) -> None:
        self._say(self._standing)

    def _say(self, text: str) -> None:
        if text and text != self.text:
            fade = self.create_tween().set_trans(Tween.TRANS_SINE)
            fade.tween_property(self, "modulate:a", 1.0, _FADE_SECONDS).from_(0.3)
        self.text = text
        self.visible = bool(text)
