"""Reads the campaign's levels, from the project's folder or from an exported pack."""

from godot import FileAccess

from scripts.rules.fields import Field
from scripts.rules.json_file import parse
from scripts.rules.unbolt.codec import decode_level
from scripts.rules.unbolt.figure_codec import read_figure
from scripts.rules.unbolt.level import Level
from scripts.rules.unbolt.level_file import level_path, read_level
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
        name = level.figure.name
        path = f"res://assets/figures/{name}.json"
        if not FileAccess.file_exists(path):
            raise ValueError(f"figure.name: there is no model of {name!r}")
        if read_figure(Field(parse(bytes(FileAccess.get_file_as_bytes(path))))) != level.figure:
            raise ValueError(f"figure: its structure is not that of the model of {name!r}")
    return level
