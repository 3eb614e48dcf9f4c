"""The figures that this release has models of."""

from collections.abc import Callable, Iterable

from scripts.rules.fields import Field, NewerLevelError, printable_name
from scripts.rules.json_file import Json, parse
from scripts.rules.unbolt.figure import Figure
from scripts.rules.unbolt.figure_codec import read_figure
from scripts.rules.unbolt.level import Level

FOLDER = "assets/figures"
_TWIN_GAP = 0.3
"""A seat this close to another's mirror image is its twin."""


class Shelf:
    """A name from outside is only ever compared with the names of the files, and is no path."""

    def __init__(self, file_names: Iterable[str], read: Callable[[str], bytes]) -> None:
        self.names = tuple(sorted(name[:-5] for name in file_names if name.endswith(".json")))
        self._read = read
        self._files: dict[str, Json] = {}

    def figure(self, name: str) -> Figure:
        return read_figure(Field(self._file(name)))

    def check(self, level: Level) -> None:
        """Raises ValueError if the level has a figure that no model here matches."""
        if level.figure is not None and level.figure != self.figure(level.figure.name):
            name = level.figure.name
            raise ValueError(f"figure: its structure is not that of the model of {name!r}")

    def twins(self, draft: Level) -> tuple[int, ...]:
        """For each seat, the one across from it as seen from the front, or else itself."""
        if draft.figure is None:
            columns = draft.columns
            seats = range(len(draft.plates) * columns)
            return tuple(seat + columns - 1 - 2 * (seat % columns) for seat in seats)
        places = [each["at"] for each in self._file(draft.figure.name)["seats"]]
        twins: list[int] = []
        for seat, (x, y, _z) in enumerate(places):
            gaps = [abs(other[0] + x) + abs(other[1] - y) for other in places]
            twins.append(gaps.index(min(gaps)) if min(gaps) <= _TWIN_GAP else seat)
        return tuple(twin if twins[twin] == seat else seat for seat, twin in enumerate(twins))

    def _file(self, name: str) -> Json:
        if name not in self.names:
            raise NewerLevelError(
                f"figure.name: there is no model of {printable_name(name)!r}; "
                "a newer release of the game may have it"
            )
        if name not in self._files:
            self._files[name] = parse(self._read(f"{FOLDER}/{name}.json"))
        return self._files[name]
