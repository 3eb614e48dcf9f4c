"""A contact sheet, drawn without the engine: each figure whole, and half taken apart."""

from collections.abc import Sequence, Set
from itertools import cycle
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from scripts.rules.unbolt.parts import Color
from scripts.unbolt.measures import CAP_DEPTH, CAP_RADIUS, DECK_RADIUS
from tools.assets import kit
from tools.assets.figures.checks import PITCH, camera_at
from tools.assets.figures.design import Design
from tools.assets.figures.joints import REST, Joint, Stance, placed, placement
from tools.assets.figures.raster import fragments
from tools.assets.kit.mesh import Floats, rotation_matrix, unit

_WIDTH = 330
_HEIGHT = 390
_COLUMNS = 6
_SUN = unit(np.array([-0.45, 0.7, 0.6]))


def draw(designs: Sequence[Design], path: Path) -> None:
    tiles = []
    for design in designs:
        covers = [name for seat in design.seats for name in design.under(seat)]
        moved = Stance(dict(zip(design.arms, cycle((1, -1)), strict=False)), 1)
        tiles.append(_tile(design, REST, set(), -8))
        tiles.append(_tile(design, moved, design.with_awaited(covers), 14))
    rows = -(-len(tiles) // _COLUMNS)
    sheet = Image.new("RGB", (_WIDTH * min(_COLUMNS, len(tiles)), _HEIGHT * rows))
    for index, tile in enumerate(tiles):
        sheet.paste(tile, (index % _COLUMNS * _WIDTH, index // _COLUMNS * _HEIGHT))
    path.parent.mkdir(parents=True, exist_ok=True)
    sheet.save(path)


def _tile(design: Design, stance: Stance, gone: Set[str], yaw: float) -> Image.Image:
    deck = kit.cylinder(DECK_RADIUS - 0.1, 0.3, "wood", segments=6).move(y=-0.15)
    things: list[tuple[kit.Mesh, Joint | None]] = [(deck, None)]
    things += [(part.mesh, part.joint) for name, part in design.parts.items() if name not in gone]
    for seat, color in zip(design.seats, cycle(Color), strict=False):
        if seat.part.name not in gone:
            cap = kit.cylinder(CAP_RADIUS, CAP_DEPTH, color, segments=6).move(y=-CAP_DEPTH / 2)
            cap = cap.rotate(x=90 - seat.aim.pitch, y=seat.aim.yaw).move(*seat.at)
            things.append((cap, seat.joint))
    if design.surprise and stance is not REST:
        things.append((design.surprise.mesh.move(*design.surprise.perch), None))
    matrices = [(mesh, placement(joint, stance)) for mesh, joint in things]
    points = np.concatenate([placed(mesh.points, matrix) for mesh, matrix in matrices])
    normals = np.concatenate([mesh.normals @ matrix[:3, :3].T for mesh, matrix in matrices])
    light = 0.72 + 0.33 * (normals @ _SUN).clip(-0.3, 1)
    colors = np.concatenate([mesh.colors for mesh, _ in things]) * light[..., None]
    image = _render((points - camera_at(yaw, 11)) @ rotation_matrix(-PITCH, yaw, 0), colors)
    ImageDraw.Draw(image).text((4, 4), f"{design.name}: {len(design.seats)} seats", "black")
    return image


def _render(points: Floats, colors: Floats) -> Image.Image:
    """The points are relative to a camera that looks along -Z."""
    flat = points[..., :2] / points[..., 2:] * (-850, 850) + (_WIDTH / 2, _HEIGHT * 0.53)
    front = (np.cross(points[:, 1] - points[:, 0], points[:, 2] - points[:, 0]) * points[:, 0]).sum(
        axis=1
    ) < 0
    covered = fragments(flat[front], _WIDTH, _HEIGHT)
    far_first = np.argsort(-covered.blend(1 / points[front, :, 2]))
    pixels = np.tile(kit.mix("sky", "mint"), (_HEIGHT, _WIDTH, 1))
    pixels[covered.y[far_first], covered.x[far_first]] = covered.blend(colors[front])[far_first]
    return Image.fromarray((pixels.clip(0, 1) * 255).astype(np.uint8))
