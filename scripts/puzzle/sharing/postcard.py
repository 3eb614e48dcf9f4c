from concurrent.futures import ThreadPoolExecutor

from godot import (
    Control,
    Image,
    ImageTexture,
    Label,
    SubViewport,
    Texture2D,
    TextureRect,
    Vector2,
    exposed,
    onready,
)

from scripts.puzzle.sharing.studio import photograph

_QUIET_MODULES = 4
_QR_PIXELS = 520
_INK = b"\x3b\x2a\x45"
_PAPER = b"\xff\xff\xff"


def qr_rows(code: str) -> list[list[int]]:
    import segno  # It is slow to import, and most players never need it.

    return [list(row) for row in segno.make_qr(code, "L").matrix_iter(border=_QUIET_MODULES)]


@exposed
class Postcard(SubViewport):
    """The picture that is shared: the level, its name and its par, and its code as a QR."""

    _border = onready(Control, "Border")
    _game = onready(Label, "%Game")
    _name = onready(Label, "%Name")
    _par = onready(Label, "%Par")
    _portrait = onready(TextureRect, "%Portrait")
    _qr = onready(TextureRect, "%Qr")

    async def draw_card(
        self, game: str, name: str, par: str, portrait: Texture2D | None, code: str
    ) -> Image | None:
        self._game.text = game
        self._name.text = name
        self._par.text = par
        self._portrait.set_texture(portrait)
        # Choosing a QR's mask takes many frames' time, and the library cannot be sliced.
        with ThreadPoolExecutor(1) as thread:
            rows = thread.submit(qr_rows, code)
            while not rows.done():
                await self.get_tree().process_frame
        self._show_qr(rows.result())
        self._border.show()
        for _ in range(3):  # Nested containers take this long to find their places.
            await self.get_tree().process_frame
        image = photograph(self)
        self._border.hide()
        return image

    def _show_qr(self, rows: list[list[int]]) -> None:
        """Each module is a whole number of pixels, which keeps it sharp for a scanner."""
        pixels = b"".join(_INK if dark else _PAPER for row in rows for dark in row)
        image = Image.create_from_data(len(rows), len(rows), False, Image.FORMAT_RGB8, pixels)
        self._qr.texture = ImageTexture.create_from_image(image)
        self._qr.custom_minimum_size = Vector2.ONE * (_QR_PIXELS // len(rows) * len(rows))
