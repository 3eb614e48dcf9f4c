"""Finds where a design's shapes would contradict the rules, or look wrong."""

from collections.abc import Iterator
from itertools import combinations, product

import numpy as np
from scipy import ndimage

from tools.assets.figures import raster
from tools.assets.figures.design import Design, Part, Seat
from tools.assets.figures.joints import Stance, chain, placed, placement
from tools.assets.figures.rays import first_hits
from tools.assets.kit.mesh import Floats, rotation_matrix, unit

PITCH = 26.0
_DISTANCES = (8.5, 14.0)
"""The camera stands about this far away in a wide window, and in a tall one."""
_LEEWAY = 32.0
"""The game turns a hinted bolt to within this many degrees of the camera."""
_SPACING = 0.52
_REACH = 2.2
_HEIGHT = 4.02
_MOST_MESHES = 22
_MOST_OVERLAP = 0.012


def faults(design: Design) -> list[str]:
    found = [*_sight_faults(design), *_spacing_faults(design), *_size_faults(design)]
    return list(dict.fromkeys([*found, *_solid_faults(design)]))


def stances(design: Design) -> list[Stance]:
    """Every mix of tilts, and every turn. No arm rides on a ring, so they need not be combined."""
    tilts = product((0, -1, 1), repeat=len(design.arms))
    turns = range(1, max((ring.notches for ring in design.rings), default=0))
    tipped = [Stance(dict(zip(design.arms, each, strict=True))) for each in tilts]
    return tipped + [Stance({}, turn) for turn in turns]


def is_guarded(seat: Seat, stance: Stance) -> bool:
    """Whether the rules put the seat behind a guard or a hood."""
    if (ring := seat.aim.ring) and (seat.aim.notch + stance.turn) % ring.notches not in ring.open:
        return True
    return any(j.side * stance.tilts.get(j.arm or "", 0) < 0 for j in chain(seat.joint))


def camera_at(yaw: float, distance: float) -> Floats:
    return np.asarray(rotation_matrix(-PITCH, yaw, 0)[:, 2] * distance + (0, 1.6, 0))


def _sight_faults(design: Design) -> Iterator[str]:
    """A free bolt is in view with all that may be left, and a guarded one is out of view."""
    under = {seat: design.with_awaited(design.under(seat)) for seat in design.seats}
    for stance in stances(design):
        solids = {
            name: placed(part.mesh.points, placement(part.joint, stance))
            for name, part in design.parts.items()
        }
        if surprise := design.surprise:
            solids["the surprise"] = surprise.mesh.move(*surprise.perch).points
        counts = [len(each) for each in solids.values()]
        names = np.repeat(np.array(list(solids), object), counts)
        triangles = np.concatenate(list(solids.values()))
        frame = np.repeat([n in design.parts and design.parts[n].is_frame for n in solids], counts)
        for seat in design.seats:
            matrix = placement(seat.joint, stance)
            cap = placed(seat.cap_points(0.75), matrix)
            outward = matrix[:3, :3] @ seat.basis[:, 2]
            if is_guarded(seat, stance):
                cameras = np.array([camera_at(0, distance) for distance in _DISTANCES])
                if "" in _obstacles(triangles[frame], names[frame], cap[[0, 0]], cameras):
                    yield f"{seat.name} shows although it is guarded"
                continue
            if under[seat]:
                rim = placed(seat.cap_points(1.0), matrix)
                cameras = np.tile(camera_at(seat.aim.yaw, _DISTANCES[0]), (len(rim), 1))
                if "" in _obstacles(triangles, names, rim, cameras):
                    yield f"{seat.name} pokes out of its cover"
            yaw = np.degrees(np.arctan2(outward[0], outward[2]))
            yaws = [yaw] * len(cap) + [yaw - _LEEWAY, yaw + _LEEWAY]
            cameras = np.array([camera_at(each, far) for far in _DISTANCES for each in yaws])
            points = np.tile(np.vstack([cap, cap[0], cap[0]]), (len(_DISTANCES), 1))
            absent = list(under[seat])
            if surprise and seat.part.name in design.with_awaited(surprise.inside):
                absent.append("the surprise")
            there = np.repeat([name not in absent for name in solids], counts)
            for name in _obstacles(triangles[there], names[there], points, cameras):
                if name:
                    yield f"{seat.name} is free, but {name} hides it"


def _obstacles(triangles: Floats, names: np.ndarray, points: Floats, cameras: Floats) -> list[str]:
    """What stands between each point and its camera, or "" if nothing does."""
    distances, hits = first_hits(triangles, points, unit(cameras - points))
    return [
        str(names[hit]) if np.isfinite(distance) else ""
        for distance, hit in zip(distances, hits, strict=True)
    ]


def _spacing_faults(design: Design) -> Iterator[str]:
    """Covered bolts show through as pips, so no two may overlap from the front."""
    screen = rotation_matrix(-PITCH, 0, 0)[:, :2]
    for stance in stances(design):
        places = {s.name: placed(s.at, placement(s.joint, stance)) @ screen for s in design.seats}
        for first, second in combinations(places, 2):
            if (gap := np.linalg.norm(places[first] - places[second])) < _SPACING:
                yield f"{first} and {second} are only {gap:.2f} apart on screen"


def _size_faults(design: Design) -> Iterator[str]:
    if len(design.parts) + bool(design.surprise) > _MOST_MESHES:
        yield f"it has more than {_MOST_MESHES} meshes"
    for stance, part in product(stances(design), design.parts.values()):
        x, y, z = placed(part.mesh.points[:, 0], placement(part.joint, stance)).T
        if np.hypot(x, z).max() > _REACH or y.max() > _HEIGHT or y.min() < -0.05:
            yield f"{part.name} is out of bounds"


def _solid_faults(design: Design) -> Iterator[str]:
    parts = list(design.parts.values())
    filled = {part: raster.filled_cells(part.mesh.points) for part in parts}
    yield from _floating_faults(design, filled)
    insides = {part: raster.middles_of(filled[part]) for part in parts}
    for stance in stances(design):
        matrices = {part: placement(part.joint, stance) for part in parts}
        for first, second in combinations(parts, 2):
            if first.joint is second.joint and stance.turn + sum(map(abs, stance.tilts.values())):
                continue
            points = placed(insides[second], np.linalg.inv(matrices[first]) @ matrices[second])
            overlap = filled[first][raster.cells_at(points)].sum() * raster.CELL**3
            # A part may sink a little into another, as a peg does into its hole.
            smaller = min(len(insides[first]), len(insides[second])) * raster.CELL**3
            if overlap > _MOST_OVERLAP + 0.12 * smaller:
                yield f"{first.name} and {second.name} cut through each other"


def _floating_faults(design: Design, filled: dict[Part, np.ndarray]) -> Iterator[str]:
    """Every bit of a part leads down to the deck through what cannot leave before it."""
    bodies = {part: cells.copy() for part, cells in filled.items()}
    for part, cells in bodies.items():
        cells[raster.cells_at(raster.edge_points(part.mesh.points))] = True
    deck = raster.cells_at(np.zeros((1, 3)))
    frame = np.logical_or.reduce(
        [bodies[part] for part in bodies if part.is_frame and not part.airborne]
    )
    frame[:, deck[1]] = True
    for part, cells in bodies.items():
        if part.airborne:
            continue
        supports = [bodies[p] for p in bodies if part.name in design.with_awaited([p.name])]
        lumps, _ = ndimage.label(np.logical_or.reduce([frame, *supports]), np.ones((3, 3, 3)))
        if (loose := cells & (lumps != lumps[deck])).any():
            x, y, z = raster.middles_of(loose).mean(axis=0).round(1) + 0.0
            yield f"{part.name} floats near ({x:.1f}, {y:.1f}, {z:.1f})"
