"""The games. Nothing else outside a game's own folders knows that it exists."""

from dataclasses import dataclass

from scripts.rules.text import translatable as _


@dataclass(frozen=True, slots=True)
class Game:
    name: str  # As --game spells it.
    title: str
    scene: str
    toy: str  # Stands for the game in the hub.
    music: str
    levels: int = 1
    code_number: int | None = None  # From 0 to 7 for a puzzle. Its share codes hold it for good.
    upright: bool = False  # Phones stay in portrait.
    last_level_name: str = ""  # For one that has a name in place of its number.

    @property
    def section(self) -> str:
        """The name of its part of the profile."""
        return self.name.replace("-", "_")

    @property
    def is_puzzle(self) -> bool:
        return self.code_number is not None


GAMES = (
    Game(
        "unbolt",
        _("Unbolt"),
        "res://scenes/unbolt/unbolt.tscn",
        "res://assets/models/hub/unbolt_toy.glb",
        "music/workshop",
        levels=40,
        code_number=0,
    ),
    Game(
        "wood-bolts",
        _("Wood Bolts"),
        "res://scenes/wood_bolts/wood_bolts.tscn",
        "res://assets/models/hub/wood_bolts_toy.glb",
        "music/wood_bolts",
        levels=60,
        code_number=1,
        upright=True,
    ),
    Game(
        "purr-clean",
        _("Purr Clean"),
        "res://scenes/purr_clean/purr_clean.tscn",
        "res://assets/models/hub/purr_clean_toy.glb",
        "music/purr_clean",
        levels=6,
        last_level_name=_("Purrmart"),
    ),
)


def find_game(name: str) -> Game:
    for game in GAMES:
        if game.name == name.strip().lower().replace("_", "-"):
            return game
    names = ", ".join(game.name for game in GAMES)
    raise ValueError(f"there is no game called {name!r}; choose one of {names}")
