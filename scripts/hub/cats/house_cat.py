import math

from godot import (
    AnimationPlayer,
    Node3D,
    PackedScene,
    Skeleton3D,
    Timer,
    Tween,
    Vector3,
    exposed,
    onready,
    signal,
)

from scripts.rules.home.characters import Character, Pose
from scripts.rules.home.habits import Plan

_SIZE = Vector3(0.78, 0.78, 0.78)
_TINY = Vector3(0.01, 0.01, 0.01)
_USUAL_SHOULDERS = 0.46  # The animations were made for a cat whose shoulders are this high.
_USUAL_PACE = 1.1
_LEAP_SECONDS = 0.5
_LEAP_HEIGHT = 0.45
_TURN_SECONDS = 0.2
_SIDEWAYS = 1.0  # Turned this far, in radians, a cat still shows its face.
_REACH = 0.72  # It stands this far from what it plays with.
_MOST_LEAN = 0.28  # It may leave the middle of its cell by this much.


@exposed
class HouseCat(Node3D):
    """One cat. It carries out a plan with a tween, rests, and then asks for the next."""

    arrived = signal()
    restless = signal()

    _body = onready(Node3D, "Body")
    _animations = onready(AnimationPlayer, "Body/Animations")
    _signs = onready(Node3D, "Signs")
    _rest = onready(Timer, "Rest")

    def __init__(self) -> None:
        self.id = ""
        self.title = ""  # The focus ring shows it.
        self.plan: Plan | None = None
        self.bubble = ""  # This sign stays up, whatever the cat does.
        self.character = Character("", (), Pose.SIT)
        self._tween: Tween | None = None
        self._heading = 0.0
        self._is_in_the_air = False
        self._sign = ""

    @property
    def is_settled(self) -> bool:
        return self._tween is None

    @property
    def pose(self) -> Pose:
        return Pose(self._animations.current_animation or Pose.SIT)

    def become(self, name: str, character: Character) -> None:
        self.name = name.title()
        self.character = character
        self.id = name
        self._animations.active = False
        self._signs.hide()

    def dress(self, scene: PackedScene) -> None:
        """Until now it is unseen, since loading every cat in one frame would stall it."""
        model = scene.instantiate()
        model.name = "Model"
        self._body.add_child(model)
        bones: Skeleton3D = model.get_node("Skeleton3D")
        shoulders = bones.get_bone_rest(bones.find_bone("Trunk")).origin.y
        bones.motion_scale = shoulders / _USUAL_SHOULDERS
        self._animations.active = True
        self._animations.advance(self.plan.seconds if self.plan else 0)  # Cats stay out of step.
        self._signs.show()
        self._show_sign(self._sign)

    def show_bubble(self, bubble: str) -> None:
        self.bubble = bubble
        self._show_sign(self._sign)

    def start_in(self, plan: Plan) -> None:
        """Be at the plan's end already."""
        self._stop()
        self.plan = plan
        self.position = _resting_place(plan)
        self._heading = _resting_heading(plan, self.position)
        self._body.rotation = Vector3(0, self._heading, 0)
        self._settle(plan)

    def follow(self, plan: Plan) -> None:
        is_moving_house = self.plan is None or self.plan.space != plan.space
        self._stop()
        self._show_sign("")
        self.plan = plan
        self._tween = tween = self.create_tween()
        steps = [Vector3(*plan.space.cell_position(*cell)) for cell in plan.path]
        if plan.perch is None:
            steps[-1] = _resting_place(plan)
        here = self.position
        if is_moving_house:
            self._add_vanishing(tween, here := steps[0])
        elif here.y > steps[0].y + 0.05 or here.distance_to(steps[0]) > 0.9:
            self._add_leap(tween, here, here := steps[0])
        tween.tween_callback(self._start_walking)
        for step in steps[1:] or steps:
            if (distance := here.distance_to(step)) > 0.05:
                tween.tween_property(self, "position", step, distance / self.character.pace)
                self._add_turn(tween.parallel(), _heading(here, step))
                here = step
        if plan.perch is not None:
            self._add_leap(tween, here, here := _resting_place(plan))
        tween.tween_callback(lambda: self._play(plan.pose))
        self._add_turn(tween, _resting_heading(plan, here))
        tween.tween_callback(lambda: self._settle(plan))
        tween.tween_callback(self.arrived.emit)

    def perform(
        self, pose: Pose, seconds: float, sign: str = "", towards: Node3D | None = None
    ) -> None:
        """Do this where it is, facing the player or another cat. A leap is never cut short."""
        if self._is_in_the_air:
            return
        self._stop()
        self._play(pose)
        self._show_sign(sign)
        self._rest.start(seconds)
        heading = 0.0 if towards is None else _sideways(_heading(self.position, towards.position))
        self._add_turn(self._body.create_tween(), heading)

    def linger(self, seconds: float) -> None:
        if self.is_settled:
            self._rest.start(max(seconds, self._rest.time_left))

    def _settle(self, plan: Plan) -> None:
        self._tween = None
        self._play(plan.pose)
        is_loved = plan.thing is not None and plan.thing.piece.id in self.character.favourites
        self._show_sign("Doze" if plan.pose is Pose.NAP else "Love" if is_loved else "")
        self._rest.start(plan.seconds)

    def _stop(self) -> None:
        if self._tween is not None:
            self._tween.kill()
        self._tween = None
        self._is_in_the_air = False
        self._body.scale = _SIZE
        self._rest.stop()

    def _play(self, pose: Pose, speed: float = 1.0) -> None:
        self._is_in_the_air = pose is Pose.LEAP
        self._animations.speed_scale = speed
        self._animations.play(pose.value)

    def _start_walking(self) -> None:
        self._play(Pose.WALK, self.character.pace / _USUAL_PACE)

    def _show_sign(self, sign: str) -> None:
        self._sign = sign
        for node in self._signs.get_children():
            node.visible = node.name == (self.bubble or sign)

    def _add_turn(self, tween: Tween, heading: float) -> None:
        self._heading += (heading - self._heading + math.pi) % math.tau - math.pi
        turn = tween.tween_property(self._body, "rotation:y", self._heading, _TURN_SECONDS)
        turn.set_trans(Tween.TRANS_SINE)

    def _add_leap(self, tween: Tween, start: Vector3, end: Vector3) -> None:
        top = (start + end) / 2
        top.y = max(start.y, end.y) + _LEAP_HEIGHT
        self._add_turn(tween, _heading(start, end))
        tween.tween_callback(lambda: self._play(Pose.LEAP))
        for point, ease in ((top, Tween.EASE_OUT), (end, Tween.EASE_IN)):
            rise = tween.tween_property(self, "position:y", point.y, _LEAP_SECONDS / 2)
            rise.set_trans(Tween.TRANS_QUAD).set_ease(ease)
            tween.parallel().tween_property(self, "position:x", point.x, _LEAP_SECONDS / 2)
            tween.parallel().tween_property(self, "position:z", point.z, _LEAP_SECONDS / 2)

    def _add_vanishing(self, tween: Tween, to: Vector3) -> None:
        """Nobody knows how a cat gets from one room to another."""
        tween.tween_callback(lambda: self._play(Pose.LEAP))
        leave = tween.tween_property(self._body, "scale", _TINY, 0.25)
        leave.set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_IN)
        tween.tween_property(self, "position", to, 0)
        come = tween.tween_property(self._body, "scale", _SIZE, 0.3)
        come.set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_OUT)

    def _on_rest_timeout(self) -> None:
        self.restless.emit()


def _heading(start: Vector3, end: Vector3) -> float:
    return math.atan2(end.x - start.x, end.z - start.z)


def _sideways(heading: float) -> float:
    """A heading to the left or right, brought round a little toward the player."""
    return math.copysign(_SIDEWAYS * 1.15, heading) if 1 < abs(heading) < 2.2 else heading


def _resting_place(plan: Plan) -> Vector3:
    place = Vector3(*plan.end)
    if plan.looks_at is None:
        return place
    way = Vector3(plan.looks_at[0], place.y, plan.looks_at[2]) - place
    return place + way.normalized() * max(0, min(way.length() - _REACH, _MOST_LEAN))


def _resting_heading(plan: Plan, place: Vector3) -> float:
    if plan.pose is Pose.NAP:
        return _SIDEWAYS
    return 0.0 if plan.looks_at is None else _sideways(_heading(place, Vector3(*plan.looks_at)))
