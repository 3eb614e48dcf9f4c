"""A virtual screen for the tests that render."""

import atexit
import functools
import os
import shutil
import subprocess
import sys


@functools.cache
def variables() -> dict[str, str]:
    """The environment variables that put a window on it. Without Xvfb, the window is real."""
    if sys.platform != "linux" or not shutil.which("Xvfb"):
        return {}
    reading, writing = os.pipe()
    options = ["-screen", "0", "2000x1400x24", "-nolisten", "tcp", "-noreset"]
    server = subprocess.Popen(
        ["Xvfb", "-displayfd", str(writing), *options],
        pass_fds=[writing],
        stderr=subprocess.DEVNULL,
    )
    atexit.register(server.terminate)
    os.close(writing)
    with os.fdopen(reading) as announcement:
        number = announcement.readline().strip()
    if not number:
        raise RuntimeError(f"Xvfb exited with code {server.wait()}")
    return {"DISPLAY": f":{number}", "WAYLAND_DISPLAY": "", "LIBGL_ALWAYS_SOFTWARE": "1"}
