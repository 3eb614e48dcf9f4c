"""Lets a pill or a button hug its text, so that a phone's top row holds them all."""

from godot import Button, Control, PanelContainer, StyleBox

_BUTTON_STYLES = ("normal", "hover", "pressed", "hover_pressed", "disabled")


def set_padding(control: Control, sides: int | None, ends: int | None = None) -> None:
    """`sides` is left and right, and `ends` top and bottom. With None, the theme decides."""
    names = ("panel",) if isinstance(control, PanelContainer) else ("normal",)
    for name in _BUTTON_STYLES if isinstance(control, Button) else names:
        control.remove_theme_stylebox_override(name)
        if sides is not None:
            box: StyleBox = control.get_theme_stylebox(name).duplicate()
            box.content_margin_left = box.content_margin_right = sides
            if ends is not None:
                box.content_margin_top = box.content_margin_bottom = ends
            control.add_theme_stylebox_override(name, box)
