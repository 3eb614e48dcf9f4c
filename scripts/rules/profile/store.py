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

from scripts.rules.json_file import Json, NewerVersionError, dump
from scripts.rules.profile.file_lock import locked
from scripts.rules.profile.save_file import Notice, SaveFile, Trouble

_SECONDS_TO_NEXT_TRY = 5.0


class Saveable(Protocol):
    def to_json(self) -> Json: ...


T = TypeVar("T", bound=Saveable)


class Store(Generic[T]):
    def __init__(self, path: Path, default: T, decode: Callable[[Json], T]) -> None:
        self.value = default
        self._default = default
        self._file = SaveFile(path, decode)
        self._unsaved: list[Callable[[T], T]] = []
        self._notices: list[Notice] = []
        self._failure: Notice | None = None
        self._closed = False
        self._mutex = threading.Lock()
        self._writer = ThreadPoolExecutor(1, thread_name_prefix=path.name)
        self._job: Future[None] | None = None
        self._next_try: threading.Timer | None = None
        self._sync()
        self._peek_after_failure()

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
            if not self._is_read_only():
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

    def start_over(self) -> Path | None:
        """Go back to the default value, and return the file in which the old one is kept.

        None means that this failed and that nothing has changed. A notice then says why.
        """
        return self._writer.submit(self._start_over).result()

    def close(self) -> None:
        """Save for the last time. What cannot be saved is left in a rescue file, if possible."""
        self.flush()
        with self._mutex:
            self._closed = True
            if self._next_try is not None:
                self._next_try.cancel()
        self._writer.shutdown()
        if self._unsaved and not self._is_read_only():
            with suppress(OSError, ValueError, TypeError):
                self._file.rescue(dump(self.value.to_json()))
        self._unsaved.clear()

    def take_notices(self) -> list[Notice]:
        with self._mutex:
            notices = self._notices
            self._notices = []
        return notices

    def _peek_after_failure(self) -> None:
        if self._failure is not None and not self._is_read_only():
            with suppress(NewerVersionError):
                self.value = self._file.peek() or self._default

    def _is_read_only(self) -> bool:
        return self._failure is not None and self._failure.trouble is Trouble.NEWER

    def _sync(self) -> None:
        if self._is_read_only():
            return
        try:
            with locked(self._file.lock_path):
                self._load_if_changed()
                self._save_changes()
            self._failure = None
        except (NewerVersionError, OSError, ValueError, TypeError) as error:
            before = self._failure
            self._failure = notice = self._notice_of(error)
            if before is None or before.trouble is not notice.trouble:
                self._add_notice(notice)
            if isinstance(error, OSError) and self._unsaved:
                self._try_again_later()

    def _load_if_changed(self) -> None:
        if self._file.unchanged:
            return
        loaded, notice = self._file.load()
        if notice:
            self._add_notice(notice)
        with self._mutex:
            if loaded is not None and not self._file.went_back:
                self.value = _replay(loaded, self._unsaved)
            elif self.value is not self._default:
                # The file went bad and no other copy has saved, so memory holds the best value.
                self._unsaved.append(lambda value: value)

    def _save_changes(self) -> None:
        with self._mutex:
            value = self.value
            count = len(self._unsaved)
        if count:
            data = dump(value.to_json())
            if not self._file.holds(data):
                self._file.write(data)
            with self._mutex:
                del self._unsaved[:count]

    def _start_over(self) -> Path | None:
        fresh = dump(self._default.to_json())
        try:
            with locked(self._file.lock_path):
                self._load_if_changed()
                kept = self._file.archive(dump(self.value.to_json()))
                self._file.write(fresh)
                # A second write replaces the backup, so that damage cannot bring the old one back.
                with suppress(OSError):
                    self._file.write(fresh)
        except (NewerVersionError, OSError, ValueError, TypeError) as error:
            self._add_notice(self._notice_of(error))
            return None
        with self._mutex:
            self.value = self._default
            self._unsaved.clear()
        self._failure = None
        return kept

    def _notice_of(self, error: Exception) -> Notice:
        if isinstance(error, NewerVersionError):
            return Notice(Trouble.NEWER, str(error))
        if cause := self._file.why_unreadable():
            return Notice(Trouble.UNREADABLE, cause)
        return Notice(Trouble.CANNOT_SAVE, str(error))

    def _add_notice(self, notice: Notice) -> None:
        with self._mutex:
            self._notices.append(notice)

    def _try_again_later(self) -> None:
        """The player may make no further change, so a failed save cannot wait for one."""

        def try_again() -> None:
            with self._mutex:
                if not self._closed:
                    self._writer.submit(self._sync)

        with self._mutex:
            if self._next_try is not None:
                self._next_try.cancel()
            if not self._closed:
                self._next_try = threading.Timer(_SECONDS_TO_NEXT_TRY, try_again)
                self._next_try.daemon = True
                self._next_try.start()


def _replay(value: T, changes: Iterable[Callable[[T], T]]) -> T:
    for change in changes:
        # A change may have become impossible, such as a purchase with coins that are now spent.
        with suppress(ValueError):
            value = change(value)
    return value
