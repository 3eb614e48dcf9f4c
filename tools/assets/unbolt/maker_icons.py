"""The pictures on the tools of Unbolt's level maker, and that of an empty seat."""

from pathlib import Path

from scripts.rules.unbolt.maker.tools import RADII
from tools.assets.kit import polygon, star
from tools.assets.kit.mesh import Floats
from tools.assets.ui.colors import INK
from tools.assets.ui.icons import write_line_icons
from tools.assets.unbolt.symbols import HEAD

_SOLID = 'fill="#fff" stroke="none"'
_THIN = 'stroke-width="2.2"'
_SEAT = (
    '<svg xmlns="http://www.w3.org/2000/svg" width="128" height="128" stroke-linecap="round">'
    f'<circle cx="64" cy="64" r="54" fill="#{INK}" fill-opacity="0.55" stroke="#fff" '
    'stroke-width="8" stroke-dasharray="15 18.9"/>'
    '<path d="M64 42v44M42 64h44" stroke="#fff" stroke-width="11"/></svg>\n'
)


def _outline(points: Floats, size: float, paint: str = _THIN) -> str:
    corners = " ".join(f"{12 + x * size:.2f},{12 - y * size:.2f}" for x, y in points)
    return f'<polygon points="{corners}" {paint}/>'


def _bar(width: float, y: float, height: float) -> str:
    place = f'x="{12 - width / 2:.1f}" y="{y}" width="{width:.1f}" height="{height}"'
    return f'<rect {place} rx="2" {_SOLID}/>'


def _icons() -> dict[str, str]:
    petals = "M12 6a3.7 3.7 0 1 1 5.7 4.1a3.7 3.7 0 1 1 -2.2 6.8"
    petals += "a3.7 3.7 0 1 1 -7 0a3.7 3.7 0 1 1 -2.2 -6.8A3.7 3.7 0 1 1 12 6z"
    icons = {
        "bolt": _outline(HEAD, 9.5) + f'<circle cx="12" cy="12" r="3" {_SOLID}/>',
        "strap": f'<circle cx="6" cy="17.5" r="3.4" {_THIN}/><path d="M9 14.8l4-3.8"/>'
        f'<circle cx="16.5" cy="7.8" r="5.6" {_SOLID}/>',
        "sleeve": f'<path d="M3 4h18M7 5v10a5 5 0 0 0 10 0V5" {_THIN}/>'
        '<path d="M10.2 10.4a1.9 1.9 0 1 1 1.8 2.6M12 16.2v.1" stroke-width="1.7"/>',
        "padlock": f'<rect x="4.5" y="10.5" width="15" height="11" rx="3" {_SOLID}/>'
        '<path d="M8.2 11V7.5a3.8 3.8 0 0 1 7.6 0V11"/>',
        "key": '<circle cx="7" cy="12" r="4"/><path d="M11 12h10v4M16.5 12v3"/>',
        "weight": f'<circle cx="12" cy="6" r="2.8" {_THIN}/>'
        '<path d="M7.5 10.5h9l3 9.5h-15z" fill="#fff"/>',
        "plates": _bar(10, 3.5, 4.6) + _bar(15, 9.7, 4.6) + _bar(20, 15.9, 4.6),
        "figure": f'<rect x="4.5" y="8" width="15" height="12.5" rx="3.5" {_THIN}/>'
        '<path d="M12 7.5V4M9 13v.6M15 13v.6M1.8 13v3M22.2 13v3"/>'
        '<path d="M10 17h4" stroke-width="1.6"/>',
        "order": f'<path d="M4 4l5 3.2h6L20 4v10c0 4.5-3.5 6.5-8 6.5S4 18.5 4 14z" {_THIN}/>'
        '<path d="M9 13v.6M15 13v.6"/>',
        "topper": '<path d="M4.5 18l-1-10l5 4L12 5l3.5 7l5-4l-1 10z" fill="#fff"/>',
        "more": '<path d="M12 6v12M6 12h12"/>',
        "fewer": '<path d="M6 12h12"/>',
        "flower": f'<path d="{petals}" {_THIN}/>',
        "gear": _outline(star(9, 1.0, 0.72), 10),
        "round": f'<circle cx="12" cy="12" r="9" {_THIN}/>',
        "square": f'<rect x="4" y="4" width="16" height="16" rx="2" {_THIN}/>',
    }
    for name, sides in (("pentagon", 5), ("hexagon", 6), ("octagon", 8)):
        icons[name] = _outline(polygon(sides, 1.0, 90 + 22.5 * (sides == 8)), 9.8)
    for name, radius in RADII.items():
        icons[name] = '<path d="M12 4v16" stroke-width="1.6"/>' + _bar(27 * radius - 11, 8.5, 7)
    return {f"unbolt_{name}": body for name, body in icons.items()}


def write(assets: Path) -> None:
    write_line_icons(assets / "icons", _icons())
    (assets / "textures" / "unbolt" / "seat.svg").write_text(_SEAT, "utf-8")
