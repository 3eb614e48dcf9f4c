import sys

from addons.pythonscript.builder.steps import SetupError
from addons.pythonscript.exporting import command
from tools.export.release import Checkout

if __name__ == "__main__":
    try:
        sys.exit(command.run(Checkout(), "run.py export", sys.argv[1:]))
    except SetupError as error:
        sys.exit(f"error: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
