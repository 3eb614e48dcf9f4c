"""Which files of the built addon an exported game needs, and where they go."""

import sys
from collections.abc import Iterable, Set
from dataclasses import dataclass
from pathlib import Path

ADDON = "res://addons/pythonscript/"
_PLATFORMS = ("linux", "windows", "macos", "android")
_ARCHITECTURES = ("x86_64", "arm64", "x86_32", "arm32")
_EDITOR_ONLY = ("site/godot/_editor/", "site/godot/_export/")


class ExportError(Exception):
    """Its message is for the export dialog."""


def targets_for(features: Set[str]) -> list[str]:
    """The folders under bin/ that an export with these feature tags needs."""
    targets = [f"{a}-{b}" for a in _PLATFORMS for b in _ARCHITECTURES if {a, b} <= features]
    if not targets:
        raise ExportError("Python runs on Linux, Windows, macOS and Android only.")
    return targets


@dataclass(frozen=True)
class Runtime:
    target: str
    platform: str
    arch: str
    folder: Path

    @classmethod
    def of(cls, target: str) -> "Runtime":
        platform, _, arch = target.partition("-")
        folder = Path(sys.prefix).parent.with_name(target)
        if not (folder / "python/site/godot").is_dir():
            raise ExportError(
                f"The addon has no build for {target}. Run "
                f"`python3 addons/pythonscript build platform={platform} arch={arch}`."
            )
        return cls(target, platform, arch, folder)

    def linked_libraries(self) -> list[Path]:
        """What the system must find beside the addon's library, which the engine exports."""
        files = (path for path in sorted(self.folder.iterdir()) if path.is_file())
        return [path for path in files if "pythonscript" not in path.name]

    def python_files(self, package_folders: Iterable[Path]) -> dict[str, Path]:
        """The content of the game's `python` folder, by name."""
        files = _listing(self.folder / "python", "")
        for folder in package_folders:
            files = _listing(folder, "packages/") | files
        return {name: path for name, path in files.items() if not name.startswith(_EDITOR_ONLY)}

    def destination(self, name: str) -> str:
        """The exported folder for one of those files. An app's Frameworks may hold only code."""
        base = f"Contents/Resources/{self.target}/python" if self.platform == "macos" else "python"
        return f"{base}/{name}".rpartition("/")[0]


def _listing(folder: Path, prefix: str) -> dict[str, Path]:
    files = (path for path in sorted(folder.rglob("*")) if path.suffix not in (".pyi", ".uid"))
    return {prefix + path.relative_to(folder).as_posix(): path for path in files if path.is_file()}
