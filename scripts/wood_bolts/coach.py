"""One line of advice that follows play. It takes no input, so it never stands in the way."""

from godot import Label, Timer, Tween, exposed, onready, signal

from scripts.rules.wood_bolts.level import Level, Plank
from scripts.rules.wood_bolts.state import State
from scripts.services.autoload import autoload
from scripts.services.device import Device
from scripts.wood_bolts.lessons import hardware_lesson, lesson

_FADE_SECONDS = 0.18


@exposed
class Coach(Label):
    text_changed = signal()

    _device = autoload(Device)
    _remark_time = onready(Timer, "RemarkTime")

    def __init__(self) -> None:
        self._advice = ""

    def teach(self, level: int, moves: int, *, holding: bool) -> None:
        text = lesson(level, moves, holding=holding, pointing=self._device.points)
        label = self._device.label
        self._set_advice(self.tr(text).format(button=label("select"), layers=label("next_tool")))

    def teach_hardware(self, level: Level, state: State, moves: int) -> None:
        self._set_advice(self.tr(hardware_lesson(level, state, moves)))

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

    def remark_plugged(self) -> None:
        self._show_remark(self.tr("That hole is plugged."))

    def remark_home(self, piece: Plank) -> None:
        if piece.iron:
            self._show_remark(self.tr("The magnet pulls iron."))
        elif piece.is_marble:
            self._show_remark(self.tr("Each marble has its own cup."))
        else:
            self._show_remark(self.tr("The plate must stop here."))

    def remark_layer(self, layer: int, layers: int) -> None:
        text = self.tr("Layer {layer} of {layers}, from the back")
        self._show_remark(text.format(layer=layer, layers=layers))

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
        self.text_changed.emit()
