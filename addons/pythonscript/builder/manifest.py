"""The .gdextension file, which tells the engine what to load on each system."""

from .targets import TARGETS


def text() -> str:
    libraries = "\n".join(
        f'{target.platform}.{target.arch} = "bin/{target}/{target.library}"' for target in TARGETS
    )
    return f"""\
[configuration]

entry_symbol = "pythonscript_init"
compatibility_minimum = "4.6"
reloadable = false

[icons]

PythonScript = "icon.svg"

[libraries]

{libraries}
"""
