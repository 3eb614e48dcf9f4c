"""Flat pictures of bolts, on one sheet so that any number of them takes one draw call."""

from scripts.rules.unbolt.parts import Color
from scripts.unbolt.token_sheet import CELL, COLUMNS, ROWS, Mark, Style, frame_of
from tools.assets.kit import PALETTE
from tools.assets.kit.mesh import Floats
from tools.assets.ui.colors import GOLD, INK, WHITE, mix
from tools.assets.unbolt.hardware import STRAP
from tools.assets.unbolt.symbols import HEAD, SYMBOLS, symbol_color

_WEIGHT = "M-30-40h60q8 0 10 8l17 72q2 10-9 10h-96q-11 0-9-10l17-72q2-8 10-8z"
_KEY = "M-4-12h60v44h-16v-20h-8v14h-16v-14h-20a29 29 0 1 1 0-24z"
_TWO = "M-16-10c2-18 34-16 31 3c-2 12-20 24-31 37h34"
_PEN = f'stroke="#{INK}" stroke-width="14" stroke-linecap="round"'
_HANDLED = "M-20-34a20 22 0 0 1 40 0h10l28 88h-116l28-88z"
_DASHES = f'stroke="#{WHITE}" stroke-width="6" stroke-dasharray="13 14.2" stroke-linecap="round"'


def _outline(points: Floats, size: float, paint: str) -> str:
    corners = " ".join(f"{x * size:.1f},{-y * size:.1f}" for x, y in points)
    return f'<polygon points="{corners}" {paint}/>'


def _head(color: Color, size: float) -> str:
    edge = f'stroke="#{mix(PALETTE[color][1:], INK, 0.5)}" stroke-width="{size / 9:.1f}"'
    head = _outline(HEAD, size, f'fill="{PALETTE[color]}" {edge}')
    return head + _outline(SYMBOLS[color], size * 0.55, f'fill="{PALETTE[symbol_color(color)]}"')


def _ring(color: str, edge: str) -> str:
    circle = '<circle r="55" fill="none" stroke="#{}" stroke-width="{}"/>'
    return circle.format(edge, 13) + circle.format(color, 6.5)


def _pictures() -> dict[int, str]:
    shade = f'fill="#{INK}" fill-opacity="0.85" {_DASHES}'
    brass = f'fill="{PALETTE["brass"]}" stroke="#{INK}" stroke-width="8"'
    pictures = {
        Mark.NEXT.value: f'<circle r="58" fill="#ffe9a0" stroke="#{GOLD}" stroke-width="10"/>',
        Mark.SLOT.value: '<circle r="60" fill="#7b88a1"/><circle r="50" fill="#dde4ee"/>'
        '<circle r="39" fill="#b3bfd1"/><circle cy="4" r="35" fill="#c9d2e0"/>',
        Mark.BADGE.value: f'<circle r="56" fill="#{WHITE}" stroke="#{INK}" stroke-width="10"/>',
        Mark.PADLOCK.value: f'<path d="M-26-4v-22a26 26 0 0 1 52 0v22" fill="none" {_PEN}/>'
        f'<rect x="-46" y="-10" width="92" height="66" rx="16" {brass}/>'
        f'<path d="M0 12v22" {_PEN}/>',
        Mark.KEY.value: f'<path d="{_KEY}" {brass}/><circle cx="-30" r="4" {_PEN}/>',
        Mark.DOUBLE.value: f'<path d="{_WEIGHT}" fill="#{INK}" stroke="#{WHITE}" stroke-width="8"/>'
        f'<path d="{_TWO}" fill="none" {_PEN.replace(INK, WHITE)}/>',
        Mark.HELD.value: _ring(INK, WHITE),
        Mark.HOLDER.value: _ring(WHITE, INK),
        Mark.SLEEVE.value: f'<circle r="54" fill="{STRAP}"/>',
        Mark.EMPTY.value: f'<circle r="34.6" {shade}/>',
    }
    for color in Color:
        pictures[frame_of(color, Style.PLAIN)] = _head(color, 54)
        pictures[frame_of(color, Style.HIDDEN)] = f'<circle r="52" {shade}/>' + _head(color, 36)
        plate = f'<rect x="-50" y="-50" width="100" height="100" rx="10" {shade}/>'
        pictures[frame_of(color, Style.COVERED)] = plate + _head(color, 36)
        pictures[frame_of(color, Style.HEAVY)] = f'<path d="{_HANDLED}" {shade}/>' + (
            f'<g transform="translate(0 13)">{_head(color, 32)}</g>'
        )
    return pictures


def sheet() -> str:
    cells = "".join(
        f'<g transform="translate({(frame % COLUMNS + 0.5) * CELL} '
        f'{(frame // COLUMNS + 0.5) * CELL})">{picture}</g>\n'
        for frame, picture in sorted(_pictures().items())
    )
    size = f'width="{COLUMNS * CELL}" height="{ROWS * CELL}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} stroke-linejoin="round">\n{cells}</svg>\n'
    )
