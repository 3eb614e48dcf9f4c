"""Judges the screen that is up: nothing clipped, overlapping, too small, faint or unsafe."""

import re
from itertools import combinations

from godot import (
    BaseButton,
    Button,
    CanvasItem,
    Color,
    Control,
    Label,
    LineEdit,
    PanelContainer,
    Rect2,
    ScrollContainer,
    Slider,
    StyleBoxFlat,
    TranslationServer,
    Vector2,
)

from scripts.ui.safe_area import PRETEND_SAFE_AREA

SMALLEST_TARGET = 44
LEAST_CONTRAST = 4.5

_TARGETS = (BaseButton, Slider, LineEdit)
_SLACK = 1.0
_NAMES = re.compile(r"^(English|Tab|Shift|Start|Back)$|• (MIT|PSF|OFL|BSD)$|Copyright")


async def add_notch(game):
    """A cut-out and a gesture bar, at the short sides of the window, as on a phone."""
    width, height = game.root.size.x, game.root.size.y
    tall = height > width
    safe = Rect2(0, 32, width, height - 48) if tall else Rect2(32, 0, width - 48, height)
    game.root.set_meta(PRETEND_SAFE_AREA, safe)
    game.root.size_changed.emit()
    await game.frames(3)


def remove_notch(game):
    if game.root.has_meta(PRETEND_SAFE_AREA):
        game.root.remove_meta(PRETEND_SAFE_AREA)


def assert_laid_out(game):
    __tracebackhide__ = True
    found = faults(game)
    assert not found, "\n".join(found)


def faults(game):
    controls = _controls(game)
    assert controls, "the screen shows nothing"
    safe = _safe_area(game)
    found = [
        f"{_describe(control)} {fault}"
        for control in controls
        for check in (_place_faults, _text_faults)
        for fault in check(control, safe)
    ]
    shown = [(control, _shown_rect(control).grow(-_SLACK)) for control in controls]
    for (first, one), (second, other) in combinations(shown, 2):
        meet = one.has_area() and other.has_area() and one.intersects(other)
        if meet and not first.is_ancestor_of(second) and not second.is_ancestor_of(first):
            found.append(f"{_describe(first)} overlaps {_describe(second)}")
    return found


def contrast(first, second):
    darker, lighter = sorted(one.srgb_to_linear().get_luminance() for one in (first, second))
    return (lighter + 0.05) / (darker + 0.05)


def _controls(game):
    """What can be read or pressed. A modal layer hides all that is under it."""
    top = game.autoload("Overlays").top
    return [
        control
        for control in game.visible(Control)
        if (isinstance(control, _TARGETS) or (isinstance(control, Label) and control.text))
        and (top is None or top.is_ancestor_of(control))
        and all(item.modulate.a > 0.01 for item in _lineage(control))
    ]


def _place_faults(control, safe):
    rect, shown = _rect(control), _shown_rect(control)
    if shown.has_area() and not safe.grow(_SLACK).encloses(shown):
        yield f"leaves the safe area {safe}"
    if isinstance(control, _TARGETS) and min(rect.size.x, rect.size.y) < SMALLEST_TARGET - 0.5:
        yield "is too small to touch"
    for holder in _lineage(control)[1:]:
        if isinstance(holder, ScrollContainer):
            frame = _rect(holder).grow(_SLACK)
            is_a_row = holder.vertical_scroll_mode == ScrollContainer.SCROLL_MODE_DISABLED
            axis = 1 if is_a_row else 0
            if rect.position[axis] < frame.position[axis] or rect.end[axis] > frame.end[axis]:
                yield "is cut off at the side of its list"
            break
        frames = isinstance(holder, BaseButton | PanelContainer)
        if frames and not _rect(holder).grow(_SLACK).encloses(rect):
            yield f"sticks out of {holder.name}"


def _text_faults(control, _safe):
    if not isinstance(control, Label | Button) or not control.text:
        return
    text = control.atr(control.text)
    font, size = control.get_theme_font("font"), control.get_theme_font_size("font_size")
    if control.autowrap_mode == 0:
        if font.get_multiline_string_size(text, font_size=size).x > control.size.x + _SLACK:
            yield "is cut short"
    elif isinstance(control, Label) and control.get_visible_line_count() < control.get_line_count():
        yield "loses lines"
    if lacking := {one for one in text if one not in "\n\ufe0f" and not font.has_char(ord(one))}:
        yield f"has no glyph for {lacking}"
    english = re.search("[a-z]{2}", text) and not re.search("[一-鿿]", text)
    if TranslationServer.get_locale().startswith("zh") and english and not _NAMES.search(text):
        yield "is not translated"
    ink = control.get_theme_color("font_color")
    worst = min(contrast(ground.blend(ink), ground) for ground in _grounds(control))
    if worst < LEAST_CONTRAST and any(one.isalnum() for one in text):
        yield f"has a contrast of {worst:.1f}"


def _grounds(control):
    """The colours behind a text, over the darkest and the lightest scene."""
    if control.get_theme_constant("outline_size") >= 4:
        return [control.get_theme_color("font_outline_color")]
    grounds = [Color(0, 0, 0), Color(1, 1, 1)]
    for holder in reversed(_lineage(control)):
        if isinstance(holder, Button | Label | PanelContainer):
            style = "panel" if isinstance(holder, PanelContainer) else "normal"
            if isinstance(box := holder.get_theme_stylebox(style), StyleBoxFlat):
                grounds = [ground.blend(box.bg_color) for ground in grounds]
    return grounds


def _lineage(item):
    items = []
    while isinstance(item, CanvasItem):
        items.append(item)
        item = item.get_parent()
    return items


def _rect(control):
    return control.get_global_transform_with_canvas() * Rect2(Vector2(), control.size)


def _shown_rect(control):
    rect = _rect(control)
    for holder in _lineage(control):
        if isinstance(holder, ScrollContainer):
            rect = rect.intersection(_rect(holder))
    return rect


def _safe_area(game):
    window = Rect2(0, 0, game.root.size.x, game.root.size.y)
    safe = game.root.get_meta(PRETEND_SAFE_AREA, window)
    return game.root.get_final_transform().affine_inverse() * safe


def _describe(control):
    text = getattr(control, "text", "") or control.tooltip_text
    return f"{control.get_parent().name}/{control.name} {text[:30]!r} at {_rect(control)}"
