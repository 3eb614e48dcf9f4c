"""File operations that wait while another program holds the file.

On Windows, a virus scanner or a sync client opens each file that has just changed. Until it lets
go, opening, renaming or deleting that file is refused.
"""

# pythonscript: interpreted, since it has a branch for each platform.

import errno
import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Final, TypeVar

from scripts.rules.json_file import MAX_BYTES

_T = TypeVar("_T")

_HELD: Final = (errno.EACCES, errno.EPERM, errno.EBUSY)
_PAUSES: Final = (0.005, 0.01, 0.02, 0.05, 0.1, 0.1, 0.2, 0.2, 0.4, 0.4)


def retry_while_held(operation: Callable[[], _T]) -> _T:
    """Try for about a second and a half. Any other error is raised at once."""
    for pause in _PAUSES:
        try:
            return operation()
        except OSError as error:
            if error.errno not in _HELD:
                raise
        time.sleep(pause)
    return operation()


def read(path: Path) -> bytes | None:
    return retry_while_held(lambda: read_without_waiting(path))


def read_without_waiting(path: Path) -> bytes | None:
    """None if there is no such file. Of an oversized one, it reads just enough to refuse it."""
    try:
        with path.open("rb") as file:
            return file.read(min(os.fstat(file.fileno()).st_size, MAX_BYTES) + 1)
    except (FileNotFoundError, NotADirectoryError):
        return None


def exists(path: Path) -> bool:
    """Unlike `Path.exists`, this never takes a file that cannot be reached for a missing one."""
    try:
        retry_while_held(path.stat)
    except FileNotFoundError:
        return False
    return True


def write(path: Path, data: bytes) -> None:
    """Return once the data has reached the disk."""

    def write_and_sync() -> None:
        with path.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())

    retry_while_held(write_and_sync)


def rename(old: Path, new: Path) -> None:
    retry_while_held(lambda: old.replace(new))


def delete_if_possible(path: Path) -> None:
    with suppress(OSError):
        retry_while_held(path.unlink)


def sync_folder(folder: Path) -> None:
    """Make renames survive a power cut, where the system allows it."""
    if sys.platform != "win32":
        with suppress(OSError):
            descriptor = os.open(folder, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)
