"""Profiles at several stages of play, for the home's benchmark, tests and pictures."""

import json
from collections.abc import Collection
from typing import TypeVar

from scripts.app.catalogue import GAMES, Game
from scripts.hub.winnings import collect_all, count_deeds
from scripts.rules.home.guide import sweep
from scripts.rules.home.home import Placement
from scripts.rules.home.news import welcome
from scripts.rules.home.pieces import PIECES
from scripts.rules.home.saving import give, place, read_home
from scripts.rules.home.spaces import SPACES
from scripts.rules.home.visitors import SECTION, let_in
from scripts.rules.profile.progress import Progress
from scripts.rules.purr_clean import album
from scripts.rules.purr_clean.jobs.board import JOBS
from scripts.rules.puzzle.record import Record
from scripts.rules.shop_catalogue import CATS, VACUUMS

_T = TypeVar("_T")

# Each word is a piece's id, its column and its row.
_FURNISHING = {
    "workshop": """yarn_ball:6:4 cardboard_box:1:3 clockwork_mouse:2:4 food_bowls:8:4 cat_clock:0:0
        reel_table:0:1 tin_robot:8:1 paw_rug:0:3 toy_blocks:8:3 mouse_house:2:0""",
    "porch": """garden_bench:4:0 post_box:0:3 sunflowers:8:0 paper_lantern:3:0 picnic_rug:2:3
        tea_table:3:3 hammock:6:2 toadstool:2:3 wicker_basket:8:4 rocking_chair:7:0 wreath:0:0
        pumpkin_barrow:0:1 hanging_ivy:2:0""",
    "greenhouse": """cherry_tree:0:0 fountain:4:0 flower_cart:7:0 lemon_tree:3:0 monstera:6:0
        cactus:8:4 cat_grass:0:4 pond_rug:2:2 bird_bath:8:2 scratching_post:0:2 melon_rug:6:2
        tunnel:5:4 sun_mirror:1:0""",
    "loft": """canopy_bed:0:0 cloud_sofa:3:0 moon_bed:7:0 star_rug:2:2 tulip_lamp:6:0 kite:0:0
        toy_train:7:3 doughnut_bed:3:3 suitcase_bed:0:4 telescope:8:2 magic_hat:0:3 ball_track:5:4
        fish_picture:1:0""",
    "library": """bookcase:0:0 tall_clock:2:0 piano:7:0 globe:6:0 writing_desk:0:2 armchair:3:2
        patchwork_quilt:3:2 book_pile:2:4 gramophone:8:2 teacup_bed:5:3 easel:0:3 xylophone:7:4
        ukulele:1:0 aquarium:6:2""",
    "terrace": """toy_castle:0:0 rocket:7:0 play_tent:5:0 cat_tree:3:0 slide:0:3 rainbow_rug:3:3
        sailing_boat:7:4 bathtub:7:2 fish_rug:6:3 feather_spring:0:4 rocking_fish:4:3
        wood_stove:0:2""",
}


def won(progress: Progress, game: Game, levels: int) -> Progress:
    stars = {f"campaign {number}": 2 for number in range(1, levels + 1)}
    progress = progress.with_section(game.section, {"stars": stars})
    paid = Record(progress, game.section).repriced(game.tariff) if game.tariff else progress
    return paid.with_wallet(progress.wallet)


def seen(progress: Progress) -> Progress:
    return welcome(progress, collect_all(progress))


def played(share: float, waiting: int = 2) -> Progress:
    """A player who has won that share of everything, and furnished the spaces that it restored.

    Of the visitors that came, `waiting` still have their wish, and the others are friends.
    """

    def part(things: Collection[_T]) -> list[_T]:
        return list(things)[: round(len(things) * share)]

    progress = sweep(Progress()).earn(340)
    for game in GAMES:
        progress = won(progress, game, round(game.levels * share)) if game.is_puzzle else progress
    for job in part(JOBS):
        progress = album.award(progress, job.id, [album.Star.TIDY])
    for keepsake in part(album.KEEPSAKES):
        progress = album.keep(progress, keepsake)
    for item in (*part(CATS), *part(VACUUMS)):
        progress = progress.with_wallet(progress.wallet.buy(item.id, 0))
    progress = _furnish(seen(progress), share)
    visits = let_in(progress, count_deeds(progress)).section(SECTION)
    friends = {name: {"since": 0, "friend": True} for name in list(visits)[waiting:]}
    return progress.with_section(SECTION, {**visits, **friends})


def to_file(progress: Progress) -> str:
    return json.dumps(progress.to_json())


def _furnish(progress: Progress, share: float) -> Progress:
    for piece in PIECES.values() if share == 1 else ():
        progress = give(progress, piece)
    for space in SPACES[: len(read_home(progress).restored)]:
        words = _FURNISHING[space.id].split()
        for word in words[: round(len(words) * share)]:
            name, column, row = word.split(":")
            placement = Placement(PIECES[name], space, int(column), int(row))
            progress = place(give(progress, placement.piece), placement)
    return progress
