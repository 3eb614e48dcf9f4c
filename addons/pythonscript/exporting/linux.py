"""Turns the editor's Linux export into a folder that runs on any distribution."""

import re
import shutil
from pathlib import Path

from ..builder import debian_engine
from ..builder.steps import run
from .templates import Template

# Parts of the C library that Python or the system's graphics driver may load later. They must
# come from the same build as the rest of it.
_LOADED_LATER = (
    *("libdl.so.2", "libpthread.so.0", "librt.so.1", "libutil.so.1", "libresolv.so.2"),
    *("libanl.so.1", "libnss_compat.so.2", "libnss_dns.so.2", "libnss_files.so.2"),
)
_LAUNCHER = """\
#!/bin/sh
# Starts the engine with the libraries that it was built for. All arguments go to the engine.
self=$0
[ -L "$self" ] && self=$(PATH=$PATH:/usr/bin:/bin readlink -f "$self")
case $self in */*) here=${{self%/*}} ;; *) here=. ;; esac
# With no home the engine keeps its data here, but fails on the relative path that it picks.
[ -n "$HOME$XDG_DATA_HOME" ] || export XDG_DATA_HOME="$(cd "$here" && pwd)"
exec "$here/{loader}" --library-path '$ORIGIN' "$here/engine/godot" "$@"
"""


def finish(program: Path, template: Template) -> Path:
    """Returns what starts the game: `program` without its extension."""
    launcher = program.with_suffix("")
    if not template.is_debian:
        return program.rename(launcher)
    folder = program.with_name("engine")
    folder.mkdir()
    program.rename(folder / "godot")
    for library in _libraries(template.file):
        shutil.copy(library, folder)
    # The engine takes the loader for itself, and looks for the pack under that name.
    shutil.copy(debian_engine.loader(), program)
    launcher.write_text(_LAUNCHER.format(loader=program.name))
    launcher.chmod(0o755)
    (folder / "licenses").mkdir()
    for notice in debian_engine.package_docs().glob("*/copyright"):
        shutil.copy(notice, folder / "licenses" / f"{notice.parent.name}.txt")
    return launcher


def _libraries(template: Path) -> list[Path]:
    loader = debian_engine.loader()
    listing = run([loader, "--library-path", loader.parent, "--list", template])
    linked = re.findall(r"^\s*(lib\S+) =>", listing, re.MULTILINE)
    return [loader.with_name(name) for name in (*linked, *_LOADED_LATER)]
