"""One wooden plate. It parts in two around the spindle, and the halves land on the bench."""

import math
import random
from collections.abc import Sequence

from godot import (
    Basis,
    Color,
    CPUParticles3D,
    MeshInstance3D,
    Transform3D,
    Tween,
    Vector3,
    export,
    exposed,
    lerp_angle,
    lerpf,
    onready,
    smoothstep,
)

from scripts.rules.unbolt.level import Level
from scripts.ui.shaders import shader_of
from scripts.unbolt import measures
from scripts.unbolt.level_meshes import LevelMeshes
from scripts.unbolt.piece import Motion, Piece
from scripts.unbolt.placement import facing_out, plate_angle, yaw_basis

_CASTS = MeshInstance3D.SHADOW_CASTING_SETTING_ON
_DOES_NOT_CAST = MeshInstance3D.SHADOW_CASTING_SETTING_OFF


@exposed(tool=True)
class Plate(Piece):
    landed_scale = export(float, default=0.6)
    scatter = export(float, default=0.12)
    settle_delay = export(float, default=0.55)
    settle_seconds = export(float, default=0.4)

    _left = onready(MeshInstance3D, "%Left")
    _right = onready(MeshInstance3D, "%Right")
    _shadow = onready(MeshInstance3D, "%Shadow")
    _sparks = onready(CPUParticles3D, "%Sparks")

    def __init__(self) -> None:
        super().__init__()
        self._height = 0.0
        self._settling: Tween | None = None
        self._flights: list[tuple[MeshInstance3D, Transform3D, Transform3D]] = []

    @property
    def halves(self) -> tuple[MeshInstance3D, MeshInstance3D]:
        return self._left, self._right

    def fit(self, level: Level, index: int, paint: Color, made: LevelMeshes) -> None:
        plate = level.plates[index]
        self.rotation = Vector3(0, plate_angle(level, index), 0)
        middle = Vector3(0.45 * plate.radius, 0, 0)
        self._pivots = Transform3D().translated(-middle), Transform3D().translated(middle)
        self._left.mesh, self._right.mesh, self._shadow.mesh = made.plate(index)
        shader_of(self._left).set_shader_parameter("paint", paint)
        self._sparks.emission_ring_radius = self._sparks.emission_ring_inner_radius = plate.radius

    def settle_at(self, height: float, motion: Motion) -> None:
        if height == self._height and motion is not Motion.SNAP:
            return
        sinking = height < self._height
        self._height = height
        if self._settling is not None:
            self._settling.kill()
        if motion is Motion.SNAP or (motion is Motion.CALM and not sinking):
            self.position = Vector3(0, height, 0)
            return
        self._settling = self.create_tween()
        seconds = self.settle_seconds if sinking else self.return_seconds
        step = self._settling.tween_property(self, "position:y", height, seconds)
        step.set_delay(self.settle_delay if sinking else 0.0).set_ease(Tween.EASE_OUT)
        step.set_trans(
            Tween.TRANS_BOUNCE if sinking and motion is Motion.FULL else Tween.TRANS_CUBIC
        )

    def aim_at(self, piles: Sequence[Vector3], layer: int) -> None:
        """Chooses where the halves will land: on a pile to the left and one to the right."""
        thickness = (measures.PLATE_HEIGHT + measures.RIM_HEIGHT) * self.landed_scale
        lift = thickness * layer + measures.PLATE_HEIGHT / 2 * self.landed_scale
        self._landings = [
            pile + Vector3(self._random_offset(), lift, self._random_offset()) for pile in piles
        ]
        self._flights = []

    def sparkle(self) -> None:
        self._sparks.show()
        self._sparks.restart()

    def _random_offset(self) -> float:
        return random.uniform(-self.scatter, self.scatter)

    def _on_in_place_changed(self) -> None:
        self._sparks.hide()

    def _apply_pose(self, away: float) -> None:
        # While the plate is whole, one shadow for both halves saves a draw call.
        self._shadow.visible = away == 0
        for half in self.halves:
            half.cast_shadow = _CASTS if away else _DOES_NOT_CAST
        if away == 0:
            self._flights = []
            for half in self.halves:
                half.top_level = False
                half.transform = Transform3D()
            return
        self._flights = self._flights or self._plan_flights()
        for (half, start, landing), pivot in zip(self._flights, self._pivots, strict=True):
            # After an undo, a half flies to where the turntable has taken its plate since.
            origin = self.global_transform * pivot if self.in_place else start
            half.global_transform = _flight_pose(origin, landing, away) * pivot.inverse()

    def _plan_flights(self) -> list[tuple[MeshInstance3D, Transform3D, Transform3D]]:
        starts = [self.global_transform * pivot for pivot in self._pivots]
        landings = self._landings[:: 1 if starts[0].origin.x < starts[1].origin.x else -1]
        flights = []
        for half, start, landing in zip(self.halves, starts, landings, strict=True):
            half.top_level = True
            # A half lands lengthwise beside the turntable, where there is room, a little askew.
            half_turns = round(start.basis.get_euler().y / math.pi)
            turned = yaw_basis(
                half_turns * math.pi + random.uniform(0.15, 0.4) * random.choice((-1, 1))
            )
            lying = Transform3D(turned.scaled(Vector3.ONE * self.landed_scale), landing)
            flights.append((half, start, lying))
        return flights


def _flight_pose(start: Transform3D, landing: Transform3D, time: float) -> Transform3D:
    """A half flies straight out first, and then round and down, to miss the plates below."""
    (x0, y0, z0), (x1, y1, z1) = start.origin, landing.origin
    flight = min(time / 0.85, 1.0)
    angle = lerp_angle(math.atan2(x0, z0), math.atan2(x1, z1), smoothstep(0.15, 0.95, flight))
    reach = lerpf(math.hypot(x0, z0), math.hypot(x1, z1), 1 - (1 - flight) ** 3.5)
    hop = 0.08 * math.sin(max(time - 0.85, 0) / 0.15 * math.pi)
    place = facing_out(angle, reach, lerpf(y0, y1, flight**3) + hop).origin
    tilt = Basis(Vector3.BACK, math.copysign(0.4, -x1) * math.sin(flight**2 * math.pi))
    return Transform3D(
        tilt * start.interpolate_with(landing, smoothstep(0, 1, flight)).basis, place
    )
