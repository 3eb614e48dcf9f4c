"""Everything that can furnish the home. An id is saved and names a model, so it never changes."""

from dataclasses import dataclass
from enum import StrEnum

from scripts.rules.text import translatable as _

GIFT = 0
"""The tier of a piece that only a visitor can give."""
STARTER = 6
"""The cheapest tier, for the toy that draws the first visitor. Two wins can buy it."""


class Kind(StrEnum):
    FURNITURE = "furniture"
    TOY = "toy"
    PLANT = "plant"
    RUG = "rug"
    WALL = "wall"
    PAINT = "paint"


class Use(StrEnum):
    NAP = "nap"
    SIT = "sit"
    PLAY = "play"


@dataclass(frozen=True, slots=True)
class Spot:
    """Where a cat naps or sits, or what it plays with, from the middle of the unturned piece."""

    use: Use
    x: float
    y: float
    z: float


@dataclass(frozen=True, slots=True, eq=False)
class Piece:
    """Its width and depth are in cells. Its tier is GIFT, STARTER, or 1 to 5 by rising price."""

    id: str
    name: str
    kind: Kind
    width: int
    depth: int
    tier: int
    spots: tuple[Spot, ...] = ()
    color: str = ""
    """A paint's colour, as rrggbb."""

    @property
    def is_gift(self) -> bool:
        return self.tier == GIFT


def _nap(y: float, x: float = 0, z: float = 0) -> Spot:
    return Spot(Use.NAP, x, y, z)


def _sit(y: float, x: float = 0, z: float = 0) -> Spot:
    return Spot(Use.SIT, x, y, z)


def _play(y: float, x: float = 0, z: float = 0) -> Spot:
    return Spot(Use.PLAY, x, y, z)


def _furniture(key: str, name: str, width: int, depth: int, tier: int, *spots: Spot) -> Piece:
    return Piece(key, name, Kind.FURNITURE, width, depth, tier, spots)


def _toy(key: str, name: str, width: int, depth: int, tier: int, *spots: Spot) -> Piece:
    return Piece(key, name, Kind.TOY, width, depth, tier, spots)


def _plant(key: str, name: str, width: int, depth: int, tier: int, *spots: Spot) -> Piece:
    return Piece(key, name, Kind.PLANT, width, depth, tier, spots)


def _rug(key: str, name: str, width: int, depth: int, tier: int) -> Piece:
    return Piece(key, name, Kind.RUG, width, depth, tier, (_nap(0.04),))


def _wall(key: str, name: str, tier: int) -> Piece:
    return Piece(key, name, Kind.WALL, 1, 1, tier)


def _paint(key: str, name: str, tier: int, color: str) -> Piece:
    return Piece(key, name, Kind.PAINT, 1, 1, tier, color=color)


_ALL = (
    _furniture("cat_cushion", _("Cat cushion"), 1, 1, 1, _nap(0.22)),
    _furniture("toadstool", _("Toadstool"), 1, 1, 1, _sit(0.72)),
    _furniture("book_pile", _("Pile of books"), 1, 1, 1, _sit(0.72)),
    _furniture("food_bowls", _("Supper bowls"), 1, 1, 1, _play(0.2)),
    _furniture("reel_table", _("Cotton reel table"), 1, 1, 1, _sit(0.8)),
    _furniture("paper_lantern", _("Paper lantern"), 1, 1, 1, _play(0.6)),
    _furniture("wicker_basket", _("Wicker basket"), 1, 1, 1, _nap(0.22)),
    _furniture("rocking_chair", _("Rocking chair"), 1, 1, 2, _nap(0.68, z=0.08)),
    _furniture("tea_table", _("Tea table"), 2, 1, 2, _sit(0.72, 0.5)),
    _furniture("garden_bench", _("Garden bench"), 2, 1, 2, _sit(0.6, -0.42), _nap(0.6, 0.42)),
    _furniture("tulip_lamp", _("Tulip lamp"), 1, 1, 2),
    _furniture("suitcase_bed", _("Suitcase bed"), 2, 1, 2, _nap(0.42, 0.2, 0.05)),
    _furniture("doughnut_bed", _("Doughnut bed"), 1, 1, 2, _nap(0.22)),
    _furniture("teacup_bed", _("Teacup bed"), 1, 1, 3, _nap(0.52)),
    _furniture("armchair", _("Whiskered armchair"), 1, 1, 3, _nap(0.6, z=0.1)),
    _furniture("bookcase", _("Bookcase"), 2, 1, 3, _sit(1.7, 0.4, -0.1)),
    _furniture("writing_desk", _("Writing desk"), 2, 1, 3, _sit(0.95, 0.5, 0.05)),
    _furniture("hammock", _("Hammock"), 3, 1, 3, _nap(0.5)),
    _furniture("cloud_sofa", _("Cloud sofa"), 3, 1, 4, _nap(0.55, -0.5), _sit(0.55, 0.5)),
    _furniture("wood_stove", _("Wood stove"), 1, 1, 4),
    _furniture("aquarium", _("Aquarium"), 2, 1, 4, _play(0.9)),
    _furniture("tall_clock", _("Grandfather clock"), 1, 1, 4, _play(0.7)),
    _furniture("bathtub", _("Bubble bath"), 2, 1, 4, _sit(0.55, 0.15)),
    _furniture("piano", _("Piano"), 2, 1, 5, _play(0.8), _nap(1.55, 0.3, -0.15)),
    _furniture("moon_bed", _("Moon cradle"), 2, 1, 5, _nap(0.72, 0.15)),
    _furniture("canopy_bed", _("Four-poster bed"), 2, 2, 5, _nap(0.68, -0.38), _nap(0.68, 0.38)),
    _toy("yarn_ball", _("Ball of yarn"), 1, 1, STARTER, _play(0.3)),
    _toy("cardboard_box", _("Cardboard box"), 1, 1, 1, _sit(0.1)),
    _toy("clockwork_mouse", _("Clockwork mouse"), 1, 1, 1, _play(0.2)),
    _toy("feather_spring", _("Feather on a spring"), 1, 1, 1, _play(0.9)),
    _toy("toy_blocks", _("Building blocks"), 1, 1, 1, _play(0.5)),
    _toy("scratching_post", _("Carrot scratcher"), 1, 1, 2, _play(0.7)),
    _toy("ball_track", _("Ball tower"), 1, 1, 2, _play(0.3)),
    _toy("tunnel", _("Caterpillar tunnel"), 2, 1, 2, _play(0.4), _sit(0.86)),
    _toy("xylophone", _("Xylophone"), 2, 1, 2, _play(0.3)),
    _toy("rocking_fish", _("Rocking fish"), 2, 1, 3, _sit(0.98)),
    _toy("play_tent", _("Circus tent"), 2, 2, 3, _nap(0.08, z=0.5)),
    _toy("toy_train", _("Train set"), 2, 2, 3, _play(0.3), _sit(0.04, z=-0.05)),
    _toy("cat_tree", _("Daisy tree"), 2, 1, 4, _sit(1.7, 0.5), _nap(0.95, -0.5)),
    _toy("slide", _("Slide"), 3, 1, 4, _sit(1.2, -0.7)),
    _toy("toy_castle", _("Cardboard castle"), 3, 2, 5, _sit(1.1), _sit(1.5, 1.0)),
    _toy("rocket", _("Moon rocket"), 2, 2, 5, _sit(0.4, z=0.55)),
    _plant("cat_grass", _("Cat grass"), 1, 1, 1, _play(0.5)),
    _plant("cactus", _("Cactus"), 1, 1, 1),
    _plant("sunflowers", _("Sunflowers"), 1, 1, 2, _play(0.9)),
    _plant("monstera", _("Monstera"), 1, 1, 2, _play(0.8)),
    _plant("bird_bath", _("Bird bath"), 1, 1, 2, _play(0.9)),
    _plant("lemon_tree", _("Lemon tree"), 1, 1, 3, _play(1.0)),
    _plant("flower_cart", _("Flower cart"), 2, 1, 4, _play(0.8)),
    _plant("cherry_tree", _("Cherry tree"), 2, 2, 5, _nap(0.2, 0.35, 0.4)),
    _plant("fountain", _("Fish fountain"), 2, 2, 5, _play(0.5)),
    _rug("braided_rug", _("Braided rug"), 3, 2, 1),
    _rug("paw_rug", _("Paw rug"), 2, 2, 1),
    _rug("melon_rug", _("Melon rug"), 2, 2, 1),
    _rug("fish_rug", _("Fish rug"), 3, 2, 2),
    _rug("picnic_rug", _("Picnic blanket"), 3, 2, 2),
    _rug("rainbow_rug", _("Rainbow rug"), 3, 2, 2),
    _rug("pond_rug", _("Lily pond rug"), 3, 3, 3),
    _rug("star_rug", _("Starry night carpet"), 4, 3, 4),
    _wall("fish_picture", _("Fish portrait"), 1),
    _wall("wreath", _("Flower wreath"), 1),
    _wall("kite", _("Kite"), 1),
    _wall("cat_clock", _("Cat clock"), 2),
    _wall("sun_mirror", _("Sun mirror"), 2),
    _wall("hanging_ivy", _("Hanging ivy"), 2),
    _wall("ukulele", _("Ukulele"), 3),
    _wall("mouse_house", _("Mouse house"), 3),
    _paint("mint_paint", _("Mint walls"), 1, "b4ebcf"),
    _paint("butter_paint", _("Butter walls"), 1, "ffe9a3"),
    _paint("blush_paint", _("Blush walls"), 1, "ffcdd6"),
    _paint("sky_paint", _("Sky walls"), 1, "aadcf7"),
    _paint("lavender_paint", _("Lavender walls"), 2, "d0c2f2"),
    _paint("apricot_paint", _("Apricot walls"), 2, "ffbf94"),
    _paint("lagoon_paint", _("Lagoon walls"), 2, "62c7c2"),
    _paint("midnight_paint", _("Midnight walls"), 3, "6673b3"),
    _furniture("post_box", _("Post box"), 1, 1, GIFT, _sit(1.42)),
    _furniture("globe", _("Globe"), 1, 1, GIFT, _play(0.9)),
    _furniture("easel", _("Portrait of Mochi"), 1, 1, GIFT, _play(0.8)),
    _furniture("gramophone", _("Gramophone"), 1, 1, GIFT, _play(0.7)),
    _furniture("telescope", _("Telescope"), 1, 1, GIFT, _play(0.9)),
    _furniture("sailing_boat", _("Sailing boat"), 2, 1, GIFT, _nap(0.4, -0.35)),
    _toy("tin_robot", _("Tin robot cat"), 1, 1, GIFT, _play(0.6)),
    _toy("magic_hat", _("Magic hat"), 1, 1, GIFT, _sit(0.42)),
    _plant("pumpkin_barrow", _("Pumpkin barrow"), 2, 1, GIFT, _play(0.7)),
    _rug("patchwork_quilt", _("Patchwork quilt"), 3, 3, GIFT),
)
PIECES = {piece.id: piece for piece in _ALL}
