"""Which files of the built addon an exported game needs."""

from dataclasses import dataclass
from pathlib import Path

_EDITOR_ONLY = {"_editor", "_export"}


class ExportError(Exception):
    """Its message is for the export dialog."""


@dataclass(frozen=True)
class Runtime:
    """One platform's folder under the addon's bin/."""

    folder: Path

    def __post_init__(self) -> None:
        if not (self.folder / "python/site/godot").is_dir():
            platform, _, arch = self.folder.name.partition("-")
            raise ExportError(
                f"The addon has no build for {self.folder.name}. In its source checkout, run "
                f"`python3 run.py build platform={platform} arch={arch}`."
            )

    def linked_libraries(self) -> list[Path]:
        """What the system must find beside the addon's library, which the engine exports."""
        files = (path for path in sorted(self.folder.iterdir()) if path.is_file())
        return [path for path in files if "pythonscript" not in path.name]

    def python_files(self, packages: Path | None) -> dict[str, Path]:
        """The content of the game's `python` folder, with `packages` added to its `site`."""
        files = _listing(self.folder / "python", "")
        files = {name: path for name, path in files.items() if not _is_editor_only(name)}
        return (_listing(packages, "site/") if packages else {}) | files


def _listing(folder: Path, prefix: str) -> dict[str, Path]:
    files = (path for path in sorted(folder.rglob("*")) if path.is_file() and path.suffix != ".pyi")
    return {prefix + path.relative_to(folder).as_posix(): path for path in files}


def _is_editor_only(name: str) -> bool:
    parts = name.split("/")
    return parts[:2] == ["site", "godot"] and parts[2] in _EDITOR_ONLY
