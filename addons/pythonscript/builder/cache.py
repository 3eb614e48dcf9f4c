"""Work that is done once, even when interrupted or started by several processes together."""

import hashlib
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from .paths import cache_root
from .steps import SetupError, say, step


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:12]


def file_states(paths: Iterable[Path]) -> list[tuple[str, int, int]]:
    """Name, size and time of each file that exists: a fingerprint that reads no content."""
    found = ((path, path.stat()) for path in sorted(paths) if path.is_file())
    return [(str(path), status.st_size, status.st_mtime_ns) for path, status in found]


def cached_folder(name: str, title: str, fill: Callable[[Path], None]) -> Path:
    """Returns the cache's folder `name`, calling `fill` on it unless a call has completed before.

    It is filled in place, because environments and patched binaries embed their own path.
    """
    folder = cache_root() / name
    marker = folder / ".complete"
    if not marker.exists():
        with locked(folder.with_name(f"{folder.name}.lock")):
            if not marker.exists():
                shutil.rmtree(folder, ignore_errors=True)
                folder.mkdir(parents=True)
                with step(title):
                    fill(folder)
                marker.touch()
    return folder


def refresh(stamp: Path, fingerprint: Callable[[], str], action: Callable[[], None]) -> None:
    """Calls `action` unless the fingerprint is the one that its last success left behind."""

    def is_current() -> bool:
        return stamp.exists() and stamp.read_text() == fingerprint()

    if is_current():
        return
    with locked(stamp.with_suffix(".lock")):
        if not is_current():
            stamp.unlink(missing_ok=True)
            action()
            stamp.write_text(fingerprint())


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """A temporary folder that other programs see too, unlike the Microsoft Store Python's TEMP."""
    parent = cache_root() / "scratch"
    try:
        parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise SetupError(f"cannot write to {parent}: {error.strerror}") from error
    with tempfile.TemporaryDirectory(dir=parent, ignore_cleanup_errors=True) as folder:
        yield Path(folder)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Holds a lock that the system releases if this process dies."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        file = path.open("ab")
    except OSError as error:
        raise SetupError(f"cannot write to {path.parent}: {error.strerror}") from error
    with file:
        if not _try_lock(file):
            say(f"[setup] Waiting for another run to finish {path.stem} ...")
            while not _try_lock(file):
                time.sleep(0.2)
        yield


def _try_lock(file: IO[bytes]) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True
