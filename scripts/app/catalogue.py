"""The games and the shared screens. No other file names a scene above its own layer."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import TYPE_CHECKING

from scripts.app.level_count import count_levels
from scripts.app.project_files import file_names, read_file
from scripts.rules.collection import Collection
from scripts.rules.phrase import Phrase
from scripts.rules.profile.progress import Progress
from scripts.rules.purr_clean import summary as purr_clean
from scripts.rules.purr_clean.collection import collect as collect_purr_clean
from scripts.rules.purr_clean.visits import LEVELS
from scripts.rules.puzzle.campaign_files import campaign_folder
from scripts.rules.puzzle.chapters import Chapter
from scripts.rules.puzzle.collection import collect_puzzle
from scripts.rules.puzzle.pay import Tariff
from scripts.rules.puzzle.record import Record
from scripts.rules.puzzle.titles import puzzle_title
from scripts.rules.text import translatable as _
from scripts.rules.unbolt import chapters as unbolt
from scripts.rules.wood_bolts import chapters as wood_bolts

if TYPE_CHECKING:
    from scripts.rules.maker.rules import AnyMaker

HUB_SCENE = "res://scenes/hub/hub.tscn"
HUB_MUSIC = "music/workshop"
MAKER_SCENE = "res://scenes/maker/maker.tscn"
PAUSE_SCENE = "res://scenes/menus/pause.tscn"
LEVEL_MAP_SCENE = "res://scenes/puzzle/level_map.tscn"
MY_LEVELS_SCENE = "res://scenes/puzzle/sharing/my_levels.tscn"
RENAME_SCENE = "res://scenes/puzzle/sharing/rename.tscn"
SHARE_SCENE = "res://scenes/puzzle/sharing/share.tscn"


@dataclass(frozen=True, slots=True)
class Game:
    """One game of the catalogue. docs/add-a-game.md explains the fields."""

    name: str  # This is how --game spells it.
    title: str
    scene: str
    toy: str  # This scene stands for the game in the hub.
    music: str
    levels: int = 1
    code_number: int | None = None  # A puzzle has one, from 0 to 7. Its share codes contain it.
    upright: bool = False  # If it is true, phones stay in portrait.
    last_level_name: str = ""  # The default summary shows this in place of the last room's number.
    summary: Callable[[Progress], Phrase] | None = None  # It says where the player is in the game.
    chapters: tuple[Chapter, ...] = ()
    tariff: Tariff | None = None  # Without one, a star pays 3 coins.
    collection: Callable[[Progress], Collection] | None = None  # It says what has come home.
    ending: str = ""  # This scene is an overlay, which is shown after the campaign.
    maker: "Callable[[], AnyMaker] | None" = None  # It imports and makes the rules of its maker.
    workbench: str = ""  # The level maker shows a draft in this scene.
    portrait: str = ""  # This scene poses a level for its picture.

    @property
    def section(self) -> str:
        """The name of its part of the profile."""
        return self.name.replace("-", "_")

    @property
    def level_folder(self) -> str:
        return campaign_folder(self.section)

    @property
    def is_puzzle(self) -> bool:
        return self.code_number is not None

    def summarize(self, progress: Progress, today: date) -> Phrase:
        """The line under its title in the hub."""
        if self.summary is not None:
            return self.summary(progress)
        if self.is_puzzle:
            record = Record(progress, self.section)
            return puzzle_title(record.to_continue(self.levels, self.chapters), today)
        return Phrase(_("Play")) if self.levels == 1 else self._room_summary(progress)

    def collect(self, progress: Progress) -> Collection:
        """Its trophies, keepsakes and achievements. A puzzle's follow from its chapters."""
        if self.collection is not None:
            return self.collection(progress)
        if not self.chapters:
            return Collection()
        record = Record(progress, self.section)
        return collect_puzzle(record, self.title, self.levels, self.chapters)

    def _room_summary(self, progress: Progress) -> Phrase:
        """A game of several levels needs no summary if it saves its "room", counted from 0."""
        room = progress.section(self.section).get("room")
        number = room + 1 if isinstance(room, int) and 0 <= room < self.levels else 1
        if number == self.levels and self.last_level_name:
            return Phrase(self.last_level_name)
        return Phrase(_("Room {number}"), {"number": number})


def _unbolt_maker() -> "AnyMaker":
    from scripts.rules.unbolt.maker.rules import UnboltMaker
    from scripts.rules.unbolt.maker.shelf import FOLDER, Shelf

    return UnboltMaker(Shelf(file_names(FOLDER), read_file))


def _wood_bolts_maker() -> "AnyMaker":
    from scripts.rules.wood_bolts.maker.rules import WoodBoltsMaker

    return WoodBoltsMaker()


GAMES = (
    Game(
        "unbolt",
        _("Unbolt"),
        "res://scenes/unbolt/unbolt.tscn",
        "res://assets/models/hub/unbolt_toy.glb",
        "music/workshop",
        levels=count_levels(campaign_folder("unbolt")),
        code_number=0,
        portrait="res://scenes/unbolt/portrait.tscn",
        chapters=unbolt.CHAPTERS,
        tariff=unbolt.TARIFF,
        ending="res://scenes/unbolt/settings/ending.tscn",
        maker=_unbolt_maker,
        workbench="res://scenes/unbolt/maker/workbench.tscn",
    ),
    Game(
        "wood-bolts",
        _("Wood Bolts"),
        "res://scenes/wood_bolts/wood_bolts.tscn",
        "res://assets/models/hub/wood_bolts_toy.glb",
        "music/wood_bolts",
        levels=count_levels(campaign_folder("wood_bolts")),
        code_number=1,
        portrait="res://scenes/wood_bolts/portrait.tscn",
        upright=True,
        chapters=wood_bolts.CHAPTERS,
        tariff=wood_bolts.TARIFF,
        ending="res://scenes/wood_bolts/settings/ending.tscn",
        maker=_wood_bolts_maker,
        workbench="res://scenes/wood_bolts/maker/workbench.tscn",
    ),
    Game(
        "purr-clean",
        _("Purr Clean"),
        "res://scenes/purr_clean/purr_clean.tscn",
        "res://assets/models/hub/purr_clean_toy.glb",
        "",  # It plays its own music, in parts that follow the cleaning.
        levels=LEVELS,
        summary=purr_clean.summary,
        collection=collect_purr_clean,
    ),
)


def find_game(name: str) -> Game:
    for game in GAMES:
        if game.name == name.strip().lower().replace("_", "-"):
            return game
    names = ", ".join(game.name for game in GAMES)
    raise ValueError(f"there is no game called {name!r}; choose one of {names}")
