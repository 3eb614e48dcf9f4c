"""Plays all three games in a release: `python -m tests.export.smoke PROGRAM`."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from addons.pythonscript.builder import engine_log

GAMES = ("unbolt", "wood-bolts", "purr-clean")
# A perfect win of 15 coins in each puzzle's first level, and six pieces of mess at 5.
_COINS_AFTER = {"unbolt": 15, "wood-bolts": 30, "purr-clean": 60}
_HEADLESS = ("--headless", "--fixed-fps", "60")
# A game whose Python is dead would otherwise wait for ever. This is twenty minutes of play.
_MOST_FRAMES = ("--quit-after", "72000")


class Release:
    """`prefix` goes before the program on its command line, and `variables` are all it gets.

    `default_profile` is where it must save unasked. Without that it is given a folder.
    `drive` is the one under which Wine shows this system's files.
    """

    def __init__(
        self, program, folder, prefix=(), variables=os.environ, default_profile=None, drive=""
    ):
        self._command = [*prefix, program, *_MOST_FRAMES]
        self._variables = dict(variables)
        self._profile = default_profile or folder / "profile"
        self._options = [] if default_profile else ["--profile", self._profile]
        visitor = Path(shutil.copy(Path(__file__).with_name("visitor.py"), folder))
        self._override = program.with_name("override.cfg")
        self._settings = f'[autoload]\nVisitor="*{drive}{visitor.as_posix()}"\n'

    def visit(self, errand, *options, engine=_HEADLESS, **variables):
        self._override.write_text(self._settings, "utf-8")
        try:
            result = subprocess.run(
                [*self._command, *engine, "--", *options, *self._options],
                env=self._variables | variables | {"VISIT": errand},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
                timeout=1800,
            )
        finally:
            self._override.unlink()
        problems = engine_log.problems(result.stdout.splitlines())
        assert (result.returncode, problems) == (0, []), result.stdout
        assert "VISITED" in result.stdout, result.stdout

    def win(self, game, **options):
        """Each game runs in a process of its own, so the coins add up only if they are saved."""
        self.visit(game.replace("-", "_"), "--game", game, **options)
        assert self._wallet()["coins"] == _COINS_AFTER[game]

    def buy_a_cat(self):
        self.visit("shop", "--game", "purr-clean")
        assert self._wallet()["owned"] == ["pudding"]

    def play_all(self):
        for game in GAMES:
            self.win(game)
        self.buy_a_cat()

    def _wallet(self):
        return json.loads((self._profile / "profile.json").read_text("utf-8"))["wallet"]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        Release(Path(sys.argv[1]).absolute(), Path(scratch)).play_all()
    print("All three games were played, and saved.")
