import math
from collections.abc import Generator

from godot import Node3D, PackedScene, Resource, Vector3, export, exposed, onready, signal

from scripts.hub.mesh_store import MeshStore
from scripts.hub.room import Room, shell_model
from scripts.rules.home.exhibits import Stand
from scripts.rules.home.home import Home
from scripts.rules.home.spaces import SPACES, WORKSHOP, Space
from scripts.services.autoload import autoload
from scripts.services.scheduler import Job, Scheduler


@exposed
class House(Node3D):
    """Shows the spaces, with the furniture and the exhibits that are in them."""

    room = export(PackedScene)
    meshes = export(Resource)

    built = signal()

    _scheduler = autoload(Scheduler)
    _trophies = onready(Node3D, "Trophies")

    def __init__(self) -> None:
        self.rooms: dict[Space, Room] = {}
        self.home = Home()
        self.stands: tuple[Stand, ...] = ()
        self.in_view = WORKSHOP
        self.unswept: set[Space] = set()  # These still look run-down, or dusty.
        self.sweeping: Space | None = None
        self.loose: set[str] = set()  # These exhibits are drawn by another node.
        self._proxies: dict[str, Node3D] = {}
        self._is_empty = True
        self._job: Job | None = None

    @property
    def store(self) -> MeshStore:
        assert isinstance(self.meshes, MeshStore)
        return self.meshes

    @property
    def is_built(self) -> bool:
        return self._job is not None and not self._job.running

    def _ready(self) -> None:
        for space in SPACES:
            room: Room = self.room.instantiate()
            self.add_child(room)
            room.settle(space, self.store)
            self.rooms[space] = room

    def load_shells(self, home: Home) -> Generator[None]:
        """It needs no tree, and leaves less to do for the frame in which the house appears."""
        for space in SPACES:
            self.store.mesh(shell_model(space, is_worn=space not in home.restored))
            yield

    def show_home(self, home: Home, stands: tuple[Stand, ...]) -> None:
        self.home = home
        if stands is not self.stands:
            self.stands = stands
            self._place_proxies()
        self.redraw()

    def redraw(self) -> None:
        """The rooms' contents follow over the next frames, the nearest first."""
        for space, room in self.rooms.items():
            is_restored = self._looks_restored(space)
            is_shown = is_restored or space is self.sweeping
            room.show_state(not is_restored, is_shown, self.home.wall_color(space))
        if self._job is not None:
            self._job.cancel()
        self._job = self._scheduler.run(self._fill(), self._on_built, self, urgent=self._is_empty)

    def _on_built(self, _result: None) -> None:
        self._is_empty = False
        self.built.emit()

    def shown_stands(self, space: Space) -> list[Stand]:
        """A run-down space has no empty stands."""
        has_all = space.chapters == 0 or self._looks_restored(space)
        return [one for one in self.stands if one.space is space and (has_all or one.exhibits)]

    def _looks_restored(self, space: Space) -> bool:
        return space in self.home.restored and space not in self.unswept

    def _fill(self) -> Generator[None]:
        for space in sorted(SPACES, key=lambda one: math.dist(one.origin, self.in_view.origin)):
            placed = [one for one in self.home.placed if one.space is space]
            stands, loose = self.shown_stands(space), frozenset(self.loose)
            yield from self.rooms[space].furnish(placed)
            yield from self.rooms[space].exhibit(stands, loose)

    def _place_proxies(self) -> None:
        """Trophies are merged into their room's mesh, so an empty node stands for each."""
        trophies = {one.key: one for stand in self.stands for one in stand.exhibits if one.level}
        for key in self._proxies.keys() - trophies.keys():
            self._proxies.pop(key).free()
        for key, trophy in trophies.items():
            if key not in self._proxies:
                self._proxies[key] = proxy = Node3D.new()
                proxy.add_to_group("trophies")
                self._trophies.add_child(proxy)
            x, y, z = trophy.position
            self._proxies[key].position = Vector3(x, y + trophy.size / 2, z)
