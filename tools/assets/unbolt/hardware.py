"""Bolts and what holds them back. Each faces +Z, with its origin on the face of the bolt's cap."""

import numpy as np

from scripts.rules.unbolt.parts import Color
from scripts.unbolt import measures
from tools.assets import kit
from tools.assets.kit import Mesh, Node
from tools.assets.kit.mesh import Floats
from tools.assets.kit.palette import Rgb
from tools.assets.unbolt.symbols import HEAD, SYMBOLS, symbol_color

STRAP = "#a3b2cc"
KEEPER = "#515d82"


def thread(radius: float, length: float, pitch: float, color: str, segments: int = 12) -> Mesh:
    """A rod from y = 0 upward, with a real helix, so that it seems to crawl as it spins."""
    around = kit.circle(1, segments)
    climb = np.arange(segments) / segments * pitch
    rings = []
    for turn in range(round(length / pitch)):
        for along, swell in ((0, 0.76), (0.5, 1)):
            rings.append((around * radius * swell, (turn + along) * pitch + climb))
    # Each turn runs on into the next, so the skin is one long strip and not a stack of rings.
    root, crest = (
        np.concatenate([np.column_stack([xz[:, 0], y, -xz[:, 1]]) for xz, y in rings[part::2]])
        for part in (0, 1)
    )
    faces = [_strip(root, crest), _strip(crest[:-segments], root[segments:])]
    helix = Mesh.of(np.concatenate(faces), color, crease=40)
    core = kit.cylinder(radius * 0.76, length + pitch, color, 0, segments)
    groove = kit.mix(color, "ink", 0.35)
    rod = helix + core.move(y=(length + pitch) / 2)
    return rod.shade(groove, lambda x, y, z: (radius - np.hypot(x, z)) / (radius * 0.3))


def _strip(lower: Floats, upper: Floats) -> Floats:
    quads = np.stack([lower[:-1], lower[1:], upper[1:], upper[:-1]], axis=1)
    return np.asarray(quads[:, [0, 1, 2, 0, 2, 3]].reshape(-1, 3, 3))


def _upright(mesh: Mesh, z: float) -> Mesh:
    return mesh.rotate(x=90).move(z=z)


def _bolt(color: str, length: float = 0.7) -> Mesh:
    depth = measures.CAP_DEPTH
    cap = _upright(kit.prism(HEAD * measures.CAP_RADIUS, depth, color, 0.035), -depth / 2)
    cap = cap.shade(kit.mix(color, "ink", 0.3), lambda x, y, z: -z / depth * 0.7 - 0.15)
    return cap + _upright(thread(0.115, length - 0.175, 0.075, color, 10), -length)


def bolt(color: Color, length: float = 0.7) -> Mesh:
    symbol = kit.prism(SYMBOLS[color] * 0.112, 0.04, symbol_color(color), 0.008, steps=1)
    return (_bolt(color, length) + _upright(symbol, 0)).finish("satin")


def boss() -> Mesh:
    """The flat seat of a bolt, with its threaded hole. It is tinted with its plate."""
    face = measures.BOSS_REACH - measures.BOLT_REACH
    block = kit.prism(kit.rectangle(0.46, 0.42, 0.13, 3), 0.4, "#f7f7f7", 0.04)
    collar = kit.lathe([(0.16, 0), (0.15, 0.018), (0.125, 0.018), (0.11, 0.003)], "#c4bcc0", 14)
    hole = kit.lathe([(0.115, 0.003), (0, 0.003)], "#5d5060", 14)
    return _upright(block.move(y=-0.2) + collar + hole, face)


def _washer(outline: Floats, hole: float, depth: float, color: str | Rgb, z: float) -> Mesh:
    return _upright(kit.prism(outline, depth, color, 0.018, [kit.circle(hole, 18)], 1), z)


def _strap_parts() -> list[Node]:
    """The keeper grips a cap by its rim, like the setting of a jewel."""
    collar = _washer(kit.circle(0.262, 22), 0.185, 0.06, KEEPER, measures.STRAP_DEPTH)
    hook = [(0, 0.23, -0.15), (0, 0.222, -0.03), (0, 0.208, 0.0), (0, 0.18, 0.008)]
    claw = kit.tube(hook, 0.022, KEEPER, 6)
    claws = kit.merge(claw.rotate(z=angle) for angle in (36, 180, 324))
    eyelet = _washer(kit.circle(0.205, 16), 0.11, 0.07, STRAP, measures.STRAP_DEPTH)
    return [Node("keeper", collar + claws), Node("eyelet", eyelet)]


def _sleeve() -> Mesh:
    """A hood with a question mark. Its tip points at the plate that it waits for."""
    angles = np.radians(np.linspace(140, 400, 14))
    outline = np.column_stack([np.cos(angles), np.sin(angles)]) * 0.27
    hood = kit.prism(kit.rounded([*outline, (0, 0.4)], 0.06, 2), 0.36, "cream", 0.04)
    hood = _upright(hood, -0.12).shade("wood_light", lambda x, y, z: (0.02 - z) * 3)
    hook = [(-0.075, 0.095), (-0.04, 0.16), (0.045, 0.16), (0.075, 0.085), (0.01, 0.02), (0, -0.03)]
    mark = kit.tube(kit.spline([(x, y, 0) for x, y in hook], 3), 0.032, "slate", 6)
    return hood + (mark + kit.ellipsoid(0.038, "slate", 8).move(y=-0.125)).move(z=0.062)


def _padlock() -> Mesh:
    """Its shackle goes round the cap, and its body hangs to one side."""
    body = _upright(kit.prism(kit.rectangle(0.36, 0.24, 0.07), 0.13, "brass", 0.025), -0.06)
    body = body.shade("wood_dark", lambda x, y, z: -z * 4)
    slot = kit.prism(kit.circle(0.048, 10), 0.02, "ink", 0).move(z=-0.025)
    slot += kit.prism(kit.rectangle(0.045, 0.11), 0.02, "ink", 0).move(z=0.03)
    angles = np.radians(np.linspace(-50, 230, 15))
    arch = [(np.cos(a) * 0.255, np.sin(a) * 0.255, -0.09) for a in angles]
    legs = (0.12, -0.27, -0.09), (-0.12, -0.27, -0.09)
    shackle = kit.tube([legs[0], *arch, legs[1]], 0.028, "steel_dark", 8)
    return ((body + _upright(slot, 0.002)).move(y=-0.35) + shackle).rotate(z=78)


def _key() -> Mesh:
    """The bolt's cap is the key's bow."""
    bow = kit.torus(0.275, 0.036, "brass", 20, 6)
    teeth = [(0.68, -0.19), (0.59, -0.19), (0.59, -0.1), (0.54, -0.1), (0.54, -0.17), (0.45, -0.17)]
    outline = [(0.25, 0.05), (0.72, 0.05), (0.72, -0.05), (0.68, -0.05), *teeth, (0.45, -0.05)]
    blade = kit.prism(
        kit.rounded([*outline, (0.25, -0.05)], 0.025, 1), 0.08, "brass", 0.014, steps=1
    )
    key = _upright(bow + blade, -0.1).rotate(z=-25)
    return key.shade("wood_dark", lambda x, y, z: (-0.04 - z) * 8)


def _pointers() -> list[Node]:
    def ring(color: str, edge: str) -> Mesh:
        inner = kit.torus(0.335, 0.036, color, 28, 6).move(y=0.03)
        return _upright(inner + kit.torus(0.335, 0.058, edge, 28, 6).scale(1, 0.5, 1), -0.02)

    dart = kit.prism(kit.rounded(kit.polygon(3, 0.12, -90), 0.04, 2), 0.05, "white", 0.01, steps=1)
    darts = kit.merge(_upright(dart, 0.1).move(y=0.47).rotate(z=45 + 90 * n) for n in range(4))
    return [Node("focus", ring("white", "#6a3fe0")), Node("hint", ring("yellow", "bark") + darts)]


def parts() -> list[Node]:
    return [
        *(Node(f"bolt_{color}", bolt(color)) for color in Color),
        # A figure's parts are thin, so its bolts are short.
        *(Node(f"stub_{color}", bolt(color, 0.325)) for color in Color),
        Node("bolt_hidden", _bolt("steel")),
        Node("boss", boss()),
        *_strap_parts(),
        Node("sleeve", _sleeve()),
        Node("padlock", _padlock()),
        Node("key", _key()),
        *_pointers(),
    ]
