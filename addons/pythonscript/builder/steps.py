"""Progress lines, errors and child processes. Progress goes to stderr; stdout is the command's."""

import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

_SHOWN_LINES = 60
# How the build, a process of its own, reports a SetupError. That line says it all.
_OWN_ERROR = "error: cannot "


class SetupError(Exception):
    """A failure whose message tells the user what went wrong, without a traceback."""


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


@contextmanager
def step(title: str) -> Iterator[None]:
    say(f"[setup] {title} ...")
    start = time.monotonic()
    yield
    say(f"[setup] {title}: done in {time.monotonic() - start:.1f} s")


def run(
    command: Sequence[str | Path],
    cwd: Path | None = None,
    env: Mapping[str, str] | None = None,
    timeout: float | None = None,
) -> str:
    """Runs a command quietly and returns its output, which a failure shows."""
    name = Path(command[0]).name
    try:
        result = subprocess.run(
            command,
            cwd=cwd,
            env=env,
            timeout=timeout,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
    except OSError as error:
        raise SetupError(f"cannot run {command[0]}: {error.strerror}") from error
    except subprocess.TimeoutExpired as error:
        raise SetupError(f"{name} did not finish within {error.timeout:.0f} s") from error
    if result.returncode:
        lines = result.stdout.splitlines()
        if lines and lines[-1].startswith(_OWN_ERROR):
            raise SetupError(lines[-1].removeprefix("error: "))
        tail = "\n".join(lines[-_SHOWN_LINES:])
        raise SetupError(f"{name} exited with code {result.returncode}:\n{tail}")
    return result.stdout
