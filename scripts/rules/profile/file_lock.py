"""A lock between processes, which the system releases when its holder dies."""

# pythonscript: interpreted, since it has a branch for each platform.

import errno
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from scripts.rules.profile.disk import retry_while_held

_PATIENCE = 2.0
_BUSY = (errno.EACCES, errno.EAGAIN, errno.EDEADLK)

if sys.platform == "win32":
    import msvcrt

    def _try_lock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _try_lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    retry_while_held(lambda: path.parent.mkdir(parents=True, exist_ok=True))
    with retry_while_held(lambda: path.open("ab")) as file:
        deadline = time.monotonic() + _PATIENCE
        while True:
            try:
                _try_lock(file.fileno())
                break
            except OSError as error:
                if error.errno not in _BUSY:
                    break  # A file system without locks must still be able to save.
                if time.monotonic() > deadline:
                    raise TimeoutError("another copy of the game holds the file") from error
                time.sleep(0.002)
        yield
