"""Compiles the project's scripts, and keeps the result for the next start."""

import _imp
import contextlib
import marshal
import os
import sys
from types import CodeType

from godot import OS, FileAccess, ProjectSettings, _debugpy

# An export plugin can ship these files: a game reads them from its .pck, and writes none.
FOLDER = "res://.godot/pythonscript"
_VERSION = sys.hexversion & 0x7FFF0000


def cache_path(path: str) -> str:
    return f"{FOLDER}/{path.removeprefix('res://').replace('/', '.')}c"


def pack(source: bytes, path: str) -> bytes:
    """The contents of the cache file for this source."""
    return _stamp(source, path) + marshal.dumps(compile(source, path, "exec", dont_inherit=True))


def compile_cached(source: bytes, path: str) -> CodeType:
    if _debugpy.is_on:
        return compile(source, _debugpy.file_name(path), "exec", dont_inherit=True)
    stamp, cache = _stamp(source, path), cache_path(path)
    packed = bytes(FileAccess.get_file_as_bytes(cache)) if FileAccess.file_exists(cache) else b""
    if packed.startswith(stamp):
        with contextlib.suppress(EOFError, ValueError, TypeError):
            return _unpack(packed, stamp)
    packed = pack(source, path)
    if OS.has_feature("editor") and path.startswith("res://"):
        _write(ProjectSettings.globalize_path(cache), packed)
    return _unpack(packed, stamp)


def _stamp(source: bytes, path: str) -> bytes:
    return _imp.source_hash(_VERSION, path.encode() + source)


def _unpack(packed: bytes, stamp: bytes) -> CodeType:
    code: CodeType = marshal.loads(packed[len(stamp) :])
    return code


def _write(file: str, data: bytes) -> None:
    """Whole or not at all, since the editor and the game may both be at it."""
    temporary = f"{file}.{os.getpid()}"
    with contextlib.suppress(OSError):
        os.makedirs(os.path.dirname(file), exist_ok=True)
        with open(temporary, "wb") as output:
            output.write(data)
        os.replace(temporary, file)
