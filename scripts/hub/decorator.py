from functools import partial

from godot import InputEvent, Node, Plane, Vector2, Vector3, exposed, onready, signal

from scripts.hub.cats.cats import Cats
from scripts.hub.explorer import Explorer
from scripts.hub.held_piece import HeldPiece
from scripts.hub.house import House
from scripts.hub.house_camera import HouseCamera
from scripts.hub.spotlight import DIRECTIONS
from scripts.rules.home.home import Home, Placement
from scripts.rules.home.pieces import Kind, Piece
from scripts.rules.home.saving import place, price, put_away, read_home
from scripts.rules.home.spaces import WALL_PLACES, WORKSHOP, Space
from scripts.rules.jobs import Sliced
from scripts.services.autoload import autoload
from scripts.services.device import Device
from scripts.services.profile import Profile
from scripts.services.scheduler import Scheduler
from scripts.services.sound import Sound
from scripts.ui.overlays import Overlays
from scripts.ui.presses import is_press

_TURNS = {"turn_left": 1, "turn_right": -1}
_BOUGHT = "ui/purchase"
_LANDED = "purr_clean/land"
_GRIP = 80.0  # A drag that starts this near to the piece keeps its hold on it.


@exposed
class Decorator(Node):
    """Holds one piece while the player tries places for it. Nothing is saved until it is placed."""

    changed = signal()

    _device = autoload(Device)
    _overlays = autoload(Overlays)
    _profile = autoload(Profile)
    _scheduler = autoload(Scheduler)
    _sound = autoload(Sound)
    _camera = onready(HouseCamera, "%Camera")
    _cats = onready(Cats, "%Cats")
    _explorer = onready(Explorer, "%Explorer")
    _house = onready(House, "%House")
    _piece = onready(HeldPiece, "%HeldPiece")

    def __init__(self) -> None:
        self.held: Placement | None = None
        self._home = Home()
        self._grip: Vector2 | None = None

    @property
    def cost(self) -> int:
        return (price(self._home, self.held.piece) or 0) if self.held else 0

    @property
    def is_blocked(self) -> bool:
        return self.held is not None and self._home.obstacle(self.held) is not None

    @property
    def can_put_away(self) -> bool:
        return bool(self.held and self._home.find(self.held.piece, self.held.space))

    def preview(self, home: Home) -> Home:
        """The home as it is shown meanwhile: without the piece, or with the new paint."""
        self._home = home
        if self.held is None:
            return home
        is_paint = self.held.piece.kind is Kind.PAINT
        return home.with_placed(self.held) if is_paint else home.without(self.held)

    def offer(self, piece: Piece) -> None:
        """Try a piece in the space that is in view, or in the workshop if that is run-down."""
        home = read_home(self._profile.progress)
        space = self._explorer.space if self._explorer.space in home.restored else WORKSHOP
        found = home.find(piece, space)
        self.pick_up(found if found and found.space is space else home.suggest(piece, space))

    def pick_up(self, placement: Placement) -> None:
        self._explorer.go(placement.space)
        if placement.is_on_floor:
            self._camera.show_floor(placement.space)
        self._sound.play("purr_clean/pop")
        self._scheduler.run(self._load_sounds(), owner=self)
        self._hold(placement)

    def carry_to(self, space: Space) -> None:
        if self.held is not None and space is not self.held.space:
            self.pick_up(self._home.suggest(self.held.piece, space))

    def tap(self, position: Vector2) -> None:
        space = self._explorer.space_at(position)
        if space is None or space is self._explorer.space:
            self._move_under(position)
        elif space in self._home.restored:
            self.carry_to(space)

    def drag(self, position: Vector2, relative: Vector2) -> None:
        if self._grip is None and self.held is not None:
            grip = (
                self._camera.unproject_position(Vector3(*self.held.position)) - position + relative
            )
            self._grip = grip if grip.length() < _GRIP else Vector2()
        self._move_under(position + (self._grip or Vector2()))

    def end_drag(self) -> None:
        self._grip = None

    def turn(self, quarters: int = -1) -> None:
        if self.held is not None:
            self._move(self.held.turned(quarters))

    def confirm(self) -> None:
        if (held := self.held) is None:
            return
        cost, name = self.cost, self.tr(held.piece.name)
        if (missing := cost - self._profile.wallet.coins) > 0:
            one, many = "You need 1 more coin for {name}", "You need {coins} more coins for {name}"
            self._refuse(self.tr(one if missing == 1 else many).format(coins=missing, name=name))
        elif self.is_blocked:
            self._refuse(self.tr("Something else is in the way."))
        else:
            self._profile.update(partial(place, placement=held))
            self._sound.play(_BOUGHT if cost else _LANDED)
            self._device.vibrate(60 if cost else 20)
            self._hold(None)
            self._piece.land(held, self._house.store)
            self._cats.celebrate(held.space)

    def put_away(self) -> None:
        if self.held is not None and self.can_put_away:
            self._profile.update(partial(put_away, placement=self.held))
            self.cancel()

    def cancel(self) -> None:
        self._sound.play("ui/close")
        self._hold(None)

    def _input(self, event: InputEvent) -> None:
        if (held := self.held) is None:
            return
        steps = [
            step for action, step in DIRECTIONS.items() if is_press(event, action, repeats=True)
        ]
        turns = [turn for action, turn in _TURNS.items() if is_press(event, action)]
        if steps:
            across, down = steps[0]
            if not held.is_on_floor:
                across += down  # A wall's places are in one row, whichever way they hang.
            self._move(held.moved_to(held.column + across, held.row + down))
        elif event.is_action_pressed("ui_accept"):
            self.confirm()
        elif turns:
            self.turn(turns[0])
        elif is_press(event, "undo"):
            self.put_away()
        elif not any(map(event.is_action, DIRECTIONS)):
            return
        self.get_viewport().set_input_as_handled()

    def _load_sounds(self) -> Sliced[None]:
        """The frame in which a piece is placed has no time for it."""
        for name in (_BOUGHT, _LANDED):
            self._sound.prepare(name)
            yield

    def _move_under(self, position: Vector2) -> None:
        if (held := self.held) is None:
            return
        if not held.is_on_floor:
            places = [held.moved_to(index, 0) for index in range(len(WALL_PLACES))]
            seen = self._camera.unproject_position
            self._move(min(places, key=lambda x: seen(Vector3(*x.position)).distance_to(position)))
            return
        floor = Plane(Vector3(0, 1, 0), held.space.origin[1])
        ray = self._camera.project_ray_origin(position), self._camera.project_ray_normal(position)
        if (point := floor.intersects_ray(*ray)) is not None:
            shift = point - Vector3(*held.position)
            self._move(held.moved_to(held.column + round(shift.x), held.row + round(shift.z)))

    def _move(self, placement: Placement) -> None:
        if placement != self.held:
            self._sound.play("ui/tap", -6.0)
            self._hold(placement)

    def _hold(self, placement: Placement | None) -> None:
        self._scheduler.spare_this_frame()
        self.held = placement
        if placement is None:
            self._piece.let_go()
            self._camera.show_space(self._explorer.space)
        else:
            self._piece.show_placement(placement, not self.is_blocked, self._house.store)
        self.changed.emit()

    def _refuse(self, text: str) -> None:
        self._overlays.toast(text)
        self._sound.play("ui/refuse")
