"""The project's own files. Only the engine can look into an exported pack, but tools lack it."""

from pathlib import Path


def file_names(folder: str) -> list[str]:
    if __file__.startswith("res://"):
        from godot import DirAccess

        return list(DirAccess.get_files_at(f"res://{folder}"))
    return [path.name for path in (Path(__file__).parents[2] / folder).iterdir()]


def read_file(path: str) -> bytes:
    if __file__.startswith("res://"):
        from godot import FileAccess

        return bytes(FileAccess.get_file_as_bytes(f"res://{path}"))
    return (Path(__file__).parents[2] / path).read_bytes()
