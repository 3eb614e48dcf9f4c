"""A Windows of its own for each check, under Wine."""

import contextlib
import os
import re
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from tests.export.support import require_programs
from tests.harness import screen

USER = "Zoë 张"
_CERTIFICATES = re.compile("CERT|CA_BUNDLE")


@dataclass
class Windows:
    variables: dict[str, str]
    home: Path

    def run(self, *command, cwd=None, **variables):
        # Under Wine, Python cannot open a file as its output, so it gets a pipe.
        return subprocess.run(
            ["wine", *command],
            env=self.variables | variables,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            cwd=cwd,
            timeout=1800,
        )


@contextlib.contextmanager
def windows(folder):
    require_programs(wine="wine wine64")
    # Wine's server must start with the display set, or no window opens later.
    # The variables that name this system's Python and folders would mislead Windows' own.
    local = ("PYTHON", "WHISKERWORKS_", "XDG_", "ZIG_", "GODOT")
    variables = {name: text for name, text in os.environ.items() if not name.startswith(local)}
    # Paths of certificates must name their drive.
    variables |= {
        name: f"Z:{text}" for name, text in variables.items() if _CERTIFICATES.search(name)
    }
    variables |= screen.variables() | {"USER": USER, "LC_ALL": "C.UTF-8"}
    variables |= {"WINEPREFIX": str(folder), "WINEDEBUG": "-all"}
    # These would wait for a click, or add menus to the desktop.
    variables["WINEDLLOVERRIDES"] = "mscoree,mshtml,winedbg.exe,winemenubuilder.exe="
    silent = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    folder.mkdir()
    try:
        # Wine's own processes start now and stay, or they would hold a later pipe open.
        subprocess.run(["wineserver", "--persistent"], env=variables, check=True, **silent)
        subprocess.run(["wineboot"], env=variables, check=True, timeout=600, **silent)
        yield Windows(variables, folder / "drive_c/users" / USER)
    finally:
        subprocess.run(["wineserver", "--kill"], env=variables)  # It ends this prefix's only.
        subprocess.run(["wineserver", "--wait"], env=variables)
        shutil.rmtree(folder)
