"""The sign at the top: the level's number and name, and the score."""

from godot import BoxContainer, Label, PanelContainer, StyleBox, Vector2, exposed, onready

_SLIM_MARGIN_PX = 2
_SLIM_SIDE_PX = 128


@exposed
class Plaque(PanelContainer):
    _lines = onready(BoxContainer, "Lines")
    _title = onready(Label, "%Title")
    _details = onready(BoxContainer, "%Details")
    _name = onready(Label, "%LevelName")
    _score = onready(Label, "%Score")
    _advice = onready(Label, "%ShortAdvice")

    def _ready(self) -> None:
        self._full_style = self.get_theme_stylebox("panel")
        self._slim_style: StyleBox = self._full_style.duplicate()
        self._slim_style.content_margin_top = _SLIM_MARGIN_PX
        self._slim_style.content_margin_bottom = _SLIM_MARGIN_PX

    def show_level(self, title: str, name: str, score: str) -> None:
        self._title.text = title
        self._name.text = name
        self._score.text = score

    def show_advice(self, text: str) -> None:
        """Any text takes the place of the name and the score."""
        self._advice.text = text
        self._advice.visible = bool(text)
        self._details.visible = not text

    def set_slim(self, slim: bool) -> None:
        """A slim plaque has one line, with the title between the name and the score."""
        if slim != self._lines.vertical:
            return
        self._lines.vertical = not slim
        self.add_theme_stylebox_override("panel", self._slim_style if slim else self._full_style)
        self._lines.add_theme_constant_override("separation", 14 if slim else -2)
        self._name.reparent(self._lines if slim else self._details, False)
        self._name.get_parent().move_child(self._name, 0)
        self._name.add_theme_font_size_override("font_size", 18 if slim else 14)
        for side in (self._name, self._details):
            side.custom_minimum_size = Vector2(_SLIM_SIDE_PX if slim else 0, 0)
