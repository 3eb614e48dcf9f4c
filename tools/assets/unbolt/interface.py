"""The tools' icons and buttons, and the plates' paints, in the palette of the models."""

from pathlib import Path

from scripts.rules.unbolt.parts import Color
from tools.assets.kit import PALETTE
from tools.assets.kit.mesh import Floats
from tools.assets.ui.colors import CREAM, GOLD, INK, SAND, WHITE, YELLOW, mix
from tools.assets.ui.theme_file import ThemeFile, color, sides
from tools.assets.unbolt.hardware import KEEPER, STRAP
from tools.assets.unbolt.plates import PAINTS
from tools.assets.unbolt.symbols import HEAD, SYMBOLS

_CORNERS = "top_left", "top_right", "bottom_right", "bottom_left"


def _polygon(outline: Floats, size: float, fill: str, more: str = "") -> str:
    points = " ".join(f"{15 + x * size:.2f},{16 - y * size:.2f}" for x, y in outline)
    return f'<polygon points="{points}" fill="#{fill}"{more}/>'


def icon(tool: Color) -> str:
    """A bolt whose head bears the colour's symbol."""
    dark = mix(PALETTE[tool][1:], INK, 0.5)
    edge = f' stroke="#{dark}" stroke-width="1.5" stroke-linejoin="round"'
    threads = "".join(f"M{x} -4.5l-1.6 9" for x in (15.5, 19, 22.5))
    shank = (
        '<g transform="translate(15 16) rotate(40)">'
        f'<rect y="-4.5" width="25" height="9" rx="2" fill="#{WHITE}"{edge}/>'
        f'<path d="{threads}"{edge}/></g>'
    )
    head = _polygon(HEAD, 13.5, WHITE, edge) + _polygon(SYMBOLS[tool], 7, dark)
    size = 'width="38" height="38" viewBox="0 0 38 38"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{shank}{head}</svg>\n'


def _rounded(radius: int, **more: object) -> dict[str, object]:
    return {f"corner_radius_{corner}": radius for corner in _CORNERS} | more


def _tool_face(fill: str) -> dict[str, object]:
    lip = {"border_width_bottom": 4, "border_color": color(mix(fill, INK, 0.25))}
    return _rounded(13, bg_color=color(fill), **lip) | sides("content_margin", 4, 4)


def _bar(theme: ThemeFile) -> None:
    """Buttons with the icon over the word, so that four fit beside the counter on a phone."""

    def face(fill: str, lip: int = 3) -> dict[str, object]:
        edge = {"border_width_bottom": lip, "border_color": color(mix(fill, INK, 0.14))}
        return _rounded(13, bg_color=color(fill), **edge) | sides("content_margin", 4, 6)

    fill = mix(CREAM, SAND, 0.45)
    theme.variation("BarButton", "Button")
    theme.styles("BarButton", normal=face(fill), hover=face(YELLOW), pressed=face(SAND, 0))
    theme.styles("BarButton", hover_pressed=face(SAND, 0), disabled=face(CREAM, 0))
    theme.items("BarButton", "font_sizes", font_size=14)
    theme.items("BarButton", "constants", h_separation=0)
    theme.variation("Counter", "Label")
    pill = _rounded(30, bg_color=color(INK), corner_detail=12) | sides("content_margin", 8, 7)
    theme.styles("Counter", normal=pill)
    theme.items("Counter", "font_sizes", font_size=24)
    theme.items("Counter", "colors", font_color=color(WHITE))
    theme.variation("Tip", "Label")
    bubble = _rounded(20, bg_color=color(INK, 0.92), corner_detail=12)
    theme.styles("Tip", normal=bubble | sides("content_margin", 14, 12))
    theme.items("Tip", "colors", font_color=color(WHITE))
    theme.items("Tip", "constants", line_spacing=0)
    theme.variation("UnlockTag", "Label")
    theme.styles("UnlockTag", normal=_rounded(8, bg_color=color(INK)))
    theme.items("UnlockTag", "font_sizes", font_size=12)
    theme.items("UnlockTag", "colors", font_color=color(WHITE))


def write_theme(path: Path) -> None:
    theme = ThemeFile()
    _bar(theme)
    for tool in Color:
        name, fill = f"{tool.title()}Tool", PALETTE[tool][1:]
        theme.variation(name, "Button")
        theme.styles(name, normal=_tool_face(fill), hover=_tool_face(mix(fill, WHITE, 0.2)))
        down = _tool_face(fill) | sides("border_width", 3, 3) | {"border_color": color(INK)}
        theme.styles(name, pressed=down, hover_pressed=down)
        picture = theme.external("Texture2D", f"assets/textures/unbolt/tool_{tool}.svg")
        theme.items(name, "icons", picture=picture)
        theme.set(f"Bolt/colors/{tool}", color(fill))
    glow = _rounded(17, draw_center="false", border_color=color(GOLD))
    glow |= {"shadow_color": color(PALETTE["yellow"][1:], 0.75), "shadow_size": 7}
    theme.variation("ToolGlow", "Panel")
    theme.styles(
        "ToolGlow", panel=glow | sides("border_width", 4, 4) | sides("expand_margin", 4, 4)
    )
    for paint, channels in PAINTS.items():
        theme.set(f"Plate/colors/{paint}", color(bytes(round(c * 255) for c in channels).hex()))
    theme.items("Strap", "colors", steel=color(STRAP[1:]), keeper=color(KEEPER[1:]))
    path.write_text(theme.text(), "utf-8")
