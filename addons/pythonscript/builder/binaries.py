"""Reads and adjusts shared libraries of any system."""

import re
import struct
from collections.abc import Iterable
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from .steps import SetupError

_LIBRARY_FILE = re.compile(r"\.(dll|dylib|so(\.[\d.]+)?)$")
_TABLE_OFFSET, _TABLE_COUNT = 0x28, 0x3C  # in the ELF header
_ALLOCATED, _NO_BITS = 0x2, 8
_SECTION = struct.Struct("<IIQQQQ24s")


class _Section(NamedTuple):
    name: int
    kind: int
    flags: int
    address: int
    offset: int
    size: int
    rest: bytes


class Library(NamedTuple):
    file: Path
    name: str  # What other libraries call it, which on Linux and macOS is seldom its file's name.
    imports: list[str]


def read(file: Path) -> Library:
    import lief

    # LIEF cannot open a path with letters outside the system's code page on Windows.
    binary = lief.parse(file.read_bytes())
    if isinstance(binary, lief.MachO.Binary):
        own = lief.MachO.LoadCommand.TYPE.ID_DYLIB
        names = [(each.command == own, PurePosixPath(each.name).name) for each in binary.libraries]
        name = next((name for is_own, name in names if is_own), file.name)
        return Library(file, name, [name for is_own, name in names if not is_own])
    if binary is None or isinstance(binary, lief.COFF.Binary):
        raise SetupError(f"{file} is not a shared library")
    name = file.name
    if isinstance(binary, lief.ELF.Binary):
        entries = binary.dynamic_entries
        sonames = (each.name for each in entries if isinstance(each, lief.ELF.DynamicSharedObject))
        name = str(next(sonames, name))
    return Library(file, name, [str(each) for each in binary.libraries])


def libraries_in(folders: Iterable[Path]) -> dict[str, Library]:
    """The libraries by their own names, in lower case since Windows ignores case in imports.

    No symbolic link is followed, because a package that is unpacked on Windows has none.
    """
    files = (path for folder in folders for path in folder.iterdir() if not path.is_symlink())
    libraries = (read(file) for file in files if _LIBRARY_FILE.search(file.name))
    return {library.name.lower(): library for library in libraries}


def with_dependencies(libraries: Iterable[Library], available: dict[str, Library]) -> list[Library]:
    """`libraries` and all that they need of `available`. The rest is the system's to provide."""
    found = list(libraries)
    for library in found:
        needed = (available.get(name.lower()) for name in library.imports)
        found += [each for each in needed if each and each not in found]
    return found


def copy_relocatable(source: Path, destination: Path) -> None:
    """Copies a library so that it finds its dependencies in its own folder.

    Only ELF files need a change. Mach-O files keep their signatures, and inherit the search
    path of the library that loads them.
    """
    content = source.read_bytes()
    if content.startswith(b"\x7fELF"):
        content = _stripped(_with_own_folder_as_rpath(content))
    destination.write_bytes(content)
    destination.chmod(0o755)


def _with_own_folder_as_rpath(content: bytes) -> bytes:
    """Swaps in a path of the same length, so that nothing in the file moves."""
    return content.replace(b"$ORIGIN/../..\0", b"$ORIGIN/././.\0")


def _stripped(content: bytes) -> bytes:
    """Cuts the debug sections and symbol table off the end of a 64-bit ELF file.

    `zig objcopy` cannot do this, and LIEF leaves their space behind as zeros.
    """
    (table,) = struct.unpack_from("<Q", content, _TABLE_OFFSET)
    count, names_index = struct.unpack_from("<HH", content, _TABLE_COUNT)
    sections = [
        _Section(*_SECTION.unpack_from(content, table + index * _SECTION.size))
        for index in range(count)
    ]
    loaded = [index for index, section in enumerate(sections) if section.flags & _ALLOCATED]
    kept = sections[: loaded[-1] + 1]
    if names_index < len(kept):
        return content  # patchelf has moved loaded sections to the end
    end = max(section.offset + section.size for section in kept if section.kind != _NO_BITS)
    names = sections[names_index]
    result = bytearray(content[:end] + content[names.offset : names.offset + names.size])
    result += bytes(-len(result) % 8)
    struct.pack_into("<Q", result, _TABLE_OFFSET, len(result))
    struct.pack_into("<HH", result, _TABLE_COUNT, len(kept) + 1, len(kept))
    for section in (*kept, names._replace(offset=end)):
        result += _SECTION.pack(*section)
    return bytes(result)
