"""Reads and adjusts shared libraries of any system."""

import struct
from collections.abc import Iterable, Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple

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
