"""Whether there is a screen to play on, and the system packages that some tests need."""

import os
import shutil
import sys

from addons.pythonscript.builder.steps import SetupError, run, step

XVFB_PACKAGES = ["xvfb", "xauth", "libgl1-mesa-dri", "libglx-mesa0", "libgl1", "libegl1"]


def require() -> None:
    if sys.platform == "linux" and not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY"))):
        raise SetupError(
            "there is no display to open a window on (DISPLAY and WAYLAND_DISPLAY are unset).\n"
            "Run this from a desktop, or go on without one:\n"
            "  xvfb-run -a python3 run.py                        plays on a virtual screen\n"
            "  python3 run.py godot --headless --quit-after 60   runs 60 frames unseen\n"
            "  python3 run.py test                               runs the tests"
        )


def require_virtual() -> None:
    """Makes sure that Xvfb and a software OpenGL are there."""
    from ctypes.util import find_library

    if not (shutil.which("Xvfb") and find_library("GLX_mesa") and find_library("GL")):
        install_system_packages(XVFB_PACKAGES)


def install_system_packages(packages: list[str]) -> None:
    """Installs Debian packages when run as root, and otherwise says which are missing."""
    if sys.platform != "linux" or os.geteuid() != 0 or not shutil.which("apt-get"):
        raise SetupError(f"system packages are missing: sudo apt-get install {' '.join(packages)}")
    variables = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    apt = ["apt-get", "-o", "DPkg::Lock::Timeout=300"]
    with step(f"Installing {', '.join(packages)}"):
        # One unreachable third-party source should not stop the installation.
        run(["sh", "-c", "apt-get update || true"], env=variables)
        run([*apt, "install", "-y", "--no-install-recommends", *packages], env=variables)
