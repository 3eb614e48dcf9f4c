import subprocess

from addons.pythonscript.builder import engine_log
from tests.harness import screen
from tests.harness.launch import user_folders

_KEYS = {"ENTER": "Return"}
_WINDOW = ("--audio-driver", "Dummy", "--resolution", "320x240", "--position", "0,0")


class Desktop:
    """Answers the Android smoke test with a Linux release on a virtual screen."""

    def __init__(self, program, folder):
        self._command = [program, *_WINDOW, "--", "--profile", folder]
        self._variables = screen.variables() | user_folders(folder / "home")
        self._save = folder / "profile.json"
        self._log = folder / "log.txt"
        self._process = None

    def restart(self):
        self.stop()
        with self._log.open("a") as log:
            options = {"env": self._variables, "stdout": log, "stderr": log}
            self._process = subprocess.Popen(self._command, **options)

    def stop(self):
        if self._process:
            self._process.kill()
            self._process.wait()

    def press(self, *keys):
        # With no window manager, the keys go to the window under the pointer.
        names = [_KEYS.get(key, key.lower()) for key in keys]
        command = ["xdotool", "mousemove", "1", "1", "key", *names]
        subprocess.run(command, env=self._variables, check=True)

    def save(self):
        try:
            return self._save.read_text("utf-8")
        except FileNotFoundError:
            return ""

    def faults(self):
        return engine_log.problems(self._log.read_text("utf-8").splitlines())
