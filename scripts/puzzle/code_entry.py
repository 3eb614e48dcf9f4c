from functools import partial

from godot import (
    Container,
    DisplayServer,
    InputEvent,
    InputEventKey,
    Label,
    LineEdit,
    exposed,
    onready,
)

from scripts.app.app import App
from scripts.app.catalogue import GAMES
from scripts.rules.maker.level_code import MAX_MESSAGE, Flaw, find_level_code
from scripts.rules.outcome import Refusal
from scripts.rules.puzzle.code import Mistake, parse_code
from scripts.rules.puzzle.puzzle_id import Mode, PuzzleId
from scripts.rules.text import translatable as _
from scripts.services.autoload import autoload
from scripts.services.sound import Sound
from scripts.ui.sheet import Sheet

_EDITING = ("ui_text_backspace", "ui_paste")
EXPLANATIONS = {
    Mistake.LENGTH: _("A code has eight letters and digits."),
    Mistake.CHARACTER: _("A code has only digits and letters, and never a U."),
    Mistake.CHECK: _("One character is wrong, or two are swapped. Please check it."),
    Mistake.SEVERAL: _("That text holds two different codes. Keep only one."),
}


@exposed
class CodeEntry(Sheet):
    """Takes a friend's code: typed, pasted, or keyed in on screen by touch or gamepad."""

    _app = autoload(App)
    _sound = autoload(Sound)
    _field = onready(LineEdit, "%Field")
    _message = onready(Label, "%Message")
    _keys = onready(Container, "%Keys")

    def _ready(self) -> None:
        # One character past the limit is enough for a text to be refused, and not just cut short.
        self._field.max_length = MAX_MESSAGE + 1
        for key in self._keys.get_children():
            if key.text:
                key.pressed.connect(partial(self._type, key.text))

    def _input(self, event: InputEvent) -> None:
        """Escape and Down leave the field, and typing or pasting enters it from any button."""
        if not isinstance(event, InputEventKey) or not event.pressed:
            return
        if event.is_action("ui_cancel") or event.is_action("ui_down"):
            self._field.unedit()
        elif event.unicode > ord(" ") or any(event.is_action(each) for each in _EDITING):
            self._field.grab_focus()
            self._field.edit()

    def _type(self, text: str) -> None:
        self._set_code(self._field.text + text)

    def _erase(self) -> None:
        self._set_code(self._field.text[:-1])

    def _paste(self) -> None:
        if DisplayServer.has_feature(DisplayServer.FEATURE_CLIPBOARD):
            self._set_code(DisplayServer.clipboard_get().strip())

    def _set_code(self, text: str) -> None:
        self._field.text = text
        self._field.caret_column = len(text)

    def _submit(self, _text: str = "") -> None:
        text = self._field.text
        code = parse_code(text)
        level = find_level_code(text)
        # An eight-character code may happen to hold the letters with which a level code begins.
        is_level = not isinstance(level, Refusal) or (
            level.reason is not Flaw.NO_CODE and isinstance(code, Refusal)
        )
        if is_level:
            self._app.inbox.play_text(text, self, self._message.set_text)
        elif isinstance(code, Refusal):
            self._refuse(EXPLANATIONS[code.reason])
        elif game := next((game for game in GAMES if game.code_number == code.game), None):
            self._app.play(game, PuzzleId(Mode.CODE, code.number))
        else:
            self._refuse(self.tr("That code needs a newer version of Whiskerworks."))

    def _refuse(self, explanation: str) -> None:
        self._message.text = explanation
        self._sound.play("ui/refuse")
