"""What the Profile, Settings and MyLevels autoloads share: a file that is kept up to date."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from godot import OS, Node, exposed, signal

from scripts.rules.profile.store import Store, T
from scripts.services.command_line import profile_folder


@exposed
class SavedData(Node):
    changed = signal()
    troubled = signal(trouble=str)  # It carries the name of a Trouble.

    trouble_cause = ""  # This is what the system or the reader said about the latest trouble.
    _store: Store[Any]

    def _open(self, file_name: str, default: T, decode: Callable[[Any], T]) -> None:
        self.process_mode = Node.PROCESS_MODE_ALWAYS
        self._folder = _data_folder()
        self._store = Store(self._folder / file_name, default, decode)
        self._announced = self._store.value

    def _change(self, change: Callable[[T], T]) -> None:
        self._store.update(change)
        self.set_process(True)
        self._announce_change()

    @property
    def folder(self) -> Path:
        """The folder that holds all saved data."""
        return self._folder

    def flush(self) -> None:
        """Wait until every change is on disk."""
        self._store.flush()

    def _process(self, _delta: float) -> None:
        """Announce what the writing thread finds. This runs only while that thread is busy."""
        self.set_process(self._store.busy)
        self._announce_change()
        for notice in self._store.take_notices():
            print(f"{self.name}: {notice.cause}")
            self.trouble_cause = notice.cause
            self.troubled.emit(notice.trouble.name)

    def _notification(self, what: int) -> None:
        if what in (Node.NOTIFICATION_APPLICATION_PAUSED, Node.NOTIFICATION_WM_CLOSE_REQUEST):
            self.flush()  # The system may kill a paused app without telling it.
        elif what == Node.NOTIFICATION_APPLICATION_FOCUS_IN:
            self._store.refresh()
            self.set_process(True)

    def _exit_tree(self) -> None:
        self._store.close()

    def _announce_change(self) -> None:
        if self._store.value is not self._announced:
            self._announced = self._store.value
            self.changed.emit()


def _data_folder() -> Path:
    try:
        chosen = profile_folder(list(OS.get_cmdline_user_args()))
    except ValueError:
        chosen = None  # App reports the mistake and quits before anything is saved.
    return chosen or Path(OS.get_user_data_dir())
