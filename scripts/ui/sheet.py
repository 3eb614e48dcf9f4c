from godot import Control, Label, ScrollContainer, Vector2, export, exposed, onready, start

from scripts.ui.overlay import Overlay


@exposed
class Sheet(Overlay):
    """A titled overlay that is as tall as its content, and scrolls when the window is too small."""

    width = export(int, default=380, range=(200, 900, 1))

    _room = onready(Control, "%Room")
    _panel = onready(Control, "%Panel")
    _title = onready(Label, "%Title")
    _scroll = onready(ScrollContainer, "%Scroll")
    _content = onready(Control, "%Content")

    def appear(self, still: bool) -> None:
        super().appear(still)
        self._room.resized.connect(self._fit)
        self._content.minimum_size_changed.connect(self._fit)
        self._panel.minimum_size_changed.connect(self._fit)  # The title may wrap.
        self._fit()
        start(self._reveal_focus())

    def _fit(self) -> None:
        room = self._room.size
        frame = self._panel.get_minimum_size().y - self._scroll.custom_minimum_size.y
        height = min(self._content.get_combined_minimum_size().y, room.y - frame)
        self._scroll.custom_minimum_size = Vector2(0, max(height, 0))
        self._panel.custom_minimum_size = Vector2(min(self.width, room.x), 0)

    async def _reveal_focus(self) -> None:
        for _ in range(2):  # Nested containers take this long to find their places.
            await self.get_tree().process_frame
        self._fit()
        self._scroll.scroll_vertical = 0
        await self.get_tree().process_frame
        self._scroll.follow_focus = True
        focused = self.get_viewport().gui_get_focus_owner()
        if focused is not None and self._scroll.is_ancestor_of(focused):
            self._scroll.ensure_control_visible(focused)
