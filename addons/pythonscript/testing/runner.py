"""Runs one test after another, in as few engine processes as their options allow."""

import shutil
import tempfile
from dataclasses import asdict, dataclass, field
from pathlib import Path

from . import log
from .host import Host
from .launch import EngineLost, Launch
from .protocol import Message, Play


@dataclass
class Result:
    outcome: str = "passed"
    text: str = ""
    lines: list[str] = field(default_factory=list)
    expected_errors: list[str] = field(default_factory=list)

    def failures(self) -> list[str]:
        own = [self.text] if self.outcome == "failed" else []
        return own + log.complaints(self.lines, self.expected_errors)


class Runner:
    def __init__(self, host: Host) -> None:
        self.host = host
        self._home: Path | None = None
        self._launch: Launch | None = None
        self._key: object = None
        # Where each project's user:// lies in a home folder, as the engine has told.
        self._user_folders: dict[Path, Path] = {}

    def collect(self, folder: Path, path: Path) -> Message:
        """The engine's answer to which tests `path` holds."""
        play = Play()
        launch, home = self._ensure_launch(folder, play)
        try:
            reply = launch.ask({"do": "collect", "path": str(path)}, play.timeout)
        except EngineLost as error:
            text = "\n".join([str(error), *launch.take_log()])
            self.stop()
            return {"outcome": "failed", "text": text}
        # A folder outside the home would be the developer's own, and must not be emptied.
        if (user := Path(reply["user_folder"]).resolve()).is_relative_to(home):
            self._user_folders[folder] = user.relative_to(home)
        return reply

    def run(self, folder: Path, path: Path, name: str, play: Play, keep: bool) -> Result:
        """Runs a test. With `keep`, leaves the engine reset for a test with the same options."""
        result = Result()
        launch, home = self._ensure_launch(folder, play)
        try:
            reply = _ask(launch, play, do="run", path=str(path), name=name)
            while reply["outcome"] == "restart":
                result.expected_errors += reply["expected_errors"]
                _end(launch, result, kill=reply["kill"])
                play, keep = play.changed(reply["play"], self.host.options), False
                launch = self._launch = Launch(self.host, folder, play, home)
                reply = _ask(launch, play, do="resume", path=str(path), **reply["then"])
            result.outcome, result.text = reply["outcome"], reply["text"]
            result.expected_errors += reply["expected_errors"]
            if keep:
                _ask(launch, play, do="reset")
                result.lines += launch.take_log()
                return result
            _end(launch, result, kill=False)
        except EngineLost as error:
            result.outcome, result.text = "failed", f"{result.text}\n{error}".strip()
            _end(launch, result, kill=True)
        self.stop()
        return result

    def stop(self) -> None:
        if self._launch:
            self._launch.kill()
        if self._home:
            shutil.rmtree(self._home, ignore_errors=True)
        self._home = self._launch = self._key = None

    def _ensure_launch(self, folder: Path, play: Play) -> tuple[Launch, Path]:
        if (key := (folder, play.launch_key())) != self._key:
            self.stop()
        home = self._home = self._home or Path(tempfile.mkdtemp(prefix="godot-test-")).resolve()
        profile = self.host.profile(home) or home / self._user_folders.get(folder, "user")
        shutil.rmtree(profile, ignore_errors=True)
        profile.mkdir(parents=True, exist_ok=True)
        for name, content in play.files.items():
            (profile / name).parent.mkdir(parents=True, exist_ok=True)
            (profile / name).write_text(content, "utf-8", newline="")
        if not self._launch:
            self._launch, self._key = Launch(self.host, folder, play, home), key
        return self._launch, home


def _ask(launch: Launch, options: Play, /, **request: object) -> Message:
    return launch.ask({"play": asdict(options), **request}, options.timeout)


def _end(launch: Launch, result: Result, kill: bool) -> None:
    if not kill:
        launch.close()
    launch.kill()
    result.lines += launch.take_log()
