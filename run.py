#!/usr/bin/env python3
"""Sets up whatever is missing, then plays, tests or exports the game. See `run.py --help`."""

import sys

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 (an older Python must get this far)
        sys.exit("Whiskerworks needs Python 3.11 or later; this is " + sys.version.split()[0])

    from tools.cli import main

    sys.exit(main(sys.argv[1:]))
