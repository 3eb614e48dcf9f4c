"""Every seat of a draft, the empty ones too: where each is seen, and which is under a point."""

from godot import (
    Camera3D,
    MeshInstance3D,
    Node,
    Node3D,
    PackedScene,
    Sprite3D,
    Vector2,
    Vector3,
    export,
    exposed,
    onready,
)

from scripts.rules.unbolt.level import Level
from scripts.rules.unbolt.maker.bolts import seat_count
from scripts.unbolt.contraption import Contraption
from scripts.unbolt.figure_seats import facing_angle, front_place
from scripts.unbolt.picking import bolt_at, faces_away, solid_at
from scripts.unbolt.placement import bolt_angle

_FINGER_RADIUS = 26.0
_SOCKET_DEPTH = -0.1
"""On a plate, a seat's picture floats about where its cap would be, so that it shows from aside."""


@exposed
class Seats(Node):
    socket_scene = export(PackedScene)

    _camera = onready(Camera3D, "%Camera")
    _contraption = onready(Contraption, "%Contraption")

    def __init__(self) -> None:
        self.sockets: dict[int, Node3D] = {}
        """These stand in the empty seats."""
        self.anchors: dict[int, Node3D] = {}
        """For each seat, its bolt or the picture in its socket."""
        self._shown = False

    def fit(self, draft: Level) -> None:
        """The contraption has just been built, and will free the sockets with its own pieces."""
        self._draft = draft
        self.sockets = {}
        self.anchors = dict(self._contraption.bolts)
        for seat in range(seat_count(draft)):
            if seat not in draft.colors:
                self._add_socket(seat)
        self.show_sockets(self._shown)

    def show_sockets(self, shown: bool) -> None:
        self._shown = shown
        for socket in self.sockets.values():
            socket.visible = shown

    def angle_of(self, seat: int) -> float:
        if self._draft.figure is None:
            return bolt_angle(self._draft, seat)
        return facing_angle(self._contraption, self._on_figure(seat))

    def front_places(self) -> dict[int, complex]:
        return {
            seat: front_place(self._contraption, self._on_figure(seat)) for seat in self.anchors
        }

    def seat_at(self, point: Vector2) -> int | None:
        bolt = bolt_at(self._contraption, self._camera, point)
        near = [] if bolt is None else [bolt]
        if self._shown:
            for seat in self.sockets:
                if self._distance(seat, point) <= _FINGER_RADIUS and self.is_in_view(seat):
                    near.append(seat)
        return min(near, key=lambda seat: self._rank(seat, point), default=None)

    def plate_at(self, point: Vector2) -> int | None:
        solid, bolt = solid_at(self._contraption, self._camera, point)
        if bolt is not None and self._draft.plates:
            return self._draft.plate_of(bolt)
        plates = self._contraption.plates
        return next((n for n, plate in enumerate(plates) if solid in plate.halves), None)

    def _rank(self, seat: int, point: Vector2) -> tuple[bool, float]:
        is_behind = bool(self._draft.plates) and faces_away(self._camera, self.anchors[seat])
        return is_behind, self._distance(seat, point)

    def is_in_view(self, seat: int) -> bool:
        return bool(self._draft.figure) or not faces_away(self._camera, self.anchors[seat])

    def _distance(self, seat: int, point: Vector2) -> float:
        place = self._camera.unproject_position(self.anchors[seat].global_position)
        return place.distance_to(point)

    def _on_figure(self, seat: int) -> Node3D:
        return self.sockets[seat] if seat in self.sockets else self.anchors[seat]

    def _add_socket(self, seat: int) -> None:
        carrier, place = self._contraption.mount_of(seat)
        socket = self.socket_scene.instantiate()
        assert isinstance(socket, Node3D)
        carrier.add_child(socket)
        socket.transform = place
        picture: Sprite3D = socket.get_node("Picture")
        if self._draft.figure:
            # Like a pip, it shows through whatever covers its seat.
            picture.no_depth_test = True
        else:
            boss: MeshInstance3D = socket.get_node("Boss")
            plate = self._contraption.plates[self._draft.plate_of(seat)]
            boss.mesh = self._contraption.parts["boss"]
            boss.material_override = plate.halves[0].material_override
            picture.position = Vector3(0, 0, _SOCKET_DEPTH)
        self.sockets[seat] = socket
        self.anchors[seat] = picture
