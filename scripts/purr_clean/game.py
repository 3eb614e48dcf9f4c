from functools import partial

from godot import InputEvent, Node3D, PackedScene, Vector2, exposed, load, onready

from scripts.app.app import App
from scripts.purr_clean.announcer import Announcer
from scripts.purr_clean.autopilot import Autopilot
from scripts.purr_clean.cutaway import Cutaway
from scripts.purr_clean.follow_camera import FollowCamera
from scripts.purr_clean.guide import Guide
from scripts.purr_clean.hud import Hud
from scripts.purr_clean.litter import Litter
from scripts.purr_clean.room import Room
from scripts.purr_clean.vacuum import Vacuum
from scripts.rules.purr_clean.tour import Tour, advance, clean, current, damage, visit
from scripts.services.autoload import autoload
from scripts.services.profile import Profile
from scripts.ui.overlays import Overlays


@exposed
class PurrClean(Node3D):
    """Turns play into changes of the profile, and shows whatever tour the profile holds."""

    _app = autoload(App)
    _overlays = autoload(Overlays)
    _profile = autoload(Profile)
    _vacuum = onready(Vacuum, "%Vacuum")
    _camera = onready(FollowCamera, "%Camera")
    _cutaway = onready(Cutaway, "%Cutaway")
    _litter = onready(Litter, "%Litter")
    _autopilot = onready(Autopilot, "%Autopilot")
    _guide = onready(Guide, "%Guide")
    _announcer = onready(Announcer, "%Announcer")
    _hud = onready(Hud, "%Hud")

    def __init__(self) -> None:
        self._tour = Tour()
        self._room: Room | None = None

    def _enter_tree(self) -> None:
        # All play happens in physics ticks, so that it is the same at any frame rate.
        self.get_tree().physics_interpolation = True

    def _exit_tree(self) -> None:
        self.get_tree().physics_interpolation = False

    def _ready(self) -> None:
        if cause := damage(self._profile.progress):
            print(f"Profile: {cause}")
            self._overlays.notice(self.tr("Your saved room was damaged, so the tour starts over."))
        if (level := self._app.requested_level) is not None:
            self._profile.update(partial(visit, room=level - 1))
        self._profile.changed.connect(self._follow_profile)
        self._enter_room()

    def prepare_to_leave(self) -> None:
        self._litter.finish_pulls()

    def _physics_process(self, delta: float) -> None:
        vacuum = self._vacuum
        steering = self._camera.to_ground(self._hud.push())
        vacuum.drive(self._autopilot.steer(steering, vacuum.spot), delta)
        self._camera.follow(vacuum, delta)
        self._cutaway.reveal(vacuum.position, self._camera.position, delta)
        self._litter.attract(vacuum)
        self._guide.point(vacuum, self._litter, delta)

    def _unhandled_input(self, event: InputEvent) -> None:
        if event.is_action_pressed("hop"):
            self._vacuum.hop()
        elif event.is_action_pressed("hint"):
            self._guide.ask()
        elif event.is_action_pressed("next_room"):
            self._on_next_pressed()

    def _enter_room(self) -> None:
        if self._room is not None:
            self.remove_child(self._room)
            self._room.queue_free()
        self._tour = tour = current(self._profile.progress)
        scene = load(f"res://scenes/purr_clean/rooms/{tour.place.id}.tscn", PackedScene)
        room: Room = scene.instantiate()
        self.add_child(room)
        self._room, plan = room, room.survey()
        self._vacuum.park(plan.start)
        self._camera.snap_behind(self._vacuum)
        self._cutaway.watch(room, self._vacuum.position, self._camera.position)
        self._autopilot.learn(plan)
        self._litter.strew(plan, tour)
        self._guide.rest()
        self._hud.show_tour(tour)
        self._announcer.greet(tour)

    def _follow_profile(self) -> None:
        tour = current(self._profile.progress)
        if tour.is_same_visit(self._tour):
            self._tour = tour
            self._litter.remove(tour.cleaned)
            self._hud.show_cleaning(tour)
        else:
            self._app.sweep(self._enter_room)

    def _on_mess_collected(self, index: int) -> None:
        self._profile.update(partial(clean, seen=self._tour, mess=index))
        self._guide.rest()
        if index in self._tour.cleaned:
            self._vacuum.cheer()
            self._announcer.celebrate(self._tour, self._vacuum.position)

    def _on_next_pressed(self) -> None:
        self._profile.update(partial(advance, seen=self._tour))

    def _on_still_parked(self) -> None:
        if self._tour == Tour() and not self._vacuum.has_moved:
            self._announcer.suggest_clicking()

    def _on_tapped(self, position: Vector2) -> None:
        if self._vacuum.is_under(self._camera, position):
            self._vacuum.hop()
        elif (goal := self._camera.floor_point(position)) is not None:
            self._autopilot.go(self._vacuum.spot, goal)
            self._hud.explain_clicks()
