"""The one Theme: pills, soft tinted shadows, and every state of every control in use."""

from pathlib import Path

from tools.assets.ui.colors import (
    CREAM,
    FOCUS,
    GOLD,
    INK,
    MINT,
    PINK,
    PLUM,
    SAND,
    SOFT_INK,
    WHITE,
    YELLOW,
    mix,
)
from tools.assets.ui.theme_file import ThemeFile, color, sides

_PILL = 40
_CORNERS = ("top_left", "top_right", "bottom_right", "bottom_left")


def _box(
    fill: str,
    radius: int = _PILL,
    padding: tuple[float, float] = (16, 8),
    *,
    alpha: float = 1.0,
    border: tuple[str, int] | None = None,
    shadow: int = 0,
) -> dict[str, object]:
    box = sides("content_margin", *padding) | {"bg_color": color(fill, alpha), "corner_detail": 12}
    box |= {f"corner_radius_{corner}": radius for corner in _CORNERS}
    if border:
        box |= sides("border_width", border[1], border[1]) | {"border_color": color(border[0])}
    if shadow:
        offset = f"Vector2(0, {shadow / 2})"
        box |= {"shadow_color": color(PLUM, 0.2), "shadow_size": shadow, "shadow_offset": offset}
    return box


def _focus_ring(radius: int) -> dict[str, object]:
    ring = _box(FOCUS, radius + 3, border=(FOCUS, 3))
    return ring | sides("expand_margin", 3, 3) | {"draw_center": "false"}


def _button_ink(theme: ThemeFile, name: str, ink: str) -> None:
    for state in ("hover", "pressed", "hover_pressed", "focus"):
        theme.set(f"{name}/colors/font_{state}_color", color(ink))
        theme.set(f"{name}/colors/icon_{state}_color", color(ink))
    theme.items(name, "colors", font_color=color(ink), icon_normal_color=color(ink))
    theme.items(name, "colors", font_disabled_color=color(SOFT_INK))
    theme.items(name, "colors", icon_disabled_color=color(SOFT_INK, 0.45))


def _button(
    theme: ThemeFile,
    name: str,
    fill: str,
    *,
    ink: str = INK,
    pressed: str | None = None,
    padding: tuple[float, float] = (16, 12),
    radius: int = _PILL,
) -> None:
    if name != "Button":
        theme.variation(name, "Button")
    edge = (mix(SAND, WHITE, 0.3) if fill == WHITE else WHITE, 2)
    hover = mix(fill, YELLOW, 0.35) if fill == WHITE else mix(fill, WHITE, 0.2)
    down = _box(pressed or mix(fill, PLUM, 0.12), radius, padding, border=edge, shadow=1)
    theme.styles(
        name,
        normal=_box(fill, radius, padding, border=edge, shadow=4),
        hover=_box(hover, radius, padding, border=edge, shadow=6),
        pressed=down,
        hover_pressed=down,
        disabled=_box(mix(SAND, WHITE, 0.4), radius, padding),
        focus=_focus_ring(radius),
    )
    _button_ink(theme, name, ink)


def _buttons(theme: ThemeFile) -> None:
    _button(theme, "Button", WHITE)
    theme.items("Button", "constants", h_separation=6, icon_max_width=20)
    _button(theme, "PinkButton", PINK)
    _button(theme, "YellowButton", YELLOW)
    _button(theme, "MintButton", MINT)
    _button(theme, "DarkButton", PLUM, ink=WHITE)
    _button(theme, "TabButton", WHITE, pressed=PINK)
    _button(theme, "IconButton", WHITE, padding=(10, 10))
    theme.items("IconButton", "constants", icon_max_width=24)
    _button(theme, "ToyButton", WHITE, padding=(10, 8), radius=20)
    for name, fill in (("PinkToy", PINK), ("YellowToy", YELLOW), ("MintToy", MINT)):
        _button(theme, name, fill, padding=(10, 8), radius=20)
    _button(theme, "NewsButton", MINT, padding=(8, 6), radius=18)
    theme.items("NewsButton", "constants", icon_max_width=64)
    for name in ("ToyButton", "NewsButton"):  # Their icons are pictures, which take no ink.
        for state in ("normal", "hover", "pressed", "hover_pressed", "focus"):
            theme.set(f"{name}/colors/icon_{state}_color", color(WHITE))
    _button(theme, "ChapterTab", WHITE, pressed="ee4f7c", padding=(2, 2), radius=14)
    for name, fill in (("Tile", WHITE), ("DoneTile", YELLOW), ("NextTile", PINK)):
        _button(theme, name, fill, padding=(2, 2), radius=14)


def _panels(theme: ThemeFile) -> None:
    theme.styles("PanelContainer", panel=_box(CREAM, 20, (12, 12), shadow=8))
    panels = {
        "WhiteBar": _box(WHITE, 22, (10, 8), shadow=10),
        "DarkPill": _box(PLUM, alpha=0.86, shadow=4),
        "Card": _box(WHITE, 18, (10, 10), border=(SAND, 2), shadow=3),
        "Sheet": _box(CREAM, 26, (10, 10), border=(WHITE, 4), shadow=18),
        "ToastBox": _box("fff5c9", 18, (18, 10), border=(GOLD, 3), shadow=8),
        "VictoryCard": _box(WHITE, 26, (20, 16), border=(INK, 4), shadow=18),
    }
    for name, box in panels.items():
        theme.variation(name, "PanelContainer")
        theme.styles(name, panel=box)
    theme.variation("Dot", "Panel")
    theme.styles("Dot", panel=_box("ee4f7c", border=(WHITE, 2)))
    theme.styles("TooltipPanel", panel=_box(PLUM, 10, (10, 6)))
    theme.items("TooltipLabel", "colors", font_color=color(WHITE))
    theme.items("BoxContainer", "constants", separation=8)
    for name in ("HBoxContainer", "VBoxContainer"):
        theme.items(name, "constants", separation=8)
    for name in ("GridContainer", "HFlowContainer"):
        theme.items(name, "constants", h_separation=8, v_separation=8)


def _labels(theme: ThemeFile) -> None:
    theme.items("Label", "colors", font_color=color(INK))
    labels = {
        "LogoLabel": (38, INK),
        "TitleLabel": (26, INK),
        "HeadingLabel": (20, INK),
        "SmallLabel": (14, SOFT_INK),
        "TagLabel": (16, INK),
        "LightLabel": (16, WHITE),
        "PillLabel": (18, INK),
        "DarkPillLabel": (16, WHITE),
    }
    for name, (size, ink) in labels.items():
        theme.variation(name, "Label")
        theme.items(name, "font_sizes", font_size=size)
        theme.items(name, "colors", font_color=color(ink))
    theme.items("LogoLabel", "colors", font_outline_color=color(CREAM))
    theme.items("LogoLabel", "constants", outline_size=14)
    theme.items("TagLabel", "colors", font_outline_color=color(WHITE))
    theme.items("TagLabel", "constants", outline_size=6)
    theme.styles("PillLabel", normal=_box(CREAM, border=(SAND, 2)))
    theme.styles("DarkPillLabel", normal=_box(PLUM, 22, alpha=0.86, shadow=4))


def _maker(theme: ThemeFile) -> None:
    theme.variation("Tray", "PanelContainer")
    theme.styles("Tray", panel=_box(WHITE, 18, (4, 4), shadow=6))
    theme.variation("ToolButton", "Button")
    flat, lit, down = (_box(fill, 14, (0, 3)) for fill in (WHITE, YELLOW, PINK))
    theme.styles("ToolButton", normal=flat, disabled=flat, hover=lit, pressed=down)
    theme.styles(
        "ToolButton", hover_pressed=down, focus=_focus_ring(11) | sides("expand_margin", 0, 0)
    )
    theme.items("ToolButton", "constants", icon_max_width=22)
    theme.items("ToolButton", "font_sizes", font_size=12)
    for name, side in (("Chip", 10), ("WordChip", 14)):
        theme.variation(name, "Button")
        plain = _box(WHITE, padding=(side, 8), border=(SAND, 2))
        lit = _box(YELLOW, padding=(side, 8), border=(WHITE, 2))
        down = _box(PINK, padding=(side, 8), border=(PLUM, 2))
        theme.styles(name, normal=plain, hover=lit, pressed=down, hover_pressed=down)
        theme.styles(name, focus=_focus_ring(_PILL) | sides("expand_margin", 0, 0))
        theme.items(name, "constants", icon_max_width=24)
    for name, fill in (("AdviceLabel", PLUM), ("RefusalLabel", "a3162e")):
        theme.variation(name, "Label")
        theme.styles(name, normal=_box(fill, 14, (10, 3), alpha=0.92))
        theme.items(name, "font_sizes", font_size=13)
        theme.items(name, "colors", font_color=color(WHITE))
        theme.items(name, "constants", line_spacing=-2)


def _fields(theme: ThemeFile) -> None:
    def icon(name: str) -> str:
        return theme.external("Texture2D", f"assets/icons/{name}.svg")

    clear = _box(WHITE, padding=(0, 7), alpha=0.0)
    theme.styles("CheckButton", normal=clear, hover=clear, pressed=clear, hover_pressed=clear)
    theme.styles("CheckButton", disabled=clear, focus=_focus_ring(14))
    theme.items("CheckButton", "icons", checked=icon("switch_on"), unchecked=icon("switch_off"))
    theme.items("CheckButton", "constants", icon_max_width=0)
    _button_ink(theme, "CheckButton", INK)

    theme.styles(
        "HSlider",
        slider=_box(mix(SAND, PLUM, 0.1), padding=(5, 5)),
        grabber_area=_box(mix(PINK, PLUM, 0.1), padding=(5, 5)),
        grabber_area_highlight=_box(FOCUS, padding=(5, 5)),
    )
    theme.items("HSlider", "icons", grabber=icon("grabber"), grabber_highlight=icon("grabber"))

    theme.styles("LineEdit", normal=_box(WHITE, 14, border=(SOFT_INK, 2)), focus=_focus_ring(14))
    theme.items("LineEdit", "colors", font_color=color(INK), caret_color=color(INK))
    theme.items("LineEdit", "colors", font_placeholder_color=color(SOFT_INK))
    theme.items("LineEdit", "colors", selection_color=color(PINK), font_selected_color=color(INK))
    theme.items("LineEdit", "font_sizes", font_size=22)

    track, thumb = _box(SAND, padding=(3, 3)), _box(mix(PINK, PLUM, 0.25), padding=(3, 3))
    for name in ("VScrollBar", "HScrollBar"):
        theme.styles(name, scroll=track, scroll_focus=track)
        theme.styles(name, grabber=thumb, grabber_highlight=thumb, grabber_pressed=thumb)


def write(path: Path) -> None:
    theme = ThemeFile()
    latin, *others = (
        theme.external("FontFile", f"assets/fonts/{name}.ttf")
        for name in ("Fredoka", "NotoColorEmoji", "NotoSansSC", "NotoSansSymbols2")
    )
    font = {"base_font": latin, "fallbacks": f"Array[Font]([{', '.join(others)}])"}
    font["spacing_space"] = "1"  # Fredoka's own space is so thin that words run together.
    theme.set("default_font", theme.internal("FontVariation", "font", font))
    theme.set("default_font_size", 16)
    for part in (_buttons, _panels, _labels, _maker, _fields):
        part(theme)
    path.write_text(theme.text(), "utf-8")
