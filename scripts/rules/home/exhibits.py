"""Where trophies and keepsakes stand. They fill the house in the order in which they came."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from scripts.rules.collection import Collection, Keepsake, Shelf
from scripts.rules.home.saving import read_names
from scripts.rules.home.spaces import SPACES, WALL, Point, Space
from scripts.rules.phrase import Phrase
from scripts.rules.profile.progress import Progress
from scripts.rules.text import translatable as _

CASE_SIZE = (2.6, 1.8)
LEDGE_SIZE = (2.6, 0.7)
CASE_INSIDE = (2.45, 1.68)

_CASES = ((-3.0, 4.9), (3.0, 4.9), (-3.0, 3.05))
_LEDGE = (3.0, 3.65)
_LEDGE_TOP = -0.25
_KEEPSAKES_PER_LEDGE = 5
_OUT_FROM_WALL = 0.28
_LARGEST = 0.5


@dataclass(frozen=True, slots=True)
class Exhibit:
    """A trophy or a keepsake in its place."""

    key: str
    title: Phrase
    model: str
    level: int  # It is 0 for a keepsake.
    space: Space
    position: Point  # The middle of its foot, in the house.
    size: float


@dataclass(frozen=True, slots=True)
class Stand:
    """A trophy case or a ledge of keepsakes."""

    model: str
    title: Phrase
    space: Space
    position: Point  # The middle of its back, in the house.
    size: tuple[float, float]
    exhibits: tuple[Exhibit, ...] = ()
    shelf: Shelf | None = None


def combine(collections: Iterable[Collection]) -> Collection:
    """All games' shelves and keepsakes as one collection, with their deeds added up."""
    shelves: list[Shelf] = []
    keepsakes: list[Keepsake] = []
    deeds: dict[str, int] = {}
    for collection in collections:
        shelves += collection.shelves
        keepsakes += collection.keepsakes
        for name, count in collection.deeds.items():
            deeds[name] = deeds.get(name, 0) + count
    return Collection(tuple(shelves), tuple(keepsakes), deeds=deeds)


def arrange(progress: Progress, collection: Collection) -> tuple[Stand, ...]:
    """Every stand of the house, the empty ones too."""
    begun = {shelf.id: shelf for shelf in collection.shelves if shelf.trophies}
    found = {each.id: each for each in collection.keepsakes if each.is_found}
    shelves = [begun[name] for name in _in_order(progress, "shelves", list(begun))]
    keepsakes = [found[name] for name in _in_order(progress, "keepsakes", list(found))]
    cases = [
        _case(index, shelves[index] if index < len(shelves) else None)
        for index in range(max(len(shelves), len(SPACES) * len(_CASES)))
    ]
    # With more keepsakes than places, they move closer together.
    each = max(_KEEPSAKES_PER_LEDGE, -(-len(collection.keepsakes) // len(SPACES)))
    ledges = [
        _ledge(space, keepsakes[index * each : (index + 1) * each], each)
        for index, space in enumerate(SPACES)
    ]
    return (*cases, *ledges)


def _in_order(progress: Progress, key: str, names: Sequence[str]) -> list[str]:
    known = [name for name in read_names(progress, key) if name in names]
    return list(dict.fromkeys((*known, *names)))


def _case_place(index: int) -> tuple[Space, Point]:
    space, place = divmod(index, len(_CASES))
    if space < len(SPACES):
        return SPACES[space], SPACES[space].in_house(*_CASES[place], WALL)
    # When the walls are full, cases stand in rows on the lawn.
    ground = [each for each in SPACES if each.storey == 0]
    row, bay = divmod(space - len(SPACES), len(ground))
    return ground[bay], ground[bay].in_house(3.0 * (place - 1), 0.5, 5.0 + 4 * row)


def _case(index: int, shelf: Shelf | None) -> Stand:
    space, centre = _case_place(index)
    if shelf is None:
        return Stand(
            "case_empty", Phrase(_("The levels that you win stand here.")), space, centre, CASE_SIZE
        )
    rows = 2 if shelf.places <= 10 else 3
    columns = -(-shelf.places // rows)
    width, height = CASE_INSIDE[0] / columns, CASE_INSIDE[1] / rows
    exhibits = []
    for trophy in shelf.trophies:
        row, column = divmod(trophy.place, columns)
        x = centre[0] + (column - (columns - 1) / 2) * width
        y = centre[1] + CASE_INSIDE[1] / 2 - (row + 1) * height + 0.03
        position = x, y, centre[2] + _OUT_FROM_WALL
        size = min(width - 0.02, height - 0.1, _LARGEST)
        key = f"{shelf.id}/{trophy.level}"
        exhibits.append(
            Exhibit(key, trophy.title, shelf.models, trophy.level, space, position, size)
        )
    values = {"chapter": Phrase(shelf.title), "won": len(exhibits), "places": shelf.places}
    title = Phrase(_("{chapter}: {won} of {places}"), values)
    return Stand(f"case_{rows}", title, space, centre, CASE_SIZE, tuple(exhibits), shelf)


def _ledge(space: Space, keepsakes: Sequence[Keepsake], places: int) -> Stand:
    centre = space.in_house(*_LEDGE, WALL)
    width = CASE_INSIDE[0] / places
    exhibits = []
    for place, keepsake in enumerate(keepsakes):
        x = centre[0] + (place - (places - 1) / 2) * width
        position = x, centre[1] + _LEDGE_TOP, centre[2] + _OUT_FROM_WALL
        title = Phrase(keepsake.title)
        exhibits.append(
            Exhibit(keepsake.id, title, keepsake.model, 0, space, position, width - 0.05)
        )
    text = _("Keepsakes") if exhibits else _("The keepsakes that you find stand here.")
    return Stand("ledge", Phrase(text), space, centre, LEDGE_SIZE, tuple(exhibits))
