import math

from godot import CPUParticles3D, Node3D, PackedScene, Vector3, export, exposed, load, onready

from scripts.purr_clean.keepsake import Keepsake
from scripts.purr_clean.room import Room, on_floor
from scripts.rules.purr_clean.cleaning import Cleaning
from scripts.rules.purr_clean.events import Event, Happening
from scripts.rules.purr_clean.floor_plan import Point
from scripts.rules.purr_clean.twists import BIN_REACH, EARSHOT
from scripts.services.autoload import autoload
from scripts.services.settings import Settings

_MARK_RADIUS = 1.0


@exposed
class Props(Node3D):
    """What moves or can be found in a room: light things, keepsakes, visitors and floor rings."""

    keepsake = export(PackedScene)
    ring = export(PackedScene)

    _settings = autoload(Settings)
    _placed = onready(Node3D, "Placed")
    _gusts = onready(CPUParticles3D, "Gusts")

    def __init__(self) -> None:
        self._things: list[tuple[Node3D, Point]] = []
        self._keepsakes: dict[str, Keepsake] = {}
        self._marks: dict[Point, Node3D] = {}
        self._runners: dict[str, Node3D] = {}
        self._runner: Node3D | None = None

    def enter(self, room: Room, cleaning: Cleaning) -> None:
        for child in self._placed.get_children():
            child.free()
        self._room = room
        self._cleaning = cleaning
        self._things = []
        for node, thing in zip(room.pushables(), cleaning.things, strict=True):
            node.position = on_floor(thing.spot)
            node.reset_physics_interpolation()
            self._things.append((node, thing.spot))
        self._keepsakes = {}
        for place in cleaning.discoveries.hidden:
            self._keepsakes[place.keepsake] = keepsake = self.keepsake.instantiate()
            self._placed.add_child(keepsake)
            keepsake.hide_at(place)
        self._set_out_twist(cleaning)

    def follow_rules(self) -> None:
        for index, thing in enumerate(self._cleaning.things):
            node, shown_at = self._things[index]
            if shown_at != thing.spot:
                self._things[index] = (node, _slide(node, shown_at, thing.spot))
        self._move_runner()

    def show_event(self, event: Event) -> None:
        if event.what is Happening.FOUND:
            self._keepsakes.pop(event.detail).fly_home()
        elif event.what is Happening.PARKED:
            self._marks.pop(event.spot).queue_free()
        elif event.what is Happening.SURPRISED and (surprise := self._room.surprise()) is not None:
            surprise.get_node("Animations").play("surprise")

    def _set_out_twist(self, cleaning: Cleaning) -> None:
        twist = cleaning.job.twist
        marks = cleaning.twists.empty_marks
        self._marks = {mark: self._add_ring(mark, _MARK_RADIUS) for mark in marks}
        for spot, radius in ((twist.sleeper, EARSHOT), (twist.bin, BIN_REACH)):
            if spot is not None:
                self._add_ring(spot, radius)
        self._runner = None
        self._runners = {}
        for name in {wave.runner for wave in twist.waves if wave.runner}:
            model = load(f"res://assets/models/purr_clean/runners/{name}.glb", PackedScene)
            self._runners[name] = runner = model.instantiate()
            runner.hide()
            self._placed.add_child(runner)
        is_windy = twist.wind != (0, 0) and not self._settings.values.reduced_motion
        self._gusts.visible = self._gusts.emitting = is_windy
        if is_windy:
            self._gusts.direction = on_floor(twist.wind).normalized()

    def _add_ring(self, spot: Point, radius: float) -> Node3D:
        ring: Node3D = self.ring.instantiate()
        ring.position = on_floor(spot, 0.06)
        ring.scale = Vector3(radius, 1, radius)
        self._placed.add_child(ring)
        return ring

    def _move_runner(self) -> None:
        arrival = self._cleaning.twists.arrival
        if arrival is None or (spot := arrival.runner_spot) is None:
            if self._runner is not None:
                self._runner.hide()
                self._runner = None
            return
        still = self._settings.values.reduced_motion
        position = on_floor(spot, 0.0 if still else 0.14 * abs(math.sin(arrival.tick * 0.22)))
        if self._runner is None:
            self._runner = self._runners[arrival.wave.runner]
            self._runner.position = position
            self._runner.show()
            self._runner.reset_physics_interpolation()
        step = position - self._runner.position
        facing = self._runner.basis.z.normalized().lerp(step.normalized(), 0.25)
        self._runner.rotation = Vector3(0, math.atan2(facing.x, facing.z), 0)
        self._runner.position = position
        self._runner.scale = Vector3(1.4, 1.4, 1.4) * arrival.runner_size


def _slide(node: Node3D, shown_at: Point, spot: Point) -> Point:
    """Eases a thing to its spot, in an arc if that is far. Returns where it is now shown."""
    gap = math.dist(shown_at, spot)
    share = 1.0 if gap < 0.15 else 0.15 / gap
    now = spot
    if share < 1:
        now = (
            shown_at[0] + (spot[0] - shown_at[0]) * share,
            shown_at[1] + (spot[1] - shown_at[1]) * share,
        )
    node.position = on_floor(now, min(0.6 * math.dist(now, spot), node.position.y + 0.15))
    node.rotate_y(0.5 * gap * share)
    return now
