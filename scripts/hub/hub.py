"""The first screen, from which every game is reached."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import cycle

from godot import (
    AABB,
    Control,
    Engine,
    InputEvent,
    Node,
    Node3D,
    PackedScene,
    Vector2,
    Vector3,
    export,
    exposed,
    onready,
)

from scripts.app.app import App
from scripts.app.catalogue import GAMES
from scripts.hub.advice import choose_advice
from scripts.hub.album.album_button import ALBUM
from scripts.hub.arrivals import Arrivals
from scripts.hub.cats.cats import Cats
from scripts.hub.cats.visitor_sheet import VISITOR_SHEET
from scripts.hub.decorator import Decorator
from scripts.hub.explorer import Explorer
from scripts.hub.house import House
from scripts.hub.house_camera import HouseCamera
from scripts.hub.hub_toy import HubToy
from scripts.hub.hud import HubHud
from scripts.hub.spotlight import Spotlight
from scripts.hub.sweeper import Sweeper
from scripts.hub.target import Target
from scripts.hub.toy_card import ToyCard
from scripts.hub.winnings import collect_all
from scripts.rules.collection import Collection
from scripts.rules.home import guide
from scripts.rules.home.exhibits import Exhibit, Stand, arrange
from scripts.rules.home.home import Home
from scripts.rules.home.news import News, find_news, welcome
from scripts.rules.home.pieces import Piece
from scripts.rules.home.saving import read_home
from scripts.rules.home.spaces import SPACES, WORKSHOP, following
from scripts.rules.jobs import Sliced
from scripts.rules.profile.progress import Progress
from scripts.services.autoload import autoload
from scripts.services.device import Device
from scripts.services.profile import Profile
from scripts.services.scheduler import Scheduler
from scripts.ui.overlays import Overlays
from scripts.ui.pointer import Pointer
from scripts.ui.presses import is_press

_CATALOGUE = "res://scenes/hub/piece_catalogue.tscn"
_DUST = AABB(Vector3(-4.5, 0, -1.2), Vector3(9, 0.5, 3.7))
_FRAMES_TO_SETTLE = 3
_ROOM_STEPS = {"previous_tool": -1, "next_tool": 1, "turn_left": -1, "turn_right": 1}


@exposed
class Hub(Node3D):
    """The home. It keeps its parts in step with the profile, and gives input to the right one."""

    late_children = ("Hud",)

    toy = export(PackedScene)
    card = export(PackedScene)

    _app = autoload(App)
    _device = autoload(Device)
    _overlays = autoload(Overlays)
    _profile = autoload(Profile)
    _scheduler = autoload(Scheduler)
    _arrivals = onready(Arrivals, "%Arrivals")
    _camera = onready(HouseCamera, "%Camera")
    _cards = onready(Control, "%Cards")
    _cats = onready(Cats, "%Cats")
    _decorator = onready(Decorator, "%Decorator")
    _explorer = onready(Explorer, "%Explorer")
    _house = onready(House, "%House")
    _hud = onready(HubHud, "%Hud")
    _pointer = onready(Pointer, "%Pointer")
    _spotlight = onready(Spotlight, "%Spotlight")
    _sweeper = onready(Sweeper, "%Sweeper")

    def __init__(self) -> None:
        self._toys: dict[HubToy, str] = {}
        self._home = Home()
        self._collection = Collection()
        self._stands: tuple[Stand, ...] = ()
        self._last_piece: Piece | None = None
        self._window = Vector2()
        self._first_frame = math.inf

    def prepare_to_enter(self, progress: Progress, _level: int | None) -> Sliced[None]:
        house: House = self.get_node("%House")
        for game in GAMES:
            house.store.scene(game.toy)
            yield
        collect_all(progress)
        yield
        yield from house.load_shells(read_home(progress))

    def _ready(self) -> None:
        self._app.set_up(self._set_up())

    def _set_up(self) -> Iterator[None]:
        self._add_games()
        yield
        yield from self._cats.move_in(read_home(self._profile.progress))
        yield
        self._first_frame = Engine.get_process_frames()
        self._explorer.workshop_targets = self._workshop_targets
        self._explorer.on_trophy = self._replay
        self._explorer.on_piece = self._decorator.pick_up
        self._spotlight.find_targets = self._explorer.reachable
        self._read_profile()
        self._cats.show_space(WORKSHOP)
        self._on_laid_out()
        self._profile.changed.connect(self._read_profile)
        self._scheduler.spare_this_frame()

    def _add_games(self) -> None:
        for index, game in enumerate(GAMES):
            toy: HubToy = self.toy.instantiate()
            card: ToyCard = self.card.instantiate()
            self.add_child(toy)
            self._cards.add_child(card)
            toy.show_model(self._house.store.scene(game.toy))
            toy.stand_on_bench(index, len(GAMES))
            toy.chosen.connect(partial(self._app.play, game))
            card.show_game(game)
            card.highlighted.connect(toy.bounce)
            card.minimum_size_changed.connect(self._cards.get_parent().queue_sort)
            self._toys[toy] = game.title
            if game is (self._app.last_game or GAMES[0]):
                self._first_focus = card.play_button
        self._hopping_order = cycle(self._toys)
        self._device.focus(self._first_focus)

    def _read_profile(self) -> None:
        if (collection := collect_all(self._profile.progress)) is not self._collection:
            self._take_in(collection)
        progress = self._profile.progress
        if guide.is_dusty(progress, self._collection):
            self._house.unswept.add(WORKSHOP)
        elif self._house.sweeping is not WORKSHOP:
            self._house.unswept.discard(WORKSHOP)
        self._home = read_home(progress)
        self._cats.show_home(self._home)
        self._show_house()

    def _take_in(self, collection: Collection) -> None:
        self._collection = collection
        self._stands = arrange(self._profile.progress, collection)
        if (news := find_news(self._profile.progress, collection, self._stands)) != News():
            self._arrivals.announce(news)
            self._profile.update(lambda progress: welcome(progress, collect_all(progress)))

    def _show_house(self) -> None:
        shown = self._decorator.preview(self._home)
        if (shown, self._stands) != (
            self._house.home,
            self._house.stands,
        ) or not self._decorator.held:
            self._house.show_home(shown, self._stands)
            self._explorer.refresh()
        self._show_mode()

    def _show_mode(self) -> None:
        held, stand = self._decorator.held, self._explorer.stand
        self._hud.show_mode(self._explorer, self._decorator)
        advice = choose_advice(
            self._profile.progress,
            self._house,
            self._explorer,
            self._decorator,
            self._device.points,
        )
        self._hud.advise(advice.render(self.tr) if advice else "")
        back = self._explorer.step_back if stand or self._explorer.is_outside else None
        self._app.screen_back = self._decorator.cancel if held else back
        if self._overlays.is_open:
            return
        if held is not None:
            self.get_viewport().gui_release_focus()
        elif stand is not None:
            self._device.focus(self._spotlight)
        elif self.get_viewport().gui_get_focus_owner() is None:
            self._device.focus(self._first_focus)

    def _workshop_targets(self) -> list[Target]:
        toys = [Target(toy.box, self.tr(title), toy.choose) for toy, title in self._toys.items()]
        is_dusty = guide.is_dusty(self._profile.progress, self._collection)
        dust = Target(_DUST, self.tr("Sweep up the dust"), self._sweep_dust)
        return [dust, *toys] if is_dusty else toys

    def _sweep_dust(self) -> None:
        self._sweeper.sweep(WORKSHOP)
        self._profile.update(guide.sweep)

    def _replay(self, stand: Stand, trophy: Exhibit) -> None:
        for game in GAMES:
            if stand.shelf in game.collect(self._profile.progress).shelves:
                self._app.play_level(game, trophy.level)

    def _notification(self, what: int) -> None:
        if what == Node.NOTIFICATION_TRANSLATION_CHANGED and self.is_inside_tree() and self._stands:
            self._explorer.refresh()
            self._show_mode()

    def _unhandled_input(self, event: InputEvent) -> None:
        for action, step in _ROOM_STEPS.items():
            if is_press(event, action):
                self._on_room_step(step)
                return

    def _on_room_step(self, step: int) -> None:
        self._arrivals.skip()
        if self._decorator.held:
            self._decorator.carry_to(following(self._explorer.space, step, self._home.restored))
        else:
            self._explorer.go(following(self._explorer.space, step, SPACES))

    def _on_tapped(self, position: Vector2) -> None:
        self._arrivals.skip()
        handler = self._decorator if self._decorator.held else self._explorer
        handler.tap(position)

    def _on_dragged(self, relative: Vector2) -> None:
        self._arrivals.skip()
        handler = self._decorator if self._decorator.held else self._explorer
        handler.drag(self._pointer.position, relative)

    def _on_hovered(self, position: Vector2) -> None:
        if not self._decorator.held:
            self._explorer.hover(position)

    def _on_place_pressed(self) -> None:
        self._arrivals.skip()
        if self._explorer.is_outside:
            self._explorer.step_back()
        else:
            self._explorer.step_outside()

    def _on_decorate_pressed(self) -> None:
        self._arrivals.skip()
        self._overlays.open_file(_CATALOGUE, on_chosen=self._offer, last_chosen=self._last_piece)

    def _offer(self, piece: Piece) -> None:
        self._last_piece = piece
        self._decorator.offer(piece)

    def _on_swept(self) -> None:
        self._cats.celebrate(self._explorer.space)
        self._explorer.refresh()
        self._show_mode()

    def _on_laid_out(self) -> None:
        """The view glides when the buttons change, and jumps when the window does."""
        window = self.get_viewport().get_visible_rect().size
        has_settled = Engine.get_process_frames() > self._first_frame + _FRAMES_TO_SETTLE
        self._camera.fit(self._hud.free_rect, glides=has_settled and window == self._window)
        self._window = window

    def _on_first_built(self) -> None:
        """The sheets are loaded ahead, so that none stalls the frame in which it opens."""
        for sheet in (_CATALOGUE, ALBUM, VISITOR_SHEET):
            self._overlays.prepare(sheet)

    def _on_hop_timeout(self) -> None:
        """The toys hop in turn, to show that they can be touched."""
        next(self._hopping_order).bounce()
