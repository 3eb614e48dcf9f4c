"""Bends a band from each of a strap's own bolts to the bolt that it covers.

A band has the colour of its own bolt, which tells what holds it even if that is round the back.
"""

import math
from itertools import pairwise

from godot import Color, Mesh, SurfaceTool, Theme, Transform3D, Vector3, lerpf, smoothstep, wrapf

from scripts.rules.unbolt.level import Level, Strap
from scripts.unbolt import measures
from scripts.unbolt.parts import Parts, merged
from scripts.unbolt.placement import bolt_angle, bolt_reach, facing_out

_STEPS = 10
_HALF_WIDTH = 0.06
_END_GAP = 0.19
"""A band ends this far from a bolt's axis, inside the ring around it."""


def strap_mesh(level: Level, strap: Strap, parts: Parts, colors: Theme) -> Mesh:
    """The strap's mesh, in the covered bolt's coordinates."""
    to_covered = facing_out(0, bolt_reach(level, strap.covers)).inverse()
    placed = [(parts["keeper"], Transform3D())]
    for bolt in strap.bolts:
        turn = wrapf(bolt_angle(level, bolt) - bolt_angle(level, strap.covers), -math.pi, math.pi)
        rise = (level.plate_of(bolt) - level.plate_of(strap.covers)) * measures.PLATE_SPACING
        start = bolt_reach(level, strap.covers) + measures.STRAP_DEPTH
        end = bolt_reach(level, bolt) + measures.STRAP_DEPTH
        eyelet = facing_out(turn, bolt_reach(level, bolt), rise)
        paint = colors.get_color(level.colors[bolt].value, "Bolt")
        if bolt in level.sleeves:  # Its colour is a secret.
            paint = colors.get_color("steel", "Strap")
        course = _band_frames(turn, rise, start, end)
        band = _band_mesh(course, colors.get_color("keeper", "Strap"), paint)
        placed += [(parts["eyelet"], to_covered * eyelet), (band, to_covered)]
    return merged(placed)


def _band_frames(turn: float, rise: float, start: float, end: float) -> list[Transform3D]:
    """Transforms along the band, with X across it and Z out of its face."""
    gap = _END_GAP / math.hypot(turn * start, rise)
    frames = []
    for step in range(_STEPS + 1):
        along = lerpf(gap, 1 - gap, step / _STEPS)
        reach = lerpf(start, end, smoothstep(0, 1, step / _STEPS))
        frames.append(facing_out(turn * along, reach, rise * along))
    course = []
    for step, frame in enumerate(frames):
        ahead = frames[min(step + 1, _STEPS)].origin - frames[max(step - 1, 0)].origin
        aim = Transform3D().looking_at(ahead, frame.basis.z).basis
        course.append(Transform3D(aim.x, -aim.z, aim.y, frame.origin))
    return course


def _band_mesh(course: list[Transform3D], keeper: Color, paint: Color) -> Mesh:
    half = measures.STRAP_THICKNESS / 2
    inner = _HALF_WIDTH - half
    section = [(_HALF_WIDTH, 0.0), (inner, half), (-inner, half)]
    section += [(-x, -z) for x, z in section]
    surface = SurfaceTool.new()
    surface.begin(Mesh.PRIMITIVE_TRIANGLES)
    for step, frame in enumerate(course):
        surface.set_color(keeper if step == 0 else paint)
        for x, z in section:
            surface.set_normal(frame.basis * Vector3(x * 0.05, 0, z).normalized())
            surface.add_vertex(frame * Vector3(x, 0, z))
    sides = len(section)
    for ring in range(0, _STEPS * sides, sides):
        for a, b in pairwise([*range(ring, ring + sides), ring]):
            for index in (a, b, a + sides, b, b + sides, a + sides):
                surface.add_index(index)
    return surface.commit()
