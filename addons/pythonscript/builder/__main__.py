import subprocess
import sys

from . import environments, scons
from .steps import SetupError

if __name__ == "__main__":
    try:
        sys.exit(subprocess.call(scons.command(sys.argv[1:]), env=environments.variables()))
    except SetupError as error:
        sys.exit(f"error: {error}")
