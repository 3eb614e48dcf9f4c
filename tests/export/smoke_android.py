"""Wins a level on the running emulator: `python -m tests.export.smoke_android APK`.

Nothing can be put inside an installed app, so this presses keys and reads the save. Only Python
writes that file.
"""

import json
import re
import subprocess
import sys
import time

_PACKAGE = "org.whiskerworks.game"
_FILES = f"/data/data/{_PACKAGE}/files"
# The hint puts the ring on a bolt. One of the five tools then fits it.
_TRY_EVERY_TOOL = ("ENTER", "C") * 5
_FAULT = re.compile(r"ERROR|Traceback|backtrace")


class Emulator:
    def __init__(self, apk):
        for command in (["root"], ["wait-for-device"], ["install", "-r", apk], ["logcat", "-c"]):
            _adb(*command)

    def restart(self):
        _adb("shell", "am", "force-stop", _PACKAGE)
        _adb("shell", "monkey", "-p", _PACKAGE, "-c", "android.intent.category.LAUNCHER", "1")

    def press(self, *keys):
        _adb("shell", "input", "keyevent", *(f"KEYCODE_{key}" for key in keys))

    def save(self):
        return _adb("shell", f"cat {_FILES}/profile.json 2>/dev/null || true")

    def faults(self):
        log = _adb("logcat", "-d", "-s", "godot:V", "DEBUG:F")
        return [line for line in log.splitlines() if _FAULT.search(line)]


def win_a_level(device, seconds=300):
    """Fails unless the first level of Unbolt is won, and a second start goes on from there."""

    def unbolt():
        return json.loads(device.save() or "{}").get("sections", {}).get("unbolt", {})

    def repeat_until(is_done, failure, *turns):
        deadline = time.monotonic() + seconds
        while not is_done():
            assert time.monotonic() < deadline, "\n".join([failure, *device.faults()])
            for keys in turns:
                device.press(*keys)
                time.sleep(0.5)

    def has_won():
        return "campaign 1" in unbolt().get("stars", {})

    device.restart()
    repeat_until(unbolt, "Python never saved anything.", ["ENTER"])
    repeat_until(has_won, "No level was won.", ["H"], _TRY_EVERY_TOOL)
    before = unbolt()
    device.restart()
    repeat_until(lambda: unbolt() != before, "The second start is dead.", ["H"], _TRY_EVERY_TOOL)
    assert has_won()
    assert device.faults() == []


def _adb(*arguments):
    return subprocess.run(["adb", *arguments], check=True, capture_output=True, text=True).stdout


if __name__ == "__main__":
    win_a_level(Emulator(sys.argv[1]))
    print("A level was won, and a second start kept it.")
