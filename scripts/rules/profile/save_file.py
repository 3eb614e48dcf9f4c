"""One file that survives a kill at any moment, with the previous good copy beside it."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from itertools import count
from pathlib import Path
from typing import Generic, TypeVar

from scripts.rules.profile import document

T = TypeVar("T")


class Trouble(Enum):
    RESTORED = auto()  # The file was damaged or gone, and the previous copy took its place.
    LOST = auto()  # No copy was any good.
    NEWER = auto()
    CANNOT_SAVE = auto()


@dataclass(frozen=True, slots=True)
class Notice:
    trouble: Trouble
    cause: str


class SaveFile(Generic[T]):
    """Only a caller that holds the lock at `lock_path` may `load` or `write`."""

    def __init__(self, path: Path, decode: Callable[[document.Json], T]) -> None:
        self.lock_path = path.with_suffix(".lock")
        self._path = path
        self._previous = path.with_suffix(".previous.json")
        self._draft = path.with_suffix(".draft")
        self._decode = decode
        self._seen: bytes | None = None

    @property
    def unchanged(self) -> bool:
        """Whether the disk still holds what was last loaded or written here."""
        return self._seen is not None and _read(self._path) == self._seen

    def peek(self) -> T | None:
        """The best copy that can be read without changing anything."""
        for path in (self._path, self._previous):
            try:
                if (data := _read(path)) is not None:
                    return self._decode(document.parse(data))
            except (OSError, ValueError):
                continue
        return None

    def load(self) -> tuple[T | None, Notice | None]:
        """The best copy. Damaged ones are moved aside, and never deleted."""
        self._seen = None
        if self._draft.exists() and self._previous.exists() and not self._path.exists():
            self._draft.replace(self._path)  # A kill came between the two renames.
        causes = []
        for path in (self._path, self._previous):
            if (data := _read(path)) is None:
                continue
            try:
                value = self._decode(document.parse(data))
            except ValueError as error:
                causes.append(f"{path.name}: {error}; kept as {self._set_aside(path).name}")
                continue
            if path == self._path:
                self._seen = data
                return value, None
            self.write(data)
            return value, Notice(Trouble.RESTORED, "; ".join(causes) or "the file was missing")
        return None, Notice(Trouble.LOST, "; ".join(causes)) if causes else None

    def write(self, data: bytes) -> None:
        """Write, sync, rename. When this raises, the data has not taken effect."""
        try:
            _write_synced(self._draft, data)
            if self._path.exists():
                self._path.replace(self._previous)
            self._draft.replace(self._path)
        except OSError:
            self._draft.unlink(missing_ok=True)
            raise
        self._seen = data
        if not self._previous.exists():
            with suppress(OSError):  # Even the first save has a spare.
                _write_synced(self._draft, data)
                self._draft.replace(self._previous)
        _sync_folder(self._path.parent)

    def _set_aside(self, path: Path) -> Path:
        names = (self._path.with_suffix(f".damaged-{number}.json") for number in count(1))
        return path.replace(next(name for name in names if not name.exists()))


def _read(path: Path) -> bytes | None:
    try:
        with path.open("rb") as file:
            return file.read(min(os.fstat(file.fileno()).st_size, document.MAX_BYTES) + 1)
    except FileNotFoundError:
        return None


def _write_synced(path: Path, data: bytes) -> None:
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def _sync_folder(folder: Path) -> None:
    """Make the renames survive a power cut, where the system allows it."""
    if sys.platform != "win32":
        with suppress(OSError):
            descriptor = os.open(folder, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)
