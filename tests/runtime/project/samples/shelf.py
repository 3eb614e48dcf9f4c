import enum

from godot import Node, PackedInt32Array, Vector2, export, exposed

GRAVITY = 9.5


class Side(enum.Enum):
    LEFT = 1
    RIGHT = 2


@exposed
class Shelf(Node):
    CORNER = Vector2(1, 2)
    NAMES = ("top", "bottom")

    class Wood(enum.IntEnum):
        OAK = 0
        PINE = 7

    items = export(list)
    sides = export(list[Side])
    stock = export(dict, default={"tags": [], "size": (1, 2)})
    heights = export(PackedInt32Array)

    def __init__(self):
        self.notes = []

    @staticmethod
    def double(number):
        return number * 2

    @classmethod
    def title(cls):
        return cls.__name__

    def count(self):
        return len(self.items)

    def add(self, item):
        self.items.append(item)

    def widths(self) -> list[int]:
        return [3, 4]

    def mislabelled(self) -> list[int]:
        return ["wide"]
