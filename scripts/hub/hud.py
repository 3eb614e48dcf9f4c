from godot import Button, CanvasLayer, Control, Label, Rect2, Vector2, exposed, onready, signal

from scripts.hub.decorator import Decorator
from scripts.hub.dock import Dock
from scripts.hub.explorer import Explorer
from scripts.rules.home.pieces import Kind
from scripts.services.autoload import autoload
from scripts.services.settings import Settings
from scripts.ui.motion import pop_in

_WIDE = 900  # From this width on, the guide fits between the logo and the buttons.
_SHORT = 480  # Below this height, the room reaches up between the logo and the buttons.
_TOP_ROW = 50
_HAZE_REACH = 24
_BESIDE_GUIDE = 230
_SIDE_ROOM = 100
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
    _place = onready(Label, "%Place")
    _spotlight = onready(Control, "%Spotlight")
    _confirm = onready(Button, "%Confirm")

    def __init__(self) -> None:
        self._advice = ""
        self._caption = ""

    @property
    def free_rect(self) -> Rect2:
        """The part of the window in which no button hides the room."""
        area = self._area.get_global_rect()
        top = _TOP_ROW * (area.size.y >= _SHORT)
        return area.grow_individual(0, -top, 0, 0)

    def _ready(self) -> None:
        self._area.item_rect_changed.connect(self._lay_out)
        self._guide.minimum_size_changed.connect(self._guide.reset_size)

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
        self._place.text = explorer.space.title
        is_hazy = explorer.space.storey > 0 and not is_close
        self.create_tween().tween_property(self._haze, "modulate:a", float(is_hazy), 0.3)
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

    def _confirmation(self, kind: Kind, cost: int) -> str:
        if cost:
            return self.tr("Buy for {price}").format(price=cost)
        return self.tr("Paint") if kind is Kind.PAINT else self.tr("Place")

    def _show_guide(self) -> None:
        guide, area = self._guide, self._area.size
        guide.text = self._caption or self._advice
        guide.visible = bool(guide.text)
        font, size = guide.get_theme_font("font"), guide.get_theme_font_size("font_size")
        wanted = font.get_string_size(guide.text, font_size=size).x + 36
        is_wide = area.x >= _WIDE
        room = area.x - 2 * _BESIDE_GUIDE if is_wide else area.x - _SIDE_ROOM
        width = min(wanted, room, _WIDEST_GUIDE)
        left = min((area.x - width) / 2, area.x - _SIDE_ROOM - width)
        if not is_wide and area.y < _SHORT < area.x:
            width, left = min(width, 180), 0  # On a phone on its side, it stays clear of the room.
        guide.custom_minimum_size = guide.size = Vector2(width, 0)
        guide.position = Vector2(left, 2 if is_wide else _TOP_ROW + 2)

    def _lay_out(self) -> None:
        self._show_guide()
        # The focus finds the room by this rectangle, which must be clear of every button.
        area = self._area.size
        self._spotlight.position = Vector2(_SIDE_ROOM, area.y * 0.5)
        self._spotlight.size = Vector2(area.x - 2 * _SIDE_ROOM, area.y * 0.4)
        window = self._area.get_viewport_rect().size
        self._haze.offset_top = self._area.get_global_rect().end.y - window.y - _HAZE_REACH
        self.laid_out.emit()
