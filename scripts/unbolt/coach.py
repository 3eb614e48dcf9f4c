"""The line under the contraption: lessons, the reason for a refusal, and the keys."""

from godot import Label, Tween, Vector2, exposed

from scripts.rules.text import translatable
from scripts.rules.unbolt.lessons import Lesson
from scripts.rules.unbolt.parts import Color
from scripts.rules.unbolt.play import Reason
from scripts.services.autoload import autoload
from scripts.services.device import Device
from scripts.services.settings import Settings
from scripts.ui.motion import pop_in

_LESSONS = {
    Lesson.PICK_TOOL: translatable("Pick a tool."),
    Lesson.UNSCREW: translatable("Now pick a matching bolt."),
    Lesson.TURN: translatable("Drag to turn it, and find the bolts at the back."),
    Lesson.STRAP: translatable("A strap covers a bolt. Unscrew the strap's other end first."),
    Lesson.SLEEVE: translatable("A sleeve hides its bolt until the plate above it drops."),
    Lesson.PADLOCK: translatable("Unscrew the key bolt to open the padlocks."),
    Lesson.PAR: translatable("Fewer tool changes earn more stars."),
    Lesson.SWEEP: translatable("Sweep from one glowing bolt to the next to take out several."),
    Lesson.COVER: translatable("A bolt in a square is under a part. Take that off."),
    Lesson.BALANCE: translatable("Each bolt weighs 1. The lighter side rises."),
    Lesson.HEAVY: translatable("A bolt with an iron weight counts as two."),
    Lesson.CLOCKWORK: translatable("Every bolt turns the wheel by one notch."),
    Lesson.COUNTDOWN: translatable("A number counts the turns until its bolt shows."),
    Lesson.ORDER: translatable("Follow the cat's order. Spares go in the dish."),
    Lesson.DISH: translatable("Any other colour waits in the dish, if there is room."),
}
_LESSONS_WITH_KEYS = {
    Lesson.PICK_TOOL: translatable("Pick a tool with {previous_tool} or {next_tool}."),
    Lesson.UNSCREW: translatable("Move the ring to a bolt of that colour, and press {select}."),
    Lesson.TURN: translatable("Turn it with {turn_left} and {turn_right}."),
}
_KEYS = translatable("{next_tool}: tool • {select}: unscrew • {undo}: undo • {hint}: hint")
_ACTIONS = "previous_tool", "next_tool", "select", "turn_left", "turn_right", "undo", "hint"
_OBSTACLES = {
    Reason.STRAPPED: _LESSONS[Lesson.STRAP],
    Reason.SLEEVED: _LESSONS[Lesson.SLEEVE],
    Reason.PADLOCKED: _LESSONS[Lesson.PADLOCK],
    Reason.COVERED: _LESSONS[Lesson.COVER],
    Reason.RAISED: translatable("That side is too light. Take a bolt from the lower side."),
    Reason.HOODED: _LESSONS[Lesson.COUNTDOWN],
    Reason.DISH_FULL: translatable("The dish is full. The cat needs the ringed colour first."),
}
_TOOLS = {
    Color.RED: translatable("That bolt needs the red tool, with the heart."),
    Color.BLUE: translatable("That bolt needs the blue tool, with the dot."),
    Color.GREEN: translatable("That bolt needs the green tool, with the triangle."),
    Color.YELLOW: translatable("That bolt needs the yellow tool, with the star."),
    Color.PURPLE: translatable("That bolt needs the purple tool, with the cross."),
}


@exposed
class Coach(Label):
    _device = autoload(Device)
    _settings = autoload(Settings)

    def __init__(self) -> None:
        self._lesson: Lesson | None = None
        self._remark = ""
        self._playing = False
        self._arrival: Tween | None = None

    def teach(self, lesson: Lesson | None, playing: bool) -> None:
        self._lesson = lesson
        self._playing = playing
        self._update()

    def explain(self, reason: Reason, color: Color) -> None:
        """A remark stays until the player does something else, so there is time to read it."""
        self._remark = _OBSTACLES.get(reason, _TOOLS[color])
        self._update()

    def explain_run_on(self) -> None:
        self._remark = translatable("With no bolt in reach, the wheel runs on.")

    def drop_remark(self) -> None:
        self._remark = ""

    def _update(self) -> None:
        text = self.tr(self._choose_text())
        if "{" in text:
            text = text.format_map({action: self._device.label(action) for action in _ACTIONS})
        self.visible = bool(text)
        if text and text != self.text:
            if self._arrival is not None:
                self._arrival.kill()
            self._arrival = pop_in(self, self._settings.values.reduced_motion)
        if text != self.text:
            self.text = text
            self.fit()

    def _choose_text(self) -> str:
        if self._remark:
            return self._remark
        if self._lesson is None or (self._lesson is Lesson.SWEEP and not self._device.points):
            return _KEYS if self._playing and not self._device.points else ""
        lessons = _LESSONS if self._device.points else _LESSONS | _LESSONS_WITH_KEYS
        return lessons[self._lesson]

    def fit(self) -> None:
        """Take the text's width, or wrap it if that does not fit in its place."""
        font = self.get_theme_font("font")
        size = self.get_theme_font_size("font_size")
        padding = self.get_theme_stylebox("normal").get_minimum_size().x + 2
        wanted = font.get_string_size(self.text, font_size=size).x + padding
        room = self.get_parent_area_size().x
        self.custom_minimum_size = Vector2(min(wanted, room), 0)
        self.call_deferred("_shrink")

    def _shrink(self) -> None:
        """A label that was once wrapped narrowly can keep that height when it has more width."""
        self.reset_size()
        self.offset_left = self.offset_top = self.offset_right = self.offset_bottom = 0.0
