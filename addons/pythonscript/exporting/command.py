"""The command line of an export."""

import argparse
import shutil
from pathlib import Path

from . import presets, release


def run(project: release.Project, program: str, arguments: list[str]) -> int:
    """Prints the path of the file that a player starts."""
    parser = argparse.ArgumentParser(prog=program, description="Builds a release.")
    parser.add_argument("platform", choices=presets.PLATFORMS)
    parser.add_argument("--out", metavar="DIR", type=Path, help="by default, dist/PLATFORM")
    parser.add_argument("--preset", metavar="NAME", help="by default, the platform's first")
    parser.add_argument("--bundle", action="store_true", help="for Google Play, in place of an APK")
    options = parser.parse_args(arguments)
    if options.bundle and options.platform != "android":
        parser.error("--bundle is for android only")
    out = (options.out or project.folder / "dist" / options.platform).expanduser().absolute()
    if not options.out:
        shutil.rmtree(out, ignore_errors=True)
    print(release.build(project, options.platform, out, options.bundle, options.preset))
    return 0
