"""The SVG icons. Line icons are white, so that the theme can tint them."""

import math
from pathlib import Path

from tools.assets.ui import maker_icons
from tools.assets.ui.colors import CREAM, GOLD, INK, MINT, PINK, PLUM, SAND, SOFT_INK, YELLOW

_SOLID = ' fill="#fff"'


def _path(outline: str, extra: str = "") -> str:
    return f'<path d="{outline}"{extra}/>'


def _ring(radii: list[float], count: int) -> str:
    """A closed outline round the icon's centre, whose corners take the radii in turn."""
    points = []
    for index in range(count):
        radius, angle = radii[index % len(radii)], math.tau * index / count
        points.append(f"{12 + radius * math.sin(angle):.2f} {12 - radius * math.cos(angle):.2f}")
    return "M" + "L".join(points) + "Z"


_STAR = _ring([9.6, 5.0], 10)
_LOCK_BODY = '<rect x="5.5" y="11.5" width="13" height="8.5" rx="2" fill="#fff"/>'
# A cat's head, with holes for its eyes, above the vacuum's disc.
_RIDER = '<rect x="7.5" y="12.4" width="15" height="4.4" rx="2.2"/>' + _path(
    "M10.2 1.2l3 2.3h3.6l3-2.3l.5 6c0 3-2.3 4.3-5.3 4.3s-5.3-1.3-5.3-4.3z"
    "M11.9 7.2a1 1.2 0 1 0 2 0a1 1.2 0 1 0 -2 0M16.1 7.2a1 1.2 0 1 0 2 0a1 1.2 0 1 0 -2 0",
    ' fill-rule="evenodd"',
)
_LINE_ICONS = {
    "undo": _path("M9 4.5L4.5 9L9 13.5M5 9h9a5.3 5.3 0 0 1 0 10.6h-4"),
    "redo": _path("M15 4.5L19.5 9L15 13.5M19 9h-9a5.3 5.3 0 0 0 0 10.6h4"),
    "restart": _path("M19.3 14.5a7.7 7.7 0 1 1 -0.6 -6M19.6 3.8v5.2h-5.2"),
    "hint": _path("M9.3 16.5c0-3-3.3-3.4-3.3-7.5a6 6 0 0 1 12 0c0 4.1-3.3 4.5-3.3 7.5zM10 21h4"),
    "pause": _path("M7.2 5.5h1.8v13h-1.8zM15 5.5h1.8v13h-1.8z", _SOLID),
    "close": _path("M6.5 6.5l11 11M17.5 6.5l-11 11"),
    "home": _path("M4.5 11L12 4l7.5 7v9h-4.7v-5.5h-5.6v5.5h-4.7z"),
    "settings": '<circle cx="12" cy="12" r="5.6" stroke-width="4.2"/>'
    + "".join(
        _path("M12 3.4v2", f' stroke-width="4" transform="rotate({angle} 12 12)"')
        for angle in range(0, 360, 60)
    ),
    "lock": _LOCK_BODY + _path("M8.2 11V8a3.8 3.8 0 0 1 7.6 0v3"),
    "left": _path("M14.5 5.5L8 12l6.5 6.5"),
    "right": _path("M9.5 5.5L16 12l-6.5 6.5"),
    "up": _path("M5.5 15L12 8.5l6.5 6.5"),
    "play": _path("M8 5.5L18.5 12L8 18.5z", _SOLID),
    "check": _path("M5 12.8l4.6 4.6L19 7.5"),
    "star": _path(_STAR, _SOLID),
    "calendar": '<rect x="4" y="5.5" width="16" height="14.5" rx="3"/>'
    + _path("M8.5 3v3M15.5 3v3M4.5 10.3h15M9 15.2h0.1"),
    "map": _path("M3.5 6.5L9 4.5l6 2.5l5.5-2v12.5L15 19.5L9 17l-5.5 2zM9 5v12M15 7v12"),
    "share": _path("M12 14.5V4M8 7.5L12 3.5l4 4M5 13v4.5a3 3 0 0 0 3 3h8a3 3 0 0 0 3-3V13"),
    "copy": '<rect x="9" y="9" width="11" height="11" rx="2.5"/>'
    + _path("M4 14V7a3 3 0 0 1 3-3h7"),
    "paste": '<rect x="5" y="5.5" width="14" height="15" rx="3"/>'
    + _path("M9.5 3.8h5v3h-5z", _SOLID)
    + _path("M9.3 12h5.4M9.3 16h3", ' stroke-width="2"'),
    "folder": _path("M3.5 17.5v-12h5.5l2.5 3h9v9a2 2 0 0 1 -2 2h-13a2 2 0 0 1 -2-2z"),
    "pencil": _path("M4.5 19.5l1-4.7L15.5 4.8a2.6 2.6 0 0 1 3.7 3.7L9.2 18.5zM13.8 7l3.2 3.2"),
    "bin": _path("M4.5 7h15M9.5 6.5v-3h5v3M6.5 7.5l1 13h9l1-13"),
    "letter": '<rect x="3" y="5.5" width="18" height="13.5" rx="2.5"/>' + _path("M4 7.5l8 6l8-6"),
    "shop": _path("M5.5 8.5h13l1 11.5h-15zM9 11.5V6.5a3 3 0 0 1 6 0v5"),
    "hop": _path("M2.2 21c.5-4 2-7 4.3-9", ' stroke-width="2"')
    + f'<g transform="rotate(-16 15 9)" stroke="none" fill="#fff">{_RIDER}</g>'
    + _path("M11.5 21.3h8", ' stroke-width="2"'),
    "jobs": '<rect x="4.5" y="4.5" width="15" height="17" rx="3" stroke-width="2.2"/>'
    + _path("M9.5 3h5v2.5h-5z", _SOLID)
    + _path("M8.5 14l2.6 2.6l4.6-5.2", ' stroke-width="2.2"'),
    "wrench": _path("M5 19l7.5-7.5", ' stroke-width="4.4"')
    + _path("M16 4a4.3 4.3 0 1 0 4 4", ' stroke-width="3.6"'),
    "album": _path(
        "M5 18.5V6a2.5 2.5 0 0 1 2.5-2.5H19V16H7.5a2.5 2.5 0 0 0 0 5H19", ' stroke-width="2.2"'
    )
    + _path(
        "M12 12.6l-2.5-2.5a1.6 1.6 0 0 1 2.5-2a1.6 1.6 0 0 1 2.5 2z", f'{_SOLID} stroke-width="1"'
    ),
    "photo": _path("M3.5 8h4l1.5-3h6l1.5 3h4v11.5h-17z", ' stroke-width="2.2"')
    + '<circle cx="12" cy="13.2" r="3" stroke-width="2.2"/>',
    "armchair": _path(
        "M6.5 10V8a3 3 0 0 1 3-3h5a3 3 0 0 1 3 3v2M6 18v2M18 18v2", ' stroke-width="2.2"'
    )
    + _path("M3.5 11.5h3v3h11v-3h3v6h-17z", _SOLID),
    "endless": _path("M12 12c-3-6-9-4.5-9 0s6 6 9 0s9-4.5 9 0s-6 6-9 0z"),
}


def _paw(color: str) -> str:
    toes = ((7.6, 10.8), (10.3, 8.2), (13.7, 8.2), (16.4, 10.8))
    pad = "M12 11.3c2 0 4.6 3.6 3 5c-1 .8-2 .1-3 .1s-2 .7-3-.1c-1.6-1.4 1-5 3-5z"
    circles = "".join(f'<circle cx="{x}" cy="{y}" r="1.45"/>' for x, y in toes)
    return f'<g fill="#{color}">{circles}{_path(pad)}</g>'


def _badge(fill: str, edge: str) -> str:
    return _path(_STAR, f' fill="#{fill}" stroke="#{edge}" stroke-width="1.5"')


def _switch(track: str, knob_x: int, mark: str) -> str:
    return (
        f'<rect x="1" y="1" width="50" height="28" rx="14" fill="#{track}" stroke="#{SOFT_INK}" '
        f'stroke-width="2"/><circle cx="{knob_x}" cy="15" r="10" fill="#{PLUM}"/>'
        + _path(mark, f' stroke="#{CREAM}" stroke-width="2.4"')
    )


_COLORED_ICONS = {
    "coin": f'<circle cx="12" cy="12" r="11.5" fill="#{GOLD}"/>'
    f'<circle cx="12" cy="12" r="9" fill="#{YELLOW}"/>{_paw("d9951a")}',
    "rosette": _path("M7.5 14l-2 8.5l3.6-1.6l2 2l1-7l1 7l2-2l3.6 1.6l-2-8.5z", f' fill="#{PINK}"')
    + '<g transform="translate(1.7 -0.6) scale(0.86)">'
    + _path(_ring([10.6, 9.0], 24), ' fill="#2fa874" stroke="#2fa874" stroke-width="1.4"')
    + f'<circle cx="12" cy="12" r="7.6" fill="#{MINT}"/>{_paw("1f7a54")}</g>',
    "star_won": _badge("ffd04a", "c98410"),
    "star_open": _badge(CREAM, "b9a2b4"),
    "grabber": f'<circle cx="12" cy="12" r="10.5" fill="#fff" stroke="#{PLUM}" stroke-width="3"/>',
}
_SWITCHES = {
    "switch_on": _switch(MINT, 37, "M32.5 15.5l3 3l6-6.5"),
    "switch_off": _switch(SAND, 15, "M11 15h8"),
}
_CAT = (
    '<g stroke-linejoin="round"><path d="M30 58L28 22l28 16zM98 58l2-36l-28 16z" fill="#f7b26b" '
    'stroke="#f7b26b" stroke-width="10"/>'
    f'<path d="M33 44l-1-16l14 9zM95 44l1-16l-14 9z" fill="#{PINK}"/></g>'
    '<ellipse cx="64" cy="72" rx="45" ry="38" fill="#f7b26b"/>'
    '<path d="M64 37v13M53 39l2 9M75 39l-2 9" stroke="#dd8543" stroke-width="5"/>'
    f'<ellipse cx="64" cy="88" rx="21" ry="16" fill="#{CREAM}"/>'
    f'<g fill="#{INK}"><ellipse cx="45" cy="69" rx="6.5" ry="8"/>'
    '<ellipse cx="83" cy="69" rx="6.5" ry="8"/></g>'
    '<g fill="#fff"><circle cx="47" cy="66" r="2.5"/><circle cx="85" cy="66" r="2.5"/></g>'
    f'<path d="{_ring([5.5], 6)}" transform="translate(52 68)" fill="#f0709a"/>'
    '<path d="M64 86c-1 7-9 7-11 3M64 86c1 7 9 7 11 3'
    'M33 81l-20-3M34 89l-18 5M95 81l20-3M94 89l18 5"'
    f' stroke="#{INK}" stroke-width="2.6"/>'
)
# A roller and its stripe, in greys, so that the paint's own colour can tint them.
_PAINT = (
    '<rect x="9" y="5" width="40" height="30" rx="7" fill="#fff" stroke="#ccc"/>'
    + _path("M52 30h5v13H30v5", ' stroke="#777" stroke-width="3"')
    + _path("M30 50v9", ' stroke="#555" stroke-width="7"')
    + '<rect x="6" y="23" width="46" height="14" rx="6" fill="#ddd" stroke="#999"/>'
)
_BACKDROP = f'<rect width="128" height="128" rx="{{corner}}" fill="#{MINT}"/>'
# DPITexture is drawn again at the interface's scale, so icons stay sharp in any window.
_SHARP_IMPORT = '[remap]\n\nimporter="svg"\ntype="DPITexture"\n'


def _svg(body: str, box: tuple[int, int] = (24, 24), size: int | None = None) -> str:
    width, height = (size, size) if size else box
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {box[0]} {box[1]}" fill="none" stroke-linecap="round" '
        f'stroke-linejoin="round">{body}</svg>\n'
    )


def _write_sharp(folder: Path, name: str, text: str) -> None:
    (folder / f"{name}.svg").write_text(text, "utf-8")
    if not (settings := folder / f"{name}.svg.import").exists():
        settings.write_text(_SHARP_IMPORT, "utf-8")


def write_line_icons(folder: Path, bodies: dict[str, str]) -> None:
    for name, body in bodies.items():
        _write_sharp(folder, name, _svg(f'<g stroke="#fff" stroke-width="2.6">{body}</g>'))


def write(folder: Path) -> None:
    write_line_icons(folder, _LINE_ICONS | maker_icons.ICONS)
    interface = {name: _svg(body) for name, body in _COLORED_ICONS.items()}
    interface |= {name: _svg(body, (52, 30)) for name, body in _SWITCHES.items()}
    interface |= {f"{n}_big": _svg(_COLORED_ICONS[n], size=64) for n in ("star_won", "star_open")}
    interface["paint"] = _svg(_PAINT, (64, 64))
    interface["cat"] = _svg(_CAT, (128, 128), 96)
    for name, text in interface.items():
        _write_sharp(folder, name, text)

    inset = f'<g transform="translate(28 28) scale(0.5625)">{_CAT}</g>'
    launcher = {
        "app": _svg(_BACKDROP.format(corner=28) + _CAT, (128, 128), 256),
        "app_foreground": _svg(inset, (128, 128), 432),
        "app_background": _svg(_BACKDROP.format(corner=0), (128, 128), 432),
    }
    for name, text in launcher.items():
        (folder / f"{name}.svg").write_text(text, "utf-8")
