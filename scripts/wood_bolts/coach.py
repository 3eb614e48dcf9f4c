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
        self._advice = ""

    def teach(self, *, holding: bool, moves: int) -> None:
        pointing = self._device.points
        if moves >= 2:
            self._set_advice(self.tr("With no screws, a plank falls. Drop them all!"))
        elif holding and pointing:
            self._set_advice(self.tr("Now pick an empty hole."))
        elif holding:
            self._set_advice(
                self._with_button(self.tr("Now choose an empty hole and press {button}."))
            )
        elif moves:
            self._set_advice(self.tr("On one screw, a plank swings. Move that one too."))
        elif pointing:
            self._set_advice(self.tr("Pick a screw to lift it."))
        else:
            self._set_advice(self._with_button(self.tr("Choose a screw and press {button}.")))

    def say_stuck(self) -> None:
        self._set_advice(self.tr("No hole is free. Undo a move."))

    def clear_advice(self) -> None:
        self._set_advice("")

    def remark_blocked(self) -> None:
        self._show_remark(self.tr("A plank covers that hole."))

    def remark_no_hole(self) -> None:
        self._show_remark(self.tr("There is no open hole there."))

    def remark_empty_handed(self) -> None:
        self._show_remark(self.tr("Pick a screw first."))

    def _with_button(self, text: str) -> str:
        return text.format(button=self._device.label("select"))

    def _show_remark(self, text: str) -> None:
        self._remark_time.start()
        self._show_text(text)

    def _set_advice(self, text: str) -> None:
        self._advice = text
        self._remark_time.stop()
        self._show_text(text)

    def _on_remark_time_timeout(self) -> None:
        self._show_text(self._advice)

    def _show_text(self, text: str) -> None:
        if text and text != self.text:
            fade = self.create_tween().set_trans(Tween.TRANS_SINE)
            fade.tween_property(self, "modulate:a", 1.0, _FADE_SECONDS).from_(0.3)
        self.text = text
        self.visible = bool(text)
