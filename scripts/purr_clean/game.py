from collections.abc import Iterator
from functools import partial

from godot import (
    Input,
    InputEvent,
    Node,
    Node3D,
    PackedScene,
    Timer,
    Vector2,
    Vector3,
    export,
    exposed,
    onready,
)

from scripts.app.app import App
from scripts.purr_clean.announcer import Announcer
from scripts.purr_clean.autopilot import Autopilot
from scripts.purr_clean.backstage import Backstage
from scripts.purr_clean.cutaway import Cutaway
from scripts.purr_clean.floor import Floor
from scripts.purr_clean.floor_saver import FloorSaver
from scripts.purr_clean.follow_camera import FollowCamera
from scripts.purr_clean.guide import Guide
from scripts.purr_clean.hud import Hud
from scripts.purr_clean.litter import Litter
from scripts.purr_clean.mood import Mood
from scripts.purr_clean.props import Props
from scripts.purr_clean.reactions import Reactions
from scripts.purr_clean.room import Room
from scripts.purr_clean.vacuum import Vacuum
from scripts.rules.handling import equipped_handling
from scripts.rules.jobs import Sliced
from scripts.rules.profile.progress import Progress
from scripts.rules.purr_clean import album, tour, visits
from scripts.rules.purr_clean.cleaning import Cleaning
from scripts.rules.purr_clean.events import Event, Happening
from scripts.services.autoload import autoload
from scripts.services.profile import Profile
from scripts.services.scheduler import Job
from scripts.ui.overlays import Overlays
from scripts.ui.presses import is_press

_ABOVE_THE_ROOM = Vector3(0, 40, 0)


@exposed
class PurrClean(Node3D):
    """Feeds input to the rules, and shows whatever visit the profile holds."""

    late_children = ("Interface",)

    result = export(PackedScene)

    _app = autoload(App)
    _overlays = autoload(Overlays)
    _profile = autoload(Profile)
    _vacuum = onready(Vacuum, "%Vacuum")
    _camera = onready(FollowCamera, "%Camera")
    _backstage = onready(Backstage, "%Backstage")
    _cutaway = onready(Cutaway, "%Cutaway")
    _floor = onready(Floor, "%Dirt")
    _saver = onready(FloorSaver, "%FloorSaver")
    _litter = onready(Litter, "%Litter")
    _props = onready(Props, "%Props")
    _mood = onready(Mood, "%Mood")
    _autopilot = onready(Autopilot, "%Autopilot")
    _guide = onready(Guide, "%Guide")
    _announcer = onready(Announcer, "%Announcer")
    _reactions = onready(Reactions, "%Reactions")
    _celebration = onready(Timer, "%Celebration")
    _hud = onready(Hud, "%Hud")

    def __init__(self) -> None:
        self._room: Room | None = None
        self.cleaning: Cleaning

    def prepare_to_enter(self, progress: Progress, level: int | None) -> Sliced[None]:
        backstage: Backstage = self.get_node("%Backstage")
        return backstage.build(progress if level is None else visits.go_to_level(progress, level))

    def _enter_tree(self) -> None:
        # All play happens in physics ticks, so that it is the same at any frame rate.
        self.get_tree().physics_interpolation = True

    def _exit_tree(self) -> None:
        self.get_tree().physics_interpolation = False

    def _ready(self) -> None:
        self._app.set_up(self._set_up())

    def _set_up(self) -> Iterator[None]:
        if cause := tour.damage(self._profile.progress):
            print(f"Profile: {cause}")
            self._overlays.notice(self.tr("Your saved room was damaged, so the tour starts over."))
        if (level := self._app.requested_level) is not None:
            self._profile.update(partial(visits.go_to_level, level=level))
        yield from self._enter_room()
        self._overlays.prepare(self.result.resource_path)

    def prepare_to_leave(self) -> None:
        self._litter.finish_pulls()
        self._saver.save()

    def _physics_process(self, delta: float) -> None:
        cleaning = self.cleaning
        vacuum = self._vacuum
        wish = self._autopilot.steer(self._camera.to_ground(self._hud.push()))
        creeps = Input.is_action_pressed("creep") or self._autopilot.creeps
        for event in cleaning.step((wish.x, wish.y), creeps):
            self._on_event(event)
        vacuum.follow_rules(wish, delta)
        self._camera.follow(vacuum, delta)
        self._cutaway.reveal(vacuum.position, self._camera.position, delta)
        self._litter.attract(vacuum)
        self._guide.point(self._litter, delta)
        self._floor.show_dirt(cleaning, vacuum.nozzle.global_position)
        self._floor.highlight(self._guide.glow, delta)
        self._props.follow_rules()
        self._mood.follow_rules(delta)
        self._reactions.notice_dirt(cleaning, delta)
        self._hud.follow_rules()
        self._saver.watch(delta)

    def _unhandled_input(self, event: InputEvent) -> None:
        if is_press(event, "hop"):
            self._vacuum.hop()
        elif is_press(event, "hint"):
            self._guide.ask()
        elif is_press(event, "next_room"):
            self._on_next_pressed()

    def _change_room(self, building: Job) -> Iterator[None]:
        yield from building.wait()
        self._profile.changed.disconnect(self._follow_profile)
        self.process_mode = Node.PROCESS_MODE_DISABLED
        yield from self._enter_room()
        self.process_mode = Node.PROCESS_MODE_INHERIT

    def _enter_room(self) -> Iterator[None]:
        ready = self._backstage.finish()
        if self._room is not None:
            self.remove_child(self._room)
            self._room.queue_free()
            self.cleaning.plays.clear()  # They point back at it, which would delay its freeing.
        self._visit = visit = visits.current_visit(self._profile.progress)
        self._room = room = ready.room
        self.cleaning = cleaning = ready.cleaning
        self.add_child(room)
        self._floor.cover(room, cleaning, ready.bits)
        self._saver.resume(visit, cleaning)
        self._vacuum.enter(cleaning)
        self._floor.show_dirt(cleaning, self._vacuum.nozzle.global_position)
        yield
        self._props.enter(room, cleaning)
        self._mood.enter(room, cleaning)
        self._camera.snap_behind(self._vacuum)
        self._cutaway.watch(room, self._vacuum.position, self._camera.position)
        self._autopilot.enter(cleaning)
        self._guide.enter(cleaning)
        self._litter.strew(cleaning, visit)
        self._reactions.enter(visit.job)
        yield
        self._hud.enter(visit, cleaning)
        self._announcer.greet(visit)
        self._celebration.stop()
        self._profile.changed.connect(self._follow_profile)
        self._finish_if_spotless()  # The game may have been killed just before it paid.

    def _follow_profile(self) -> None:
        visit = visits.current_visit(self._profile.progress)
        if visit.is_same(self._visit):
            self._visit = visit
            self.cleaning.handling = equipped_handling(self._profile.wallet)
            self._litter.remove(visit.cleaned)
            self._hud.show_visit(visit)
        else:
            self._app.sweep(self._follow_profile, self._change_room(self._backstage.begin()))

    def _finish_if_spotless(self) -> None:
        if self._visit.is_spotless or not (self._visit.is_tidy and self.cleaning.is_spotless):
            return
        coins = self._profile.wallet.coins
        self._saver.watch(0.0)
        self._saver.save()
        is_goal_met = self.cleaning.is_goal_met
        self._profile.update(partial(visits.finish, seen=self._visit, is_goal_met=is_goal_met))
        self._reward = self._profile.wallet.coins - coins
        self._announcer.celebrate(self._visit, self._vacuum.position)
        self._floor.celebrate()
        self._vacuum.ride.dance()
        self._celebration.start()

    def _on_event(self, event: Event) -> None:
        self._props.show_event(event)
        self._reactions.show_event(event)
        if event.what is Happening.FOUND:
            self._profile.update(partial(album.keep, keepsake=event.detail))
        elif event.what is Happening.SPOTLESS:
            self._finish_if_spotless()

    def _on_mess_collected(self, index: int) -> None:
        self._profile.update(partial(visits.collect, seen=self._visit, mess=index))
        self._guide.rest()
        if index in self._visit.cleaned:
            self._vacuum.ride.cheer()
            self._announcer.reward_pickup(self._visit, self._vacuum.position)
            self._finish_if_spotless()

    def _on_celebration_over(self) -> None:
        if self._room is None or self._app.travelling:
            return
        self._cutaway.reveal(_ABOVE_THE_ROOM, _ABOVE_THE_ROOM, delta=1.0)
        sheet = self._overlays.open(self.result)
        sheet.show_result(self._visit, self.cleaning.is_goal_met, self._reward)
        sheet.take_pictures(self._room.environment)
        sheet.continued.connect(self._on_next_pressed)

    def _on_next_pressed(self) -> None:
        if self._visit.tour is not None:
            self._profile.update(partial(tour.advance, seen=self._visit.tour))
        elif self._visit.is_tidy:
            self._hud.open_job_board()

    def _on_still_parked(self) -> None:
        if self._visit.tour == tour.Tour() and not self._vacuum.has_moved:
            self._announcer.suggest_clicking()

    def _on_tapped(self, position: Vector2) -> None:
        goal = self._guide.tapped_goal(self._camera, position)
        if goal is None and self._vacuum.is_under(self._camera, position):
            self._vacuum.hop()
        elif (goal := goal or self._camera.floor_point(position)) is not None:
            self._autopilot.go(goal)
            self._hud.explain_clicks()
