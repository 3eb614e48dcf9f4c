"""A copy of the checkout to export from, and readers of what comes out."""

import os
import re
import shutil
import struct
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from addons.pythonscript.builder import official_engine
from addons.pythonscript.builder.steps import run
from addons.pythonscript.exporting import templates
from tests.harness.launch import user_folders
from tools.setup import display
from tools.setup.paths import ROOT

TEXT_DATA = b"stands in for the data that breaks Chinese lines"


def copy_sources(destination):
    """What a clone would hold, with the changes that are not committed yet."""
    listing = run(["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"], cwd=ROOT)
    for name in listing.split("\0"):
        if (ROOT / name).is_file():
            (destination / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(ROOT / name, destination / name)


def require_programs(**packages):
    """Each keyword is a program, and its value the Debian packages that provide it."""
    missing = [names for program, names in packages.items() if not shutil.which(program)]
    if missing:
        display.install_system_packages(" ".join(missing).split())


@dataclass
class Checkout:
    folder: Path
    home: Path

    @property
    def variables(self):
        """Nothing of the developer's own editor, Android tools or build options."""
        unwanted = ("ANDROID_", "GODOT_ANDROID_", "SCONSFLAGS")
        kept = {name: text for name, text in os.environ.items() if not name.startswith(unwanted)}
        return kept | user_folders(self.home)

    def template(self, name):
        """Where the editor has the template `name` installed."""
        folder = templates.folder(self.variables)
        folder.mkdir(parents=True, exist_ok=True)
        # Official templates come with this file.
        (folder / official_engine.TEXT_DATA).write_bytes(TEXT_DATA)
        return folder / name

    def run(self, *arguments, **variables):
        command = [sys.executable, self.folder / "run.py", *arguments]
        return subprocess.run(
            command, env=self.variables | variables, capture_output=True, text=True, timeout=1800
        )

    def export(self, platform, out, *options, warning=None, **variables):
        """It must warn of nothing, or of nothing but `warning`."""
        result = self.run("export", platform, "--out", out, *options, **variables)
        assert result.returncode == 0, result.stderr
        warnings = [line for line in result.stderr.splitlines() if "WARNING" in line]
        assert bool(warnings) == bool(warning), result.stderr
        assert all(warning in line for line in warnings), result.stderr
        return Path(result.stdout.strip())

    def export_all_of_python(self, platform, out, *options, **others):
        """For checks of the addon: no module is left out, and only a sample is compiled."""
        presets = self.folder / "export_presets.cfg"
        released = presets.read_text("utf-8")
        presets.write_text(re.sub("python/exclude_filter=.*", "", released), "utf-8")
        try:
            variables = {"PYTHONSCRIPT_COMPILE": "scripts.rules.wood_bolts.physics"} | others
            return self.export(platform, out, *options, **variables)
        finally:
            presets.write_text(released, "utf-8")


def pack_listing(content):
    """The names in a .pck, without their `res://`."""
    magic, version, directory = struct.unpack_from("<4sI24xQ", content)
    assert (magic, version) == (b"GDPC", 3)
    (count,), position, names = struct.unpack_from("<I", content, directory), directory + 4, []
    for _ in range(count):
        (length,) = struct.unpack_from("<I", content, position)
        names.append(content[position + 4 : position + 4 + length].rstrip(b"\0").decode())
        position += 4 + length + 36  # then an offset, a size, a checksum and flags
    return names
