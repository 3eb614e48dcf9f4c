"""The bodies of the level maker's line icons."""

_THIN = ' stroke-width="2"'
_DOT = '<circle cx="{}" cy="{}" r="{}" fill="#fff" stroke="none"/>'


def _line(outline: str, extra: str = _THIN) -> str:
    return f'<path d="{outline}"{extra}/>'


def _dots(*places: tuple[float, float], radius: float = 1.4) -> str:
    return "".join(_DOT.format(x, y, radius) for x, y in places)


ICONS = {
    "maker": _line("M4 20l1-4.6L15.6 4.8a2.5 2.5 0 0 1 3.6 3.6L8.6 19zM13.6 7l3.4 3.4M14 20h6.5"),
    "menu": _line("M5 6.5h14M5 12h14M5 17.5h14", ""),
    "more": _dots((5, 12), (12, 12), (19, 12), radius=2.2),
    "unsure": _line("M8 8.5a4 4 0 1 1 6 3.5c-1.4 .9-2 1.6-2 3M12 19.6v.1", ""),
    "wand": _line("M4.5 19.5L14 10", ' stroke-width="3"')
    + _line("M17 3v3M21 7h-2.5M20 12l-1.3-1.3M12 4l1.3 1.3"),
    "eye": _line("M2.5 12c4.5-8.5 14.5-8.5 19 0c-4.5 8.5-14.5 8.5-19 0z")
    + _dots((12, 12), radius=3),
    "stop": _line("M7 7h10v10h-10z", ' fill="#fff"'),
    "tool_mirror": _line("M12 3v2.5M12 10.5v3M12 18.5v2.5M8.5 7v10h-6z")
    + _line("M15.5 7v10h6z", f'{_THIN} fill="#fff"'),
    "tool_plank": '<g transform="rotate(-35 12 12)">'
    f'<rect x="1.5" y="8" width="21" height="8" rx="2.4"{_THIN}/>{_dots((6, 12), (18, 12))}</g>',
    "tool_ell": _line("M3.5 3.5h8v9h9v8h-17z") + _dots((7.5, 7.5), (16.5, 16.5)),
    "tool_panel": f'<rect x="3.5" y="3.5" width="17" height="17" rx="2.4"{_THIN}/>'
    + _dots((8, 8), (16, 16)),
    "tool_screw": f'<circle cx="12" cy="12" r="8.5"{_THIN}/>' + _line("M12 8v8M8 12h8", ""),
    "tool_drill": f'<circle cx="12" cy="12" r="8.5"{_THIN}/>' + _dots((12, 12), radius=5),
    "tool_erase": _line("M8.5 20l-5-5L14 4.5l7 7L12.5 20zM8.5 10l7 7M8.5 20h12"),
    "tool_paint": _line("M4 4h13v5.5h-13zM17 6.5h3.5v6.5h-9.5v3")
    + _line("M11 17v3.5", ' stroke-width="3.6"'),
    "tool_layers": _line("M12 3.5l9 4.5l-9 4.5l-9-4.5zM3 12.3l9 4.5l9-4.5M3 16.5l9 4.5l9-4.5"),
    "tool_pocket": _line("M4 3.5h16v5h-16z", f'{_THIN} fill="#fff"')
    + _line("M4 14h16v6.5h-16z", ' stroke-width="1.8" stroke-dasharray="2 3.6"'),
    "tool_marble": _dots((12, 7), radius=4.5) + _line("M4.5 13.5a7.5 7.5 0 0 0 15 0", ""),
    "tool_magnet": _line(
        "M4 20v-8.5a8 8 0 0 1 16 0v8.5h-5v-8.5a3 3 0 0 0 -6 0v8.5zM4 16h5M15 16h5"
    ),
    "tool_spring": _line("M6 3.5h12l-12 4.3l12 4.2l-12 4.2l12 4.3h-12"),
    "tool_board": f'<rect x="3" y="3" width="11" height="18" rx="2.4"{_THIN}/>'
    + _line("M19.5 5v14M17 7l2.5-2.8l2.5 2.8M17 17l2.5 2.8l2.5-2.8", ' stroke-width="1.8"')
    + _dots((8.5, 8), (8.5, 12), (8.5, 16), radius=1.2),
}
