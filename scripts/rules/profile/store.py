"""A value in memory that a background thread keeps on disk.

A change is a pure function from one value to the next. When another copy of the game has saved in
the meantime, the unsaved changes are replayed on what it wrote, so neither copy loses anything and
nothing is paid or spent twice.
"""

import threading
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Generic, Protocol, TypeVar

from scripts.rules.profile import document
from scripts.rules.profile.file_lock import locked
from scripts.rules.profile.save_file import Notice, SaveFile, Trouble


class Saveable(Protocol):
    def to_json(self) -> document.Json: ...


T = TypeVar("T", bound=Saveable)


class Store(Generic[T]):
    def __init__(self, path: Path, default: T, decode: Callable[[document.Json], T]) -> None:
        self.value = default
        self._default = default
        self._file = SaveFile(path, decode)
        self._unsaved: list[Callable[[T], T]] = []
        self._notices: list[Notice] = []
        self._loaded_once = False
        self._failing = False
        self._read_only = False
        self._mutex = threading.Lock()
        self._writer = ThreadPoolExecutor(1, thread_name_prefix=path.name)
        self._job: Future[None] | None = None
        self._sync()
        if self._failing and not self._read_only:
            with suppress(document.NewerVersionError):
                self.value = self._file.peek() or default

    @property
    def busy(self) -> bool:
        return self._job is not None and not self._job.done()

    def update(self, change: Callable[[T], T]) -> None:
        """Apply the change now, and save it soon."""
        with self._mutex:
            changed = change(self.value)
            if changed is self.value:
                return
            self.value = changed
            if not self._read_only:
                self._unsaved.append(change)
        self.refresh()

    def refresh(self) -> None:
        """Save what is unsaved and take in another copy's changes, in the background."""
        if self._job is not None:
            self._job.cancel()  # If it has not begun, the new one does its work.
        self._job = self._writer.submit(self._sync)

    def flush(self) -> None:
        """Return when every change is on disk, or has failed to get there."""
        if self._unsaved:
            self.refresh()
        if self._job is not None:
            self._job.result()

    def close(self) -> None:
        self.flush()
        self._writer.shutdown()

    def take_notices(self) -> list[Notice]:
        with self._mutex:
            notices, self._notices = self._notices, []
        return notices

    def _sync(self) -> None:
        if self._read_only:
            return
        try:
            with locked(self._file.lock_path):
                if not self._file.unchanged:
                    self._take_in()
                with self._mutex:
                    value, count = self.value, len(self._unsaved)
                if count:
                    self._file.write(document.dump(value.to_json()))
                    with self._mutex:
                        del self._unsaved[:count]
            self._failing = False
        except document.NewerVersionError as error:
            self._read_only = True
            self._tell(Notice(Trouble.NEWER, str(error)))
        except (OSError, ValueError, TypeError) as error:
            if not self._failing:
                self._tell(Notice(Trouble.CANNOT_SAVE, str(error)))
            self._failing = True

    def _take_in(self) -> None:
        loaded, notice = self._file.load()
        if notice:
            self._tell(notice)
        with self._mutex:
            running = self._loaded_once and self.value is not self._default
            if loaded is not None and not (notice and running):
                self.value = _replayed(loaded, self._unsaved)
            elif self.value is not self._default:
                # The file went bad under a running game, whose memory is the best copy left.
                self._unsaved.append(lambda value: value)
            self._loaded_once = True

    def _tell(self, notice: Notice) -> None:
        with self._mutex:
            self._notices.append(notice)


def _replayed(value: T, changes: Iterable[Callable[[T], T]]) -> T:
    for change in changes:
        with suppress(ValueError):  # The other copy has spent the coins, say.
            value = change(value)
    return value
