from godot import OS, Control, DisplayServer, MarginContainer, Rect2, export, exposed

# Tests and designers put a Rect2 in window pixels under this key of the window, to try a notch.
PRETEND_SAFE_AREA = "safe_area"


@exposed
class SafeArea(MarginContainer):
    """Fills the window, and keeps its children clear of notches and rounded corners."""

    padding = export(int, default=8, range=(0, 64, 1))

    def _ready(self) -> None:
        self.mouse_filter = Control.MOUSE_FILTER_IGNORE
        self.get_window().size_changed.connect(self._fit)
        self._fit()

    def _fit(self) -> None:
        if not self.is_inside_tree():
            return
        window = self.get_window()
        safe = Rect2(0, 0, window.size.x, window.size.y)
        if window.has_meta(PRETEND_SAFE_AREA):
            safe = window.get_meta(PRETEND_SAFE_AREA)
        elif OS.has_feature("mobile"):
            safe = Rect2(DisplayServer.get_display_safe_area())
        scale = window.get_visible_rect().size.x / max(window.size.x, 1)
        # Both sides get the larger inset, since turning a phone over moves its notch unannounced.
        sides = max(safe.position.x, window.size.x - safe.end.x)
        insets = {
            "left": sides,
            "top": safe.position.y,
            "right": sides,
            "bottom": window.size.y - safe.end.y,
        }
        for side, inset in insets.items():
            margin = self.padding + round(max(inset, 0) * scale)
            self.add_theme_constant_override(f"margin_{side}", margin)
