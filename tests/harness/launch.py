"""One engine process that serves the harness's requests."""

import contextlib
import functools
import json
import os
import queue
import subprocess
import threading
import time
from pathlib import Path

from addons.pythonscript.builder.paths import cache_root
from tests.harness import engines, sanitizers, screen
from tests.harness.protocol import REPLY_PREFIX
from tools.setup import project
from tools.setup.paths import ROOT

_ENTRY_SCENE = "build/harness/entry.tscn"
_EXIT_SECONDS = 60


class EngineLost(Exception):
    """The engine crashed, quit or hung."""


def user_folders(home):
    """Environment variables that keep `user://` and the editor's settings inside `home`."""
    names = ("XDG_DATA_HOME", "XDG_CONFIG_HOME", "APPDATA")
    # The caches of the editor and of the graphics driver are shared, so that each starts warm.
    shared = {"XDG_CACHE_HOME": str(cache_root() / "engine"), "GODOT_SILENCE_ROOT_WARNING": "1"}
    kept = {"WHISKERWORKS_CACHE": str(cache_root())}  # It would otherwise follow XDG_CACHE_HOME.
    return dict.fromkeys(names, str(home)) | shared | kept


@functools.cache
def _prepared(folder):
    """Makes `folder` ready to run tests, and returns the engine."""
    engine = engines.prepared()
    if folder != ROOT:
        project.link_addon(folder)
    entry = (folder / _ENTRY_SCENE).parent
    entry.mkdir(parents=True, exist_ok=True)
    (folder / "build/.gdignore").touch()
    for source in Path(__file__).with_name("inside").glob("entry.*"):
        copy = entry / source.name
        if not copy.exists() or copy.read_bytes() != source.read_bytes():
            # Another worker's engine may be reading it.
            draft = copy.with_suffix(f".{os.getpid()}")
            draft.write_bytes(source.read_bytes())
            draft.replace(copy)
    return engine


class Launch:
    def __init__(self, folder, play, home):
        self.home = home
        self._log = []
        self._lines = queue.SimpleQueue()
        command = [_prepared(folder), "--path", folder, "--fixed-fps", str(play.fps)]
        variables = os.environ | user_folders(home / "user") | sanitizers.variables()
        variables |= {
            "HARNESS_ROOT": str(ROOT),
            "HARNESS_PACKAGES": str(engines.packages()),
            "HARNESS_HOME": str(home),
            "LANG": f"{play.locale}.UTF-8",
        }
        if play.render:
            command += ["--audio-driver", "Dummy", "--disable-vsync", "--position", "0,0"]
            variables |= screen.variables()
        else:
            command.append("--headless")
        command += [f"res://{_ENTRY_SCENE}", "--", "--profile", home / "profile"]
        self._process = subprocess.Popen(
            command + play.user_arguments(),
            env=variables,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        threading.Thread(target=self._read, daemon=True).start()

    def ask(self, request, timeout):
        self._send(request)
        if (reply := self._next_reply(timeout * engines.SLOWDOWN)) is None:
            raise EngineLost(f"The engine exited early, with code {self._process.wait()}")
        return reply

    def close(self):
        """Quits as a player would, by closing the window."""
        self._send({"do": "quit"})
        self._next_reply(_EXIT_SECONDS)
        if code := self._process.wait():
            raise EngineLost(f"The engine exited with code {code}")

    def kill(self):
        self._process.kill()
        self._process.wait()
        with contextlib.suppress(OSError):
            self._process.stdin.close()

    def take_log(self):
        log, self._log = self._log, []
        return log

    def _send(self, request):
        with contextlib.suppress(OSError):  # the missing reply reports a dead engine
            self._process.stdin.write(json.dumps(request).encode() + b"\n")
            self._process.stdin.flush()

    def _next_reply(self, timeout):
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
                    return json.loads(reply)
        self.kill()
        raise EngineLost(f"The engine gave no answer within {timeout} s")

    def _read(self):
        with self._process.stdout as output:
            for line in output:
                self._lines.put(line.decode("utf-8", "replace").rstrip("\r\n"))
        self._lines.put(None)
