"""Native modules named `.dylib`, as an app for macOS holds them.

The editor signs the files of that name and passes over `.so`, and Apple notarises no app with
unsigned code.
"""

import sys
from importlib import machinery

# A plain `.so` may be a library that its package opens by that name.
_TAGGED = (f".{sys.implementation.cache_tag}-darwin", ".abi3")


def signable_name(name: str) -> str | None:
    """The exported name of a native module's file. Any other file gives None."""
    stem = name.removesuffix(".so")
    return f"{stem}.dylib" if stem != name and stem.endswith(_TAGGED) else None


def accept_signable_names() -> None:
    suffixes = [*machinery.EXTENSION_SUFFIXES, *(f"{tag}.dylib" for tag in _TAGGED)]
    hook = machinery.FileFinder.path_hook(
        (machinery.ExtensionFileLoader, suffixes),
        (machinery.SourceFileLoader, machinery.SOURCE_SUFFIXES),
        (machinery.SourcelessFileLoader, machinery.BYTECODE_SUFFIXES),
    )
    sys.path_hooks.insert(0, hook)
    sys.path_importer_cache.clear()


# This must come before the package's first import of a native module.
if sys.platform == "darwin":
    accept_signable_names()
