"""One file that survives a kill at any moment, with the previous good copy beside it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import Generic, TypeVar

from scripts.rules.json_file import Json, parse
from scripts.rules.profile import disk
from scripts.rules.profile.save_paths import SavePaths

T = TypeVar("T")


class Trouble(Enum):
    RESTORED = auto()  # The file was damaged or gone, and the previous copy took its place.
    LOST = auto()  # Both copies were damaged.
    NEWER = auto()  # A later release wrote the file.
    CANNOT_SAVE = auto()  # The system refuses to write.
    UNREADABLE = auto()  # The system refuses to read, so nothing is written either.


@dataclass(frozen=True, slots=True)
class Notice:
    trouble: Trouble
    cause: str


class SaveFile(Generic[T]):
    """Only a caller that holds the lock at `lock_path` may `load`, `write` or `archive`."""

    def __init__(self, path: Path, decode: Callable[[Json], T]) -> None:
        self.went_back = False
        """Whether the last `load` found only a backup that was already known to be outdated."""
        self._path = path
        self._decode = decode
        # These are the two copies as last loaded or written here, or None before the first time.
        self._known: bytes | None = None
        self._known_previous: bytes | None = None
        self._peeked: bytes | None = None

    @property
    def lock_path(self) -> Path:
        return SavePaths(self._path).lock

    @property
    def unchanged(self) -> bool:
        """Whether the disk still holds what was last loaded or written here."""
        paths = SavePaths(self._path)
        if not self._known or disk.read(paths.file) != self._known:
            return False
        return not disk.exists(paths.rescue(self._known))

    def holds(self, data: bytes) -> bool:
        return data == self._known

    def why_unreadable(self) -> str:
        """What the system says of each copy that it refuses to read. Empty if it reads both."""
        paths = SavePaths(self._path)
        causes = []
        for path in (paths.file, paths.previous):
            try:
                disk.read_without_waiting(path)
            except OSError as error:
                causes.append(f"{path.name}: {error.strerror or error}")
        return "; ".join(causes)

    def peek(self) -> T | None:
        """The best copy that can be read without changing anything."""
        paths = SavePaths(self._path)
        with suppress(OSError, ValueError):
            newest = paths.draft if _is_half_renamed(paths) else paths.file
            data = disk.read_without_waiting(newest)
            if data is not None or not disk.exists(paths.previous):
                value = self._value_of(self._rescued(paths, data) or data)
                self._peeked = data or b""
                return value
        with suppress(OSError, ValueError):
            return self._value_of(disk.read_without_waiting(paths.previous))
        return None

    def load(self) -> tuple[T | None, Notice | None]:
        """The best copy. Damaged ones are moved aside, and never deleted."""
        known = self._known
        known_previous = self._known_previous
        try:
            return self._load(SavePaths(self._path))
        except OSError:
            # The caller has not received what was read, so it must not count as known.
            self._known = known
            self._known_previous = known_previous
            raise

    def write(self, data: bytes) -> None:
        """Write, sync, rename. When this raises, the data has not taken effect."""
        paths = SavePaths(self._path)
        _finish_renaming(paths)
        try:
            disk.write(paths.draft, data)
            if disk.exists(paths.file):
                disk.rename(paths.file, paths.previous)
                self._known_previous = self._known
                # From here on the save counts, because the next `load` would finish the rename.
                with suppress(OSError):
                    disk.rename(paths.draft, paths.file)
            else:
                disk.rename(paths.draft, paths.file)
        except OSError:
            disk.delete_if_possible(paths.draft)
            raise
        self._known = data
        self._make_first_backup(paths, data)
        disk.sync_folder(paths.file.parent)

    def rescue(self, data: bytes) -> None:
        """Leave data that could not be saved in a file of its own, for the next `load`."""
        replaces = self._peeked if self._known is None else self._known
        if replaces is not None:
            disk.write(SavePaths(self._path).rescue(replaces), data)

    def archive(self, data: bytes) -> Path:
        """Keep data for good, in a numbered file that the game never reads."""
        path = SavePaths(self._path).first_unused("old")
        try:
            disk.write(path, data)
        except OSError:
            disk.delete_if_possible(path)
            raise
        return path

    def _load(self, paths: SavePaths) -> tuple[T | None, Notice | None]:
        _finish_renaming(paths)
        outdated = self._known_previous
        data, notice = self._repair(paths)
        self._known = data or b""
        self._known_previous = None
        with suppress(OSError):
            self._known_previous = disk.read_without_waiting(paths.previous)
        self.went_back = data is not None and data == self._known_previous == outdated
        if rescued := self._rescued(paths, data):
            self.write(rescued)
            disk.delete_if_possible(paths.rescue(data or b""))
            self.went_back = False
        return self._value_of(rescued or data), notice

    def _repair(self, paths: SavePaths) -> tuple[bytes | None, Notice | None]:
        """The best copy's bytes. Nothing is moved until every copy that matters has been read."""
        good = None
        damaged: dict[Path, ValueError] = {}
        for path in (paths.file, paths.previous):
            data = disk.read(path)
            try:
                self._value_of(data)
            except ValueError as error:
                damaged[path] = error
                continue
            if data is not None and path == paths.file:
                return data, None
            good = data
        cause = "; ".join(_set_aside(paths, path, error) for path, error in damaged.items())
        if good is None:
            return None, Notice(Trouble.LOST, cause) if damaged else None
        self.write(good)
        return good, Notice(Trouble.RESTORED, cause or "the file was missing")

    def _rescued(self, paths: SavePaths, replaces: bytes | None) -> bytes | None:
        data = disk.read(paths.rescue(replaces or b""))
        try:
            self._value_of(data)
        except ValueError:
            return None  # The game was killed while it wrote the rescue file.
        return data

    def _make_first_backup(self, paths: SavePaths, data: bytes) -> None:
        with suppress(OSError):
            if not disk.exists(paths.previous):
                disk.write(paths.draft, data)
                disk.rename(paths.draft, paths.previous)
                self._known_previous = data

    def _value_of(self, data: bytes | None) -> T | None:
        return None if data is None else self._decode(parse(data))


def _is_half_renamed(paths: SavePaths) -> bool:
    """Whether a write stopped between its two renames, which leaves the newest save as a draft."""
    return disk.exists(paths.draft) and disk.exists(paths.previous) and not disk.exists(paths.file)


def _finish_renaming(paths: SavePaths) -> None:
    if _is_half_renamed(paths):
        disk.rename(paths.draft, paths.file)


def _set_aside(paths: SavePaths, path: Path, error: ValueError) -> str:
    kept = paths.first_unused("damaged")
    disk.rename(path, kept)
    return f"{path.name}: {error}; kept as {kept.name}"
