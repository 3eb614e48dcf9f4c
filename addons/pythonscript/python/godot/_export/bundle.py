"""The runtime as one file for the game's pack, which src/unpack.c unpacks at the first start.

It holds a version, then a name and a content for each file, then an empty name. Each is preceded
by its length, as 32 bits in little-endian order. Unlike a zip, it is read without seeking, which
is slow inside an APK.
"""

import hashlib
import struct
import sys
from collections.abc import Mapping
from pathlib import Path

_MARKER = b"complete"


def path(arch: str) -> str:
    return f"res://addons/pythonscript/runtime-{arch}.bundle"


def pack(files: Mapping[str, Path]) -> bytes:
    fields = [
        field for name in sorted(files) for field in (name.encode(), files[name].read_bytes())
    ]
    body = b"".join(map(_with_length, [*fields, _MARKER, b"", b""]))
    major, minor = sys.version_info[:2]
    version = f"{major}.{minor}-{hashlib.sha256(body).hexdigest()[:12]}"
    return _with_length(version.encode()) + body


def _with_length(field: bytes) -> bytes:
    return struct.pack("<I", len(field)) + field
