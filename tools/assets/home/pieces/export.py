"""Writes each piece's model and picture, once it is known to fit its place."""

from scripts.rules.home.pieces import Kind, Piece
from tools.assets.home import portrait
from tools.assets.home.details import only
from tools.assets.home.pieces import (
    beds,
    garden,
    hangings,
    household,
    instruments,
    plants,
    playground,
    rides,
    rugs,
    seats,
    toys,
)
from tools.assets.kit import MODELS, Mesh, Node, write_glb

_MODULES = (
    beds,
    garden,
    hangings,
    household,
    instruments,
    plants,
    playground,
    rides,
    rugs,
    seats,
    toys,
)
_OVERHANG = 0.06
_TALLEST = 2.25
_THICKEST_RUG = 0.045
_MOST_TRIANGLES = 1800
_VIEWS = {Kind.RUG: (55, 0), Kind.WALL: (6, 12)}


def write_piece(piece: Piece) -> None:
    mesh = build(piece)
    if fault := find_fault(piece, mesh):
        raise ValueError(f"{piece.id} {fault}")
    name = piece.id.title().replace("_", "")
    write_glb(MODELS / f"home/pieces/{piece.id}.glb", Node(name, mesh))
    portrait.save(portrait.draw(mesh, 128, *_VIEWS.get(piece.kind, (22, 18))), f"pieces/{piece.id}")


def build(piece: Piece) -> Mesh:
    """The camera always looks down, so faces that look at the floor are left out."""
    module = next(module for module in _MODULES if hasattr(module, piece.id))
    mesh: Mesh = getattr(module, piece.id)().finish("matte")
    return only(mesh, mesh.normals[..., 1].max(axis=1) > -0.8)


def find_fault(piece: Piece, mesh: Mesh) -> str | None:
    low, high = mesh.bounds
    width, _, depth = 2 * abs(mesh.points).max(axis=(0, 1))
    if width > piece.width + 2 * _OVERHANG or depth > piece.depth + 2 * _OVERHANG:
        return f"takes {width:.2f} x {depth:.2f} cells, and has {piece.width} x {piece.depth}"
    if high[1] > (_THICKEST_RUG if piece.kind is Kind.RUG else _TALLEST):
        return f"is too tall, at {high[1]:.2f}"
    if piece.kind is not Kind.WALL and abs(low[1]) > 0.05:
        return f"does not stand on the floor, but at {low[1]:.2f}"
    if len(mesh.points) > _MOST_TRIANGLES:
        return f"has {len(mesh.points)} triangles, and may have {_MOST_TRIANGLES}"
    return None
