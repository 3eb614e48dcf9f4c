"""Runs one test after another, in as few engine processes as their options allow."""

import shutil
import tempfile
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

from tests.harness import log
from tests.harness.launch import EngineLost, Launch
from tests.harness.protocol import Play


@dataclass
class Result:
    outcome: str = "passed"
    text: str = ""
    lines: list[str] = field(default_factory=list)
    expected_errors: list[str] = field(default_factory=list)

    def failures(self):
        own = [self.text] if self.outcome == "failed" else []
        return own + log.complaints(self.lines, self.expected_errors)


class Runner:
    def __init__(self):
        self._home = None
        self._launch = None
        self._key = None

    def collect(self, folder, path):
        """The engine's answer to which tests `path` holds."""
        play = Play()
        try:
            self._ensure_launch(folder, play)
            return self._launch.ask({"do": "collect", "path": str(path)}, play.timeout)
        except EngineLost as error:
            text = "\n".join([str(error), *self._launch.take_log()])
            self.stop()
            return {"outcome": "failed", "text": text}

    def run(self, folder, path, name, play, keep):
        """Runs a test. With `keep`, leaves the engine reset for a test with the same options."""
        result = Result()
        try:
            self._ensure_launch(folder, play)
            reply = self._ask(play, do="run", path=str(path), name=name)
            while reply["outcome"] == "restart":
                result.expected_errors += reply["expected_errors"]
                self._end_launch(result, kill=reply["kill"])
                play = replace(play, **reply["play"])
                self._launch, keep = Launch(folder, play, self._home), False
                reply = self._ask(play, do="resume", path=str(path), **reply["then"])
            result.outcome, result.text = reply["outcome"], reply["text"]
            result.expected_errors += reply["expected_errors"]
            if keep:
                self._ask(play, do="reset")
                result.lines += self._launch.take_log()
                return result
            self._end_launch(result, kill=False)
        except EngineLost as error:
            result.outcome, result.text = "failed", f"{result.text}\n{error}".strip()
            self._end_launch(result, kill=True)
        self.stop()
        return result

    def stop(self):
        if self._launch:
            self._launch.kill()
        if self._home:
            shutil.rmtree(self._home, ignore_errors=True)
        self._home = self._launch = self._key = None

    def _ask(self, play, **request):
        return self._launch.ask({"play": asdict(play), **request}, play.timeout)

    def _ensure_launch(self, folder, play):
        key = (folder, play.launch_key())
        if key != self._key:
            self.stop()
            self._home = Path(tempfile.mkdtemp(prefix="whiskerworks-test-"))
        profile = self._home / "profile"
        shutil.rmtree(profile, ignore_errors=True)
        profile.mkdir()
        for name, content in play.files.items():
            (profile / name).write_text(content, "utf-8", newline="")
        if not self._launch:
            self._launch, self._key = Launch(folder, play, self._home), key

    def _end_launch(self, result, kill):
        if not kill:
            self._launch.close()
        self._launch.kill()
        result.lines += self._launch.take_log()
