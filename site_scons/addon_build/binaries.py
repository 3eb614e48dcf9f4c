"""Reads and adjusts shared libraries of any system."""

import shutil
from collections.abc import Iterable, Sequence
from pathlib import Path, PurePosixPath


def imported_libraries(path: Path) -> list[str]:
    """The file names of the libraries that `path` links to."""
    import lief

    binary = lief.parse(path)
    if isinstance(binary, lief.MachO.Binary):
        own = lief.MachO.LoadCommand.TYPE.ID_DYLIB
        return [PurePosixPath(each.name).name for each in binary.libraries if each.command != own]
    if binary is None or isinstance(binary, lief.COFF.Binary):
        raise ValueError(f"{path} is not a shared library")
    return [str(name) for name in binary.libraries]


def with_dependencies(binaries: Iterable[Path], folders: Sequence[Path]) -> list[Path]:
    """`binaries` and all that they need from `folders`. The rest is the system's to provide."""
    # Windows ignores case in imports.
    available = {path.name.lower(): path for folder in folders for path in folder.iterdir()}
    found = list(binaries)
    for binary in found:
        needed = (available.get(name.lower()) for name in imported_libraries(binary))
        found += [path for path in needed if path and path not in found]
    return found


def copy_relocatable(source: Path, destination: Path) -> None:
    """Copies a library so that it finds its dependencies in its own folder.

    Only ELF files need a change. Mach-O files keep their signatures, and inherit the search
    path of the library that loads them.
    """
    import lief

    if not lief.is_elf(str(source)):
        shutil.copy(source, destination)
        return
    binary = lief.ELF.parse(source)
    assert binary is not None
    for entry in binary.dynamic_entries:
        if isinstance(entry, lief.ELF.DynamicEntryRpath):
            entry.rpath = "$ORIGIN"
        elif isinstance(entry, lief.ELF.DynamicEntryRunPath):
            entry.runpath = "$ORIGIN"
    for name in [str(section.name) for section in binary.sections]:
        if name.startswith(".debug"):
            binary.remove_section(name)
    binary.strip()
    binary.write(str(destination))
    destination.chmod(0o755)
