from godot import (
    Button,
    CanvasLayer,
    Color,
    Control,
    Label,
    Rect2,
    Tween,
    Vector2,
    exposed,
    onready,
    signal,
)

from scripts.hub.decorator import Decorator
from scripts.hub.dock import Dock
from scripts.hub.explorer import Explorer
from scripts.rules.home.pieces import Kind
from scripts.rules.text import translatable as _
from scripts.services.autoload import autoload
from scripts.services.settings import Settings
from scripts.ui.motion import pop_in

_WIDE = 900  # From this width on, the guide fits between the logo and the buttons.
_SHORT = 480  # Below this height, the room reaches up between the logo and the buttons.
_TOP_ROW = 50
_HAZE_REACH = 24
_LONG_WORD = 60
_ROOM_FOR_GUIDE = 24
_LAWN = Color(0.62, 0.9, 0.47, 1.2)
_BESIDE_GUIDE = 230
_MARGIN = 180  # A phone on its side has this much beside the room.
_WIDEST_GUIDE = 560


@exposed
class HubHud(CanvasLayer):
    """The buttons round the house. Which of them show depends on what the player is doing."""

    laid_out = signal()

    _settings = autoload(Settings)
    _area = onready(Control, "%Area")
    _dock = onready(Dock, "%Dock")
    _guide = onready(Label, "%Guide")
    _haze = onready(Control, "%Haze")
    _place = onready(Button, "%Place")
    _spotlight = onready(Control, "%Spotlight")
    _confirm = onready(Button, "%Confirm")

    def __init__(self) -> None:
        self._advice = ""
        self._caption = ""
        self._storey: int | None = 0  # It is None in a close-up.
        self._fading: Tween | None = None

    @property
    def free_rect(self) -> Rect2:
        """The part of the window in which no button hides the room."""
        area = self._area.get_global_rect()
        top = _TOP_ROW * (area.size.y >= _SHORT)
        return area.grow_individual(0, -top, 0, -_ROOM_FOR_GUIDE * self._is_upright)

    @property
    def _is_upright(self) -> bool:
        area = self._area.size
        return area.x < _WIDE and not area.y < _SHORT < area.x

    def _ready(self) -> None:
        self._area.item_rect_changed.connect(self._lay_out)
        self._guide.minimum_size_changed.connect(self._fit_guide)

    def show_mode(self, explorer: Explorer, decorator: Decorator) -> None:
        held, is_close = decorator.held, explorer.stand is not None
        groups = {
            ("Rooms",): not is_close,
            ("Decorate", "Cards", "Daily", "Shop"): held is None and not is_close,
            ("StepBack",): is_close,
            ("Cancel", "Confirm"): held is not None,
            ("Turn",): held is not None and held.is_on_floor,
            ("PutAway",): decorator.can_put_away,
        }
        for names, is_shown in groups.items():
            for name in names:
                self._dock.get_node(name).visible = is_shown
        self._place.text = _("Our home") if explorer.is_outside else explorer.space.title
        self._place.disabled = held is not None
        self._storey = None if is_close else 0 if explorer.is_outside else explorer.space.storey
        self._show_haze()
        if held is not None:
            self._confirm.text = self._confirmation(held.piece.kind, decorator.cost)

    def advise(self, text: str) -> None:
        if text != self._advice:
            self._advice = text
            self._caption = ""
            self._show_guide()
            pop_in(self._guide, self._settings.values.reduced_motion)

    def describe(self, text: str) -> None:
        """Name what the player points at, in place of the advice."""
        self._caption = text
        self._show_guide()

    def _show_haze(self) -> None:
        """It keeps the room below, or the fence, from showing between the buttons."""
        color = Color(1, 1, 1) if self._storey else _LAWN
        if self._storey is None or not (self._storey or self._is_upright):
            color = Color(self._haze.modulate, 0)
        if self._fading is not None:
            self._fading.kill()
        self._fading = self.create_tween()
        self._fading.tween_property(self._haze, "modulate", color, 0.3)

    def _confirmation(self, kind: Kind, cost: int) -> str:
        if cost:
            return self.tr("Buy for {price}").format(price=cost)
        return self.tr("Paint") if kind is Kind.PAINT else self.tr("Place")

    def _show_guide(self) -> None:
        guide, area = self._guide, self._area.size
        guide.visible = bool(text := self._caption or self._advice)
        if not text:
            return  # Shrunk to nothing, it would wrap its next text letter by letter.
        guide.text = text
        font, size = guide.get_theme_font("font"), guide.get_theme_font_size("font_size")
        wanted = font.get_string_size(guide.text, font_size=size).x + 36
        is_wide = area.x >= _WIDE
        is_on_its_side = not is_wide and not self._is_upright
        room = area.x - 2 * _BESIDE_GUIDE if is_wide else _MARGIN if is_on_its_side else area.x
        room = min(room, _WIDEST_GUIDE)
        width = wanted if wanted <= room else min(wanted / 2 + _LONG_WORD, room)  # Two even lines.
        guide.custom_minimum_size = guide.size = Vector2(width, 0)
        guide.position = (
            Vector2(0, _TOP_ROW + 2) if is_on_its_side else Vector2((area.x - width) / 2, 2)
        )
        self._fit_guide()

    def _fit_guide(self) -> None:
        """In an upright window it lies between the room and the buttons, and grows upward."""
        self._guide.reset_size()
        if self._is_upright:
            top = self._area.size.y - self._guide.size.y - 2
            self._guide.position = Vector2(self._guide.position.x, top)

    def _lay_out(self) -> None:
        self._show_guide()
        # The focus finds the room by this rectangle, which must be clear of every button.
        area = self._area.size
        self._spotlight.position = Vector2(area.x * 0.4, area.y * 0.5)
        self._spotlight.size = Vector2(area.x * 0.2, area.y * 0.4)
        window = self._area.get_viewport_rect().size
        self._haze.offset_top = self._area.get_global_rect().end.y - window.y - _HAZE_REACH
        self._show_haze()
        self.laid_out.emit()
