from godot import AABB, BaseMaterial3D, Node, Vector3, export, exposed

from scripts.purr_clean.ghost import Ghost
from scripts.purr_clean.room import Room

_LOWEST_IN_THE_WAY = 1.2
_SIGHT_HEIGHT = 0.6
_SIGHT_RADIUS = 0.5


@exposed
class Cutaway(Node):
    """Opens the room like a doll's house: what stands between the camera and the vacuum fades."""

    material = export(BaseMaterial3D)
    furniture_opacity = export(float, default=0.3, range=(0, 1, 0.01))
    # A wall or the ceiling goes when the camera is behind it, or this close in front.
    clearance = export(float, default=0.9, range=(0, 3, 0.1))

    def __init__(self) -> None:
        self._walls: list[Ghost] = []
        self._furniture: list[tuple[Ghost, AABB]] = []

    def watch(self, room: Room, vacuum: Vector3, camera: Vector3) -> None:
        self._ceiling = Ghost(room.ceiling, self.material, 0.0)
        self._ceiling_height = room.ceiling.global_position.y
        self._walls = [Ghost(wall, self.material, 0.0) for wall in room.walls.get_children()]
        self._furniture = []
        for piece in room.furniture.get_children():
            if piece.is_in_group("pushable"):
                continue
            ghost = Ghost(piece, self.material, self.furniture_opacity)
            if (box := ghost.bounds()).end.y > _LOWEST_IN_THE_WAY:
                margin = Vector3(_SIGHT_RADIUS, 0, _SIGHT_RADIUS)
                self._furniture.append((ghost, AABB(box.position - margin, box.size + margin * 2)))
        self.reveal(vacuum, camera, delta=1.0)

    def reveal(self, vacuum: Vector3, camera: Vector3, delta: float) -> None:
        clearance = self.clearance
        self._ceiling.fade(camera.y > self._ceiling_height - clearance / 2, delta)
        for wall in self._walls:
            wall.fade((wall.to_local * camera).z < clearance, delta)
        sight = Vector3(vacuum.x, _SIGHT_HEIGHT, vacuum.z)
        for ghost, box in self._furniture:
            crossing = box.intersects_segment(ghost.to_local * sight, ghost.to_local * camera)
            ghost.fade(crossing is not None, delta)
