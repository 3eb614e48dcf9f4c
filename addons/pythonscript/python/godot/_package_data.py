"""A package's files for `importlib.resources`, read by the engine, and so from a pack too."""

import io
from collections.abc import Iterator
from importlib.resources.abc import Traversable, TraversableResources
from typing import Any

from godot import DirAccess, FileAccess


class Reader(TraversableResources):
    def __init__(self, folder: str) -> None:
        self._folder = folder

    def files(self) -> "ProjectPath":
        return ProjectPath(self._folder)


class ProjectPath(Traversable):
    """Its `str` is a res:// path, which the engine's own functions take."""

    def __init__(self, path: str) -> None:
        self._path = f"{path}/" if path == "res:/" else path

    def __str__(self) -> str:
        return self._path

    def __repr__(self) -> str:
        return f"ProjectPath({self._path!r})"

    @property
    def name(self) -> str:
        return self._path.rpartition("/")[2]

    def is_dir(self) -> bool:
        return DirAccess.dir_exists_absolute(self._path)

    def is_file(self) -> bool:
        return FileAccess.file_exists(self._path)

    def iterdir(self) -> Iterator["ProjectPath"]:
        if not self.is_dir():
            raise NotADirectoryError(self._path)
        names = [*DirAccess.get_directories_at(self._path), *DirAccess.get_files_at(self._path)]
        return (self.joinpath(name) for name in names if not name.endswith((".uid", ".import")))

    def joinpath(self, *descendants: Any) -> "ProjectPath":
        return ProjectPath("/".join([self._path.removesuffix("/"), *map(str, descendants)]))

    def read_bytes(self) -> bytes:
        if not self.is_file():
            raise FileNotFoundError(self._path)
        return bytes(FileAccess.get_file_as_bytes(self._path))

    def read_text(self, encoding: str | None = None, errors: str | None = None) -> str:
        return io.TextIOWrapper(self.open("rb"), encoding, errors).read()

    def open(self, mode: str = "r", *args: Any, **keywords: Any) -> Any:
        if mode not in ("r", "rb"):
            raise ValueError(f"a package's files open with 'r' or 'rb', not {mode!r}")
        content = io.BytesIO(self.read_bytes())
        return content if mode == "rb" else io.TextIOWrapper(content, *args, **keywords)
