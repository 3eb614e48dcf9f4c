"""Builds a figure from its model and its data, and moves it to match any pose."""

import json
import math
from collections.abc import Mapping
from functools import partial
from typing import Any

from godot import (
    CPUParticles3D,
    FileAccess,
    Node3D,
    PackedScene,
    ShaderMaterial,
    Tween,
    Vector3,
    export,
    exposed,
    load,
    onready,
    signal,
)

from scripts.rules.unbolt.figure import Pose
from scripts.unbolt.figures.figure_part import FigurePart
from scripts.unbolt.figures.measures import DECK_TOP, SURPRISE
from scripts.unbolt.figures.rig import Rig
from scripts.unbolt.figures.surprise import Surprise
from scripts.unbolt.parts import Parts
from scripts.unbolt.piece import Motion


@exposed(tool=True)
class FigureView(Node3D):
    part_scene = export(PackedScene)
    paint = export(ShaderMaterial)
    lit_paint = export(ShaderMaterial)
    """For the parts that hide a bolt which the player has asked for."""
    places = export(list[Vector3])
    """Where parts land on the right of the bench, the best first. The left is its mirror image."""
    flash_seconds = export(float, default=0.7)

    sounded = signal(str)

    _model = onready(Node3D, "%Model")
    _surprise = onready(Surprise, "%Surprise")
    _sparks = onready(CPUParticles3D, "%Sparks")
    _confetti = onready(CPUParticles3D, "%Confetti")

    def __init__(self) -> None:
        self.parts: dict[str, FigurePart] = {}
        self._seats: dict[str, Node3D] = {}
        self._pose = Pose((), {})
        self._motion = Motion.SNAP
        self._flash: Tween | None = None
        self._party: Tween | None = None

    def build(self, name: str) -> None:
        path = f"res://assets/figures/{name}.json"
        if not name.isidentifier() or not FileAccess.file_exists(path):
            raise ValueError(f"there is no figure called {name!r}")
        self._data = data = json.loads(FileAccess.get_file_as_string(path))
        self._model.position = Vector3(0, DECK_TOP, 0)
        self._rig = Rig(data.get("joints", ()), self._model)
        meshes = Parts([load(f"res://assets/models/figures/{name}.glb", PackedScene)])
        for entry in data["parts"]:
            if entry["name"] == SURPRISE:
                hideout = self.parts[entry["after"][0]]
                self._surprise.fit(meshes[SURPRISE], Vector3(*entry["perch"]), hideout)
            else:
                self._add_part(entry, meshes)
        for entry in data["seats"]:
            self._add_seat(entry)
        self._share_out_places()

    def seat(self, name: str) -> Node3D:
        """Its origin is on the face of the bolt's cap, and +Z is the bolt's way out."""
        return self._seats[name]

    def outline(self) -> list[Vector3]:
        """Extreme points over all poses."""
        return [Vector3(x, y + DECK_TOP, z) for x, y, z in self._data["outline"]]

    def show_pose(self, pose: Pose, motion: Motion) -> None:
        self._motion = motion
        # A list, because every arm must be driven, and `any` would stop at the first.
        tipped = [self._rig.drive(arm, tilt, motion) for arm, tilt in pose.tilts.items()]
        turned = self._rig.drive(None, pose.turn, motion)
        if motion is not Motion.SNAP:
            if any(tipped):
                self.sounded.emit("unbolt/tip")
            if turned:
                self.sounded.emit("unbolt/notch")
        for name, part in self.parts.items():
            part.set_in_place(name not in pose.gone, motion)
        self._surprise.set_in_place(SURPRISE not in pose.gone, motion)
        if motion is Motion.SNAP or not set(pose.gone) >= set(self._pose.gone):
            self._stop_effects()
        if motion is Motion.FULL and pose.won and not self._pose.won:
            self._celebrate()
        self._pose = pose

    def show_cover(self, seat: str) -> None:
        """Light up whatever hides this seat now."""
        entry = next(each for each in self._data["seats"] if each["name"] == seat)
        covers = [name for name in entry.get("under", ()) if name not in self._pose.gone]
        covers += [name for name in entry.get("guards", ()) if self._is_guarding(name, entry)]
        for name, part in self.parts.items():
            part.body.material_override = self.lit_paint if name in covers else self.paint
        if self._flash is not None:
            self._flash.kill()
        self._flash = self.create_tween()
        light = partial(self.lit_paint.set_shader_parameter, "flash")
        self._flash.tween_method(light, 1.0, 0.0, self.flash_seconds)

    def _is_guarding(self, guard: str, seat: Mapping[str, Any]) -> bool:
        hides = next(each for each in self._data["parts"] if each["name"] == guard).get("hides")
        if hides:
            return bool(self._pose.tilts[hides["arm"]] * hides["side"] < 0)
        ring = next(each for each in self._data["rings"] if each["name"] == seat["ring"])
        return (seat["notch"] + self._pose.turn) % ring["notches"] not in ring["open"]

    def _add_part(self, entry: Mapping[str, Any], meshes: Parts) -> None:
        part = self.part_scene.instantiate()
        assert isinstance(part, FigurePart)
        self._rig.nodes[entry.get("joint", 0)].add_child(part)
        part.fit(meshes[entry["name"]])
        part.body.material_override = self.paint
        part.released.connect(partial(self._on_part_released, part))
        part.arrived.connect(self._on_part_arrived)
        self.parts[entry["name"]] = part

    def _add_seat(self, entry: Mapping[str, Any]) -> None:
        self._seats[entry["name"]] = seat = Node3D.new()
        seat.position = Vector3(*entry["at"])
        pitch, yaw = (math.radians(entry.get(key, 0)) for key in ("pitch", "yaw"))
        seat.rotation = Vector3(-pitch, yaw, 0)
        self._rig.nodes[entry.get("joint", 0)].add_child(seat)

    def _share_out_places(self) -> None:
        """Each part has a place of its own, so the bench looks the same however it was reached."""
        leaving = {seat["part"] for seat in self._data["seats"]}
        leaving |= {entry["name"] for entry in self._data["parts"] if "after" in entry}
        parts = [part for name, part in self.parts.items() if name in leaving]
        parts.sort(key=lambda part: part.middle.x)
        half = len(parts) // 2
        for side, group in ((-1, parts[:half]), (1, parts[half:])):
            for part, place in zip(group, self.places, strict=False):
                part.place = place * Vector3(side, 1, 1)

    def _celebrate(self) -> None:
        delay = self._surprise.leave_delay
        is_out = SURPRISE in self._pose.gone
        self._surprise.dance(delay if is_out else delay + self._surprise.leave_seconds)
        self._party = self.create_tween()
        self._party.tween_callback(partial(_emit, self._confetti)).set_delay(delay)

    def _stop_effects(self) -> None:
        if self._party is not None:
            self._party.kill()
        self._surprise.stop_dancing()
        self._sparks.hide()
        self._confetti.hide()

    def _on_part_released(self, part: FigurePart) -> None:
        self.sounded.emit("unbolt/plate_release")
        if self._motion is Motion.FULL:
            self._sparks.global_position = part.to_global(part.middle) + Vector3(0, 0, 0.4)
            _emit(self._sparks)

    def _on_part_arrived(self) -> None:
        self.sounded.emit("unbolt/plate_land")

    def _on_surprise_released(self) -> None:
        self.sounded.emit("unbolt/surprise")


def _emit(particles: CPUParticles3D) -> None:
    particles.show()
    particles.restart()
