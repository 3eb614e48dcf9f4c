"""One engine process that serves the plugin's requests."""

import contextlib
import functools
import json
import os
import queue
import subprocess
import threading
import time
from pathlib import Path
from typing import Any

from .host import Host
from .protocol import REPLY_PREFIX, SETUP_VARIABLE, Message, Play

_ENTRY_SCENE = "res://addons/pythonscript/testing/inside/entry.tscn"
_EXIT_SECONDS = 60


class EngineLost(Exception):
    """The engine crashed, quit or hung."""


@functools.cache
def _prepared(host: Host, project: Path) -> Path:
    return host.prepare(project)


class Launch:
    def __init__(self, host: Host, folder: Path, play: Play, home: Path) -> None:
        self._slowdown = host.slowdown
        self._log: list[str] = []
        self._lines: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        command = [
            str(_prepared(host, folder)),
            "--path",
            str(folder),
            "--fixed-fps",
            str(play.fps),
        ]
        if play.render:
            command += ["--audio-driver", "Dummy", "--disable-vsync", "--position", "0,0"]
        else:
            command.append("--headless")
        setup = {"root": host.root, "packages": host.packages, "profile": host.profile(home)}
        variables = os.environ | host.variables(home, play) | {"LANG": f"{play.locale}.UTF-8"}
        variables[SETUP_VARIABLE] = json.dumps(setup | {"options": host.options}, default=str)
        self._process: Any = subprocess.Popen(
            [*command, _ENTRY_SCENE, "--", *host.arguments(home), *play.user_arguments()],
            env=variables,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        threading.Thread(target=self._read, daemon=True).start()

    def ask(self, request: Message, timeout: float) -> Message:
        self._send(request)
        if (reply := self._next_reply(timeout * self._slowdown)) is None:
            raise EngineLost(f"The engine exited early, with code {self._process.wait()}")
        return reply

    def close(self) -> None:
        """Quits as a player would, by closing the window."""
        self._send({"do": "quit"})
        self._next_reply(_EXIT_SECONDS)
        if code := self._process.wait():
            raise EngineLost(f"The engine exited with code {code}")

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()
        with contextlib.suppress(OSError):
            self._process.stdin.close()

    def take_log(self) -> list[str]:
        log, self._log = self._log, []
        return log

    def _send(self, request: Message) -> None:
        with contextlib.suppress(OSError):  # the missing reply reports a dead engine
            self._process.stdin.write(json.dumps(request).encode() + b"\n")
            self._process.stdin.flush()

    def _next_reply(self, timeout: float) -> Message | None:
        """Logs lines up to the next reply. None means that the engine has gone."""
        deadline = time.monotonic() + timeout
        with contextlib.suppress(queue.Empty):
            while (remaining := deadline - time.monotonic()) > 0:
                if (line := self._lines.get(timeout=remaining)) is None:
                    return None
                logged, is_reply, reply = line.partition(REPLY_PREFIX)
                if logged:
                    self._log.append(logged)
                if is_reply:
                    return dict(json.loads(reply))
        self.kill()
        raise EngineLost(f"The engine gave no answer within {timeout} s")

    def _read(self) -> None:
        with self._process.stdout as output:
            for line in output:
                self._lines.put(line.decode("utf-8", "replace").rstrip("\r\n"))
        self._lines.put(None)
