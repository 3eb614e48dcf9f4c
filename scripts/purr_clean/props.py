import math

from godot import Node3D, PackedScene, export, exposed, onready

from scripts.purr_clean.keepsake import Keepsake
from scripts.purr_clean.nodes import on_floor
from scripts.purr_clean.puppet import Puppet
from scripts.purr_clean.room import Room
from scripts.rules.purr_clean.cleaning import Cleaning
from scripts.rules.purr_clean.events import Event, Happening
from scripts.rules.purr_clean.floor_plan import Point
from scripts.services.autoload import autoload
from scripts.services.settings import Settings


@exposed
class Props(Node3D):
    """What moves or can be found in a room: light things, keepsakes and twists' figures."""

    keepsake = export(PackedScene)

    _settings = autoload(Settings)
    _placed = onready(Node3D, "Placed")

    def __init__(self) -> None:
        self._things: list[tuple[Node3D, Point]] = []
        self._keepsakes: dict[str, Keepsake] = {}
        self._puppets: list[Puppet] = []

    def _ready(self) -> None:
        self._settings.changed.connect(self._apply_settings)

    def enter(self, room: Room, cleaning: Cleaning) -> None:
        for child in self._placed.get_children():
            child.free()
        self._room = room
        self._cleaning = cleaning
        self._things = []
        for node, thing in zip(room.pushables(), cleaning.things, strict=True):
            node.position = on_floor(thing.spot)
            node.reset_physics_interpolation()
            self._things.append((node, thing.spot))
        self._keepsakes = {}
        for place in cleaning.discoveries.hidden:
            self._keepsakes[place.keepsake] = keepsake = self.keepsake.instantiate()
            self._placed.add_child(keepsake)
            keepsake.hide_at(place)
        still = self._settings.values.reduced_motion
        figures = (figure for play in cleaning.plays for figure in play.figures)
        self._puppets = [Puppet(figure, self._placed, still) for figure in figures]

    def follow_rules(self) -> None:
        for index, thing in enumerate(self._cleaning.things):
            node, shown_at = self._things[index]
            if shown_at != thing.spot:
                self._things[index] = (node, _slide(node, shown_at, thing.spot))
        for puppet in self._puppets:
            puppet.follow_rules()

    def show_event(self, event: Event) -> None:
        if event.what is Happening.FOUND:
            self._keepsakes.pop(event.detail).fly_home()
        elif event.what is Happening.SURPRISED and (surprise := self._room.surprise()) is not None:
            surprise.get_node("Animations").play("surprise")

    def _apply_settings(self) -> None:
        for puppet in self._puppets:
            puppet.keep_still(self._settings.values.reduced_motion)


def _slide(node: Node3D, shown_at: Point, spot: Point) -> Point:
    """Eases a thing to its spot, in an arc if that is far. Returns where it is now shown."""
    gap = math.dist(shown_at, spot)
    share = 1.0 if gap < 0.15 else 0.15 / gap
    now = spot
    if share < 1:
        now = (
            shown_at[0] + (spot[0] - shown_at[0]) * share,
            shown_at[1] + (spot[1] - shown_at[1]) * share,
        )
    node.position = on_floor(now, min(0.6 * math.dist(now, spot), node.position.y + 0.15))
    node.rotate_y(0.5 * gap * share)
    return now
