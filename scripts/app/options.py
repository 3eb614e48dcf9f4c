"""The game's command-line options, which follow the engine's `--`."""

import argparse
import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn

from scripts.app.catalogue import Game, find_game

USAGE = "options: [--game NAME [--level N]] [--profile DIR]"


@dataclass(frozen=True, slots=True)
class Options:
    game: Game | None = None
    level: int | None = None
    profile: Path | None = None
    unknown: tuple[str, ...] = ()  # Not an error: a script that drives the game may have its own.


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ValueError(message)


def parse_options(arguments: Sequence[str]) -> Options:
    """Raises ValueError, with a message for the player."""
    parser = _Parser(prog="whiskerworks", add_help=False, allow_abbrev=False)
    for name in ("--game", "--level", "--profile"):
        parser.add_argument(name)
    given, unknown = parser.parse_known_args(arguments)
    game = None if given.game is None else find_game(given.game)
    level = None if given.level is None else _level(given.level, game)
    profile = None if given.profile is None else _folder(given.profile)
    return Options(game, level, profile, tuple(unknown))


def _level(text: str, game: Game | None) -> int:
    if game is None:
        raise ValueError("--level needs --game as well")
    if not (text.strip().isdecimal() and len(text) < 10 and 1 <= int(text) <= game.levels):
        raise ValueError(f"--level of {game.name} must be from 1 to {game.levels}, not {text!r}")
    return int(text)


def _folder(text: str) -> Path:
    if not text.strip():
        raise ValueError("--profile needs a folder")
    folder = Path(os.path.expanduser(text)).absolute()  # noqa: PTH111 (never raises)
    if os.path.isfile(folder):  # noqa: PTH113 (never raises)
        raise ValueError(f"--profile needs a folder, but {text!r} is a file")
    return folder
