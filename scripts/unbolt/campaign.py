"""Reads the campaign's levels, from the project's folder or from an exported pack."""

from godot import FileAccess

from scripts.app.project_files import file_names, read_file
from scripts.rules.unbolt.codec import decode_level
from scripts.rules.unbolt.level import Level
from scripts.rules.unbolt.level_file import level_path, read_level
from scripts.rules.unbolt.maker.shelf import FOLDER, Shelf
from scripts.rules.unbolt.rules import UnboltRules


class ModelledRules(UnboltRules):
    """The rules, which also turn down a figure that this release has no model of."""

    @staticmethod
    def decode_level(data: object, proven: bool = True) -> Level:
        return _with_model_checked(decode_level(data, proven))


def load_level(number: int, proven: bool = True) -> Level:
    path = f"res://{level_path(number)}"
    if not FileAccess.file_exists(path):
        raise ValueError(f"{path}: there is no such level")
    return _with_model_checked(read_level(bytes(FileAccess.get_file_as_bytes(path)), path, proven))


def _with_model_checked(level: Level) -> Level:
    if level.figure is not None:
        # The shelf is not kept, because the editor must see a figure that was just generated.
        Shelf(file_names(FOLDER), read_file).check(level)
    return level
