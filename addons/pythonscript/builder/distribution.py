"""Where the parts of an unpacked CPython lie, which differs by system."""

from dataclasses import dataclass
from pathlib import Path

from . import cpython
from .targets import Target


@dataclass(frozen=True)
class Distribution:
    prefix: Path
    headers: Path
    standard_library: Path
    extension_modules: Path
    libpython: Path
    link_library: Path
    library_folders: tuple[Path, ...]

    @classmethod
    def of(cls, target: Target) -> "Distribution":
        prefix = cpython.prefix(target)
        name = f"python{cpython.VERSION}"
        if target.platform == "windows":
            name = name.replace(".", "")
            return cls(
                prefix,
                headers=prefix / "include",
                standard_library=prefix / "Lib",
                extension_modules=prefix / "DLLs",
                libpython=prefix / f"{name}.dll",
                link_library=prefix / f"libs/{name}.lib",
                library_folders=(prefix, prefix / "Library/bin"),
            )
        suffix = {"linux": "so.1.0", "macos": "dylib", "android": "so"}[target.platform]
        return cls(
            prefix,
            headers=prefix / "include" / name,
            standard_library=prefix / "lib" / name,
            extension_modules=prefix / "lib" / name / "lib-dynload",
            libpython=prefix / f"lib/lib{name}.{suffix}",
            link_library=prefix / f"lib/lib{name}.{suffix}",
            library_folders=(prefix / "lib",),
        )
