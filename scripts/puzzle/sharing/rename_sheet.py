from functools import partial
from string import ascii_uppercase, digits

from godot import (
    Button,
    Container,
    InputEvent,
    InputEventKey,
    LineEdit,
    exposed,
    onready,
)

from scripts.rules.maker.names import MAX_NAME
from scripts.services.autoload import autoload
from scripts.services.device import Device
from scripts.services.my_levels import MyLevels
from scripts.ui.sheet import Sheet


@exposed
class RenameSheet(Sheet):
    """Names a level with the system's keyboard, or with keys on screen for a gamepad."""

    _device = autoload(Device)
    _my_levels = autoload(MyLevels)
    _field = onready(LineEdit, "%Field")
    _keys = onready(Container, "%Keys")
    _space = onready(Button, "%Space")

    def __init__(self) -> None:
        self.entry_id = ""

    def _ready(self) -> None:
        entry = self._my_levels.library.find(self.entry_id)
        self._field.max_length = MAX_NAME
        self._set_name_text(entry.name if entry else "")
        self._field.placeholder_text = self.tr("Untitled")
        for place, letter in enumerate(ascii_uppercase + digits):
            key: Button = self._space.duplicate(0)
            key.unique_name_in_owner = False
            key.text = letter
            key.tooltip_text = ""
            key.pressed.connect(partial(self._type, letter))
            self._keys.add_child(key)
            self._keys.move_child(key, place)
        self._device.changed.connect(self._show_keys)
        self._show_keys(self._device.kind)
        if self._keys.visible:
            self.first_focus = self._keys.get_child(0)

    def _input(self, event: InputEvent) -> None:
        """The field would keep these to itself while it is being edited."""
        is_leaving = event.is_action_pressed("ui_cancel") or event.is_action_pressed("ui_down")
        if is_leaving or (event.is_pressed() and self._device.kind == "gamepad"):
            self._field.unedit()
        elif isinstance(event, InputEventKey) and event.pressed and event.unicode > ord(" "):
            self._field.grab_focus()
            self._field.edit()

    def _show_keys(self, kind: str) -> None:
        self._keys.visible |= kind == "gamepad"

    def _type(self, letter: str) -> None:
        """Each word begins with a capital, so the keys need no Shift."""
        text = self._field.text
        self._set_name_text(text + (letter.lower() if text[-1:].strip() else letter))

    def _erase(self) -> None:
        self._set_name_text(self._field.text[:-1])

    def _set_name_text(self, text: str) -> None:
        self._field.text = text
        self._field.caret_column = len(text)

    def _submit(self, _text: str = "") -> None:
        entry_id = self.entry_id
        name = self._field.text
        self._my_levels.update(lambda library: library.renamed(entry_id, name))
        self.close()
