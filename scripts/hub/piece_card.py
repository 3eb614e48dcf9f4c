from godot import Button, Color, Control, Label, Texture2D, TextureRect, exposed, load, onready

from scripts.rules.home.pieces import Kind, Piece
from scripts.rules.text import translatable as _

_SILHOUETTE = Color(0.25, 0.18, 0.3, 0.35)
_SWATCH = "res://assets/icons/paint.svg"


@exposed
class PieceCard(Button):
    """One piece in the catalogue: its picture, its name, and its price or where it is."""

    _picture = onready(TextureRect, "%Picture")
    _name = onready(Label, "%Name")
    _coin = onready(Control, "%Coin")
    _state = onready(Label, "%State")

    def show_piece(self, piece: Piece, cost: int | None, is_used: bool) -> None:
        is_paint = piece.kind is Kind.PAINT
        picture = _SWATCH if is_paint else f"res://assets/pictures/pieces/{piece.id}.webp"
        self._picture.texture = load(picture, Texture2D)
        tint = Color(piece.color) if is_paint else Color(1, 1, 1)
        self._picture.modulate = _SILHOUETTE if cost is None else tint
        self._name.text = self.tooltip_text = piece.name
        self._coin.visible = bool(cost)
        state = _("A gift") if cost is None else _("In use") if is_used else _("Yours")
        self._state.text = str(cost) if cost else state
        self.theme_type_variation = "DoneTile" if cost == 0 and not is_used else "Tile"
