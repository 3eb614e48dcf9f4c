import enum

from godot import (
    Array,
    Color,
    Label,
    Node,
    Node3D,
    Texture2D,
    Vector3,
    export,
    exposed,
    onready,
    signal,
)


class Size(enum.Enum):
    SMALL = 1
    EXTRA_LARGE = 5


@exposed
class Gadget(Node3D):
    """A sample with one of everything."""

    LIMIT = 3

    color = export(str, default="red")
    """The paint on the cap."""
    speed = export(float, default=1.0, range=(0, 5, 0.1))
    offset = export(Vector3, default=Vector3(1, 2, 3))
    size = export(Size)
    tints = export(list[Color])
    notes = export(dict, default={"tags": []})
    shared = export(Array, default=[1])
    picture = export(Texture2D)
    partner = export(Node)
    friends = export(list[Node])
    label = onready(Label, "%Caption")

    removed = signal()
    moved = signal(index=int, place=str)

    def __init__(self, serial=0):
        self.serial = serial
        self.log = ["init"]
        self._age = 0

    @export(int, default=0)
    @property
    def age(self):
        """Years since it was made."""
        return self._age

    @age.setter
    def age(self, years):
        self._age = years
        self.log.append(f"age {years}")

    def _ready(self):
        super()._ready()
        self.log.append(f"ready {self.color}")

    def add(self, left: int, right: int = 10):
        return left + right

    def on_pressed(self):
        self.log.append("pressed")

    def fail(self):
        raise ValueError("out of order")

    async def wait_for(self, awaited):
        try:
            return await awaited
        finally:
            self.log.append("finally")

    async def double_later(self, number):
        await self.get_tree().process_frame
        return number * 2

    async def fail_later(self):
        await self.get_tree().process_frame
        raise KeyError("too late")
