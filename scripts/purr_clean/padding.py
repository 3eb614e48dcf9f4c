"""Lets a pill or a button hug its text, so that a phone's top row holds them all."""

from godot import Button, Control, PanelContainer, StyleBox

_BUTTON_STYLES = ("normal", "hover", "pressed", "hover_pressed", "disabled")


def set_padding(control: Control, sides: int | None, ends: int | None = None) -> None:
    """`sides` is left and right, and `ends` top and bottom. With None, the theme decides."""
    for name in _style_names(control):
        control.remove_theme_stylebox_override(name)
        if sides is not None:
            box: StyleBox = control.get_theme_stylebox(name).duplicate()
            box.content_margin_left = box.content_margin_right = sides
            if ends is not None:
                box.content_margin_top = box.content_margin_bottom = ends
            control.add_theme_stylebox_override(name, box)


def _style_names(control: Control) -> tuple[str, ...]:
    if isinstance(control, Button):
        return _BUTTON_STYLES
    return ("panel",) if isinstance(control, PanelContainer) else ("normal",)
