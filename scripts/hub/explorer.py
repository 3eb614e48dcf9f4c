from collections.abc import Callable
from functools import partial

from godot import AABB, Node, Vector2, Vector3, exposed, onready, signal

from scripts.hub.cats.cats import Cats
from scripts.hub.cats.house_cat import HouseCat
from scripts.hub.house import House
from scripts.hub.house_camera import HouseCamera
from scripts.hub.mesh_store import Part
from scripts.hub.spotlight import Spotlight
from scripts.hub.target import Target, pick, standing_box
from scripts.rules.home.exhibits import Exhibit, Stand
from scripts.rules.home.home import Placement
from scripts.rules.home.spaces import COLUMNS, HEIGHT, ROWS, SPACES, WALL, WORKSHOP, Space, beside
from scripts.services.autoload import autoload
from scripts.services.device import Device
from scripts.services.sound import Sound
from scripts.ui.overlays import Overlays

_SWIPE = 45.0
_SMALLEST_TARGET = {"mouse": 24.0, "touch": 44.0}  # A smaller trophy needs a close-up first.
_CAT = Vector3(0.9, 1.1, 0.6)


@exposed
class Explorer(Node):
    """Knows which space or stand the player is looking at, and what can be touched there."""

    moved = signal()

    _device = autoload(Device)
    _overlays = autoload(Overlays)
    _sound = autoload(Sound)
    _camera = onready(HouseCamera, "%Camera")
    _cats = onready(Cats, "%Cats")
    _house = onready(House, "%House")
    _spotlight = onready(Spotlight, "%Spotlight")

    def __init__(self) -> None:
        self.space = WORKSHOP
        self.stand: Stand | None = None
        self.is_outside = False  # The whole house is in view.
        self.workshop_targets: Callable[[], list[Target]] = list
        self.on_trophy: Callable[[Stand, Exhibit], None] = lambda _stand, _trophy: None
        self.on_piece: Callable[[Placement], None] = lambda _placement: None
        self._found: tuple[list[Target], list[Target]] | None = None
        self._swipe: Vector2 | None = None
        self._is_stroking = False

    @property
    def _is_in_a_space(self) -> bool:
        return self.stand is None and not self.is_outside

    def go(self, space: Space) -> None:
        self.space = self._house.in_view = space
        self.stand = None
        self.is_outside = False
        self._camera.show_space(space)
        self._cats.show_space(space)
        self.refresh()
        self.moved.emit()

    def step_outside(self) -> None:
        self.is_outside = True
        self._camera.show_house()
        self.refresh()
        self.moved.emit()

    def step_back(self) -> None:
        self._sound.play("ui/close")
        self.go(self.space)

    def refresh(self) -> None:
        self._found = None
        self._spotlight.refresh()

    def _find_targets(self) -> tuple[list[Target], list[Target]]:
        """The exhibits, and all that is large enough to touch. They are listed when needed."""
        if self._found is None:
            stands = [self.stand] if self.stand else self._house.shown_stands(self.space)
            exhibits = [self._exhibit(one, each) for one in stands for each in one.exhibits]
            self._found = exhibits, exhibits
            if self.is_outside:
                self._found = [], [self._space(space) for space in SPACES]
            elif self.stand is None:
                pieces = [one for one in self._house.home.placed if one.space is self.space]
                pieces.sort(key=lambda one: one.position)
                own = self.workshop_targets() if self.space is WORKSHOP else []
                self._found = exhibits, [*own, *map(self._piece, pieces), *map(self._stand, stands)]
        return self._found

    def reachable(self) -> list[Target]:
        """What keys and pad go round."""
        cats = self._cats.targets(self.space) if self._is_in_a_space else []
        return [*self._find_targets()[1], *map(self._cat, cats)]

    def tap(self, position: Vector2) -> None:
        if self._is_in_a_space and self._cats.petting.tap(self._camera, position):
            return
        if (target := self._target_at(position)) is not None:
            target.act()
        elif self.stand is not None:
            self.step_back()
        elif (space := self.space_at(position)) not in (None, self.space):
            self.go(space or self.space)

    def hover(self, position: Vector2) -> None:
        self._spotlight.hover(self._target_at(position))

    def drag(self, position: Vector2, relative: Vector2) -> None:
        if self._swipe is None:
            self._swipe = Vector2()
            start = position - relative
            self._is_stroking = self._is_in_a_space and self._cats.petting.stroke(
                self._camera, start
            )
        if self._is_stroking:
            self._cats.petting.stroke(self._camera, position)
        else:
            self._swipe += relative
            self._camera.pull(relative)

    def end_drag(self) -> None:
        swipe = self._swipe
        self._swipe = None
        if swipe is None or self._is_stroking:
            return
        if self.is_outside:
            self.step_outside()
        elif swipe.length() < _SWIPE or self.stand is not None:
            self.go(self.space)
        elif abs(swipe.x) > abs(swipe.y):
            self.go(beside(self.space, -1 if swipe.x > 0 else 1, 0))
        else:
            self.go(beside(self.space, 0, 1 if swipe.y > 0 else -1))

    def space_at(self, position: Vector2) -> Space | None:
        """The space whose floor or back wall is under that point of the screen."""
        origin = self._camera.project_ray_origin(position)
        direction = self._camera.project_ray_normal(position)
        for space in SPACES:
            corner = Vector3(*space.in_house(-COLUMNS / 2, 0, WALL))
            for size in (Vector3(COLUMNS, 0.1, ROWS), Vector3(COLUMNS, HEIGHT, 0.1)):
                if AABB(corner, size).intersects_ray(origin, direction) is not None:
                    return space
        return None

    def _target_at(self, position: Vector2) -> Target | None:
        exhibits, targets = self._find_targets()
        trophy = pick(exhibits, self._camera, position)
        smallest = _SMALLEST_TARGET.get(self._device.kind, 0.0)
        if trophy and (self.stand or trophy.outline(self._camera).size.x >= smallest):
            return trophy
        return pick(targets, self._camera, position)

    def _look_at(self, stand: Stand) -> None:
        if not stand.exhibits:
            self._overlays.toast(stand.title.render(self.tr))
            return
        self.stand = stand
        self._camera.show_stand(stand)
        self._sound.play("ui/open")
        self.refresh()
        self.moved.emit()

    def _choose(self, stand: Stand, exhibit: Exhibit) -> None:
        if exhibit.level:
            self.on_trophy(stand, exhibit)
        elif self.stand is None:
            self._look_at(stand)
        else:
            self._sound.play("purr_clean/chime")
            self._overlays.toast(exhibit.title.render(self.tr))

    def _exhibit(self, stand: Stand, exhibit: Exhibit) -> Target:
        box = standing_box(Vector3(*exhibit.position), Vector3(1, 1, 0.4) * exhibit.size)
        title = exhibit.title.render(self.tr)
        if exhibit.level:
            title = self.tr("Play {title} again").format(title=title)
        tag = str(exhibit.title.values.get("number", "")) if self.stand else ""
        return Target(box, title, partial(self._choose, stand, exhibit), tag)

    def _stand(self, stand: Stand) -> Target:
        size = Vector3(*stand.size, 0.4)
        box = AABB(Vector3(*stand.position) - Vector3(size.x / 2, size.y / 2, 0), size)
        return Target(box, stand.title.render(self.tr), partial(self._look_at, stand))

    def _piece(self, placement: Placement) -> Target:
        part, store = Part.of_piece(placement), self._house.store
        box = store.transform(part) * store.mesh(part.model).get_aabb()
        return Target(box, self.tr(placement.piece.name), partial(self.on_piece, placement))

    def _cat(self, cat: HouseCat) -> Target:
        box = standing_box(Vector3(), _CAT)
        return Target(box, cat.title, partial(self._cats.petting.touch, cat), follows=cat)

    def _space(self, space: Space) -> Target:
        box = standing_box(Vector3(*space.origin), Vector3(COLUMNS, HEIGHT, ROWS))
        return Target(box, self.tr(space.title), partial(self.go, space))
