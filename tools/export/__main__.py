import argparse
import shutil
import sys
from pathlib import Path

from addons.pythonscript.builder.steps import SetupError, say
from tools.export import release
from tools.setup.paths import ROOT


def main() -> int:
    parser = argparse.ArgumentParser(prog="run.py export", description="Builds a release.")
    parser.add_argument("platform", choices=release.PLATFORMS)
    parser.add_argument("--out", metavar="DIR", type=Path, help="by default, dist/PLATFORM")
    parser.add_argument("--bundle", action="store_true", help="for Google Play, in place of an APK")
    options = parser.parse_args()
    if options.bundle and options.platform != "android":
        parser.error("--bundle is for android only")
    out = (options.out or ROOT / "dist" / options.platform).expanduser().absolute()
    if not options.out:
        shutil.rmtree(out, ignore_errors=True)
    try:
        print(release.build(options.platform, out, options.bundle))
    except SetupError as error:
        say(f"error: {error}")
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
