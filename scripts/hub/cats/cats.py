from godot import Camera3D, Node3D, PackedScene, Vector2, Vector3, export, exposed, signal

from scripts.companions.cat import Cat
from scripts.rules.home.home import Home
from scripts.rules.home.spaces import WORKSHOP, Space
from scripts.rules.shop import owns
from scripts.rules.shop_catalogue import CATS
from scripts.services.autoload import autoload
from scripts.services.profile import Profile

_REACH = 30.0


@exposed
class Cats(Node3D):
    """The player's cats, which sit on the workshop's floor."""

    cat = export(PackedScene)

    stroked = signal()

    _profile = autoload(Profile)

    def __init__(self) -> None:
        self._cats: dict[str, Cat] = {}

    def show_home(self, home: Home) -> None:
        cells = sorted(home.free_cells(WORKSHOP), key=lambda x: (abs(x[1] - 3), abs(x[0] - 4)))
        owned = (item for item in CATS if owns(self._profile.wallet, item))
        for item, cell in zip(owned, cells or [(4, 3)], strict=False):
            if item.id not in self._cats:
                self._cats[item.id] = cat = self.cat.instantiate()
                cat.item = item.id
                cat.scale = Vector3(0.8, 0.8, 0.8)
                cat.add_to_group("cats")
                self.add_child(cat)
            self._cats[item.id].position = Vector3(*WORKSHOP.cell_position(*cell))

    def show_space(self, space: Space) -> None:
        self.visible = space.storey == 0

    def targets(self, space: Space) -> list[Node3D]:
        return list(self._cats.values()) if space is WORKSHOP else []

    def tap(self, camera: Camera3D, position: Vector2) -> bool:
        if (cat := self._cat_at(camera, position)) is not None:
            cat.purr()
            self.stroked.emit()
        return cat is not None

    def stroke(self, camera: Camera3D, position: Vector2) -> bool:
        return self._cat_at(camera, position) is not None

    def celebrate(self, space: Space) -> None:
        for cat in self._cats.values() if space is WORKSHOP else ():
            cat.cheer()

    def _cat_at(self, camera: Camera3D, position: Vector2) -> Cat | None:
        for cat in self._cats.values():
            middle = camera.unproject_position(cat.global_position + Vector3(0, 0.5, 0))
            if middle.distance_to(position) < _REACH:
                return cat
        return None
