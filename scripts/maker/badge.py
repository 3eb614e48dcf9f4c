from godot import Label, PanelContainer, StyleBox, Texture2D, TextureRect, export, exposed, onready

from scripts.rules.maker.session import MakerSession
from scripts.rules.maker.verdict import Impossible, Solvable, Unfinished, Unsure
from scripts.rules.text import translatable as _
from scripts.ui.motion import pop_in

_LOOKS = (type(None), Unfinished, Unsure, Impossible, Solvable)
_TEXTS = (_("Checking…"), _("Not finished"), _("Not sure yet"), _("Impossible"))
_FONT_SIZES = (16, 15, 14, 13, 12)


@exposed
class Badge(PanelContainer):
    """The level's name, and what is known of it. Each verdict has a colour, a sign and a text."""

    signs = export(list[Texture2D])  # These two are in the order of _LOOKS.
    boxes = export(list[StyleBox])

    _sign = onready(TextureRect, "Row/Sign")
    _name = onready(Label, "Row/Lines/LevelName")
    _verdict = onready(Label, "Row/Lines/Verdict")

    def __init__(self) -> None:
        self._last_news = ""

    def _ready(self) -> None:
        self._verdict.resized.connect(self._fit)

    def show_level(self, name: str, session: MakerSession, still: bool) -> None:
        verdict = session.verdict
        look = _LOOKS.index(type(verdict))
        if isinstance(verdict, Solvable):
            text = session.rules.describe(verdict).render(self.tr)
        else:
            text = self.tr(_TEXTS[look])
        self._name.text = name or self.tr("Untitled")
        self._verdict.text = text
        self._sign.texture = self.signs[look]
        self.add_theme_stylebox_override("panel", self.boxes[look])
        self._fit()
        if verdict is not None and text != self._last_news:
            self._last_news = text
            pop_in(self._sign, still, size=0.3)

    def _fit(self) -> None:
        font = self._verdict.get_theme_font("font")
        for size in _FONT_SIZES:
            if font.get_string_size(self._verdict.text, font_size=size).x <= self._verdict.size.x:
                break
        self._verdict.add_theme_font_size_override("font_size", size)
