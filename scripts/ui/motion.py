"""The ways in which controls arrive."""

from godot import Color, Control, Tween, Vector2


def pop_in(control: Control, still: bool, size: float = 0.85, seconds: float = 0.3) -> Tween:
    """Fade in and, unless the player wants things still, grow from `size` with an overshoot."""
    control.modulate = Color(1, 1, 1, 0)
    tween = control.create_tween().set_parallel()
    tween.tween_property(control, "modulate:a", 1.0, seconds / 2)
    if not still:
        control.pivot_offset_ratio = Vector2(0.5, 0.5)
        grow = tween.tween_property(control, "scale", Vector2(1, 1), seconds)
        grow.from_(Vector2(size, size)).set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_OUT)
    return tween
