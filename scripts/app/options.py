"""The game's command-line options, which follow the engine's `--`."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from scripts.app.catalogue import GAMES, Game, find_game
from scripts.services.command_line import profile_folder, split_options

USAGE = "options: [--game NAME [--level N | --make]] [--open FILE] [--profile DIR]"


@dataclass(frozen=True, slots=True)
class Options:
    game: Game | None = None
    level: int | None = None
    profile: Path | None = None
    unknown: tuple[str, ...] = ()  # These may be meant for a script that drives the game.
    make: bool = False
    file: Path | None = None  # A level to play. It says itself which game it is for.


def parse_options(arguments: Sequence[str]) -> Options:
    """Raises ValueError, with a message for the player."""
    given, unknown = split_options(arguments, "--game", "--level", "--open", "--profile")
    game = None if given.game is None else find_game(given.game)
    level = None if given.level is None else _level(given.level, game)
    make = "--make" in unknown
    if make:
        _check_maker(game, level)
    others = tuple(argument for argument in unknown if argument != "--make")
    if given.open is not None and (make or level is not None):
        raise ValueError("--open, --level and --make each say what to start; give only one")
    file = None if given.open is None else _file(given.open)
    return Options(game, level, profile_folder(arguments), others, make=make, file=file)


def _check_maker(game: Game | None, level: int | None) -> None:
    if game is None or not game.workbench:
        names = " or ".join(each.name for each in GAMES if each.workbench)
        raise ValueError(f"--make needs --game {names}")
    if level is not None:
        raise ValueError("--make cannot be used with --level")


def _file(text: str) -> Path:
    path = os.path.expanduser(text)  # noqa: PTH111 (Path.expanduser raises for an unknown user)
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises for a name too long)
        raise ValueError(f"--open needs a level file, but there is no file {text!r}")
    return Path(path).absolute()


def _level(text: str, game: Game | None) -> int:
    if game is None:
        raise ValueError("--level needs --game as well")
    if not (text.strip().isdecimal() and len(text) < 10 and 1 <= int(text) <= game.levels):
        raise ValueError(f"--level of {game.name} must be from 1 to {game.levels}, not {text!r}")
    return int(text)
