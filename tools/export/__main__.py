import argparse
import shutil
import sys
from pathlib import Path

from tools.export import release
from tools.setup.paths import ROOT
from tools.setup.steps import SetupError, say


def main() -> int:
    parser = argparse.ArgumentParser(prog="run.py export", description="Builds a release.")
    parser.add_argument("platform", choices=release.PLATFORMS)
    parser.add_argument("--out", metavar="DIR", type=Path, help="by default, dist/PLATFORM")
    options = parser.parse_args()
    out = (options.out or ROOT / "dist" / options.platform).expanduser().absolute()
    if not options.out:
        shutil.rmtree(out, ignore_errors=True)
    try:
        print(release.build(options.platform, out))
    except SetupError as error:
        say(f"error: {error}")
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
