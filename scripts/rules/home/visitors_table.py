"""The cats of the neighbourhood. An id is saved and names a model, so it never changes."""

from dataclasses import dataclass

from scripts.rules.home.characters import Character, Pose
from scripts.rules.home.pieces import PIECES, Piece
from scripts.rules.text import translatable as _


@dataclass(frozen=True, slots=True)
class Wish:
    """A count of deeds in one game. They are deeds that nobody can run out of."""

    game: str
    deed: str
    count: int
    reason: str


@dataclass(frozen=True, slots=True)
class Visitor:
    id: str
    name: str
    character: Character
    clue: str
    wish: Wish
    gift: Piece | int  # A number is of coins.

    @property
    def lure(self) -> Piece:
        """Its favourite thing, which draws it to the house."""
        return PIECES[self.character.favourites[0]]


def _unbolt(count: int, reason: str) -> Wish:
    return Wish("unbolt", "wins", count, reason)


def _wood_bolts(count: int, reason: str) -> Wish:
    return Wish("wood-bolts", "wins", count, reason)


def _purr_clean(count: int, reason: str) -> Wish:
    return Wish("purr-clean", "rooms", count, reason)


_ALL = (
    Visitor(
        "pepper",
        _("Pepper"),
        Character(
            _("Brings the post, and sits in the parcels."),
            ("cardboard_box", "post_box"),
            Pose.WAVE,
            roam=5,
            pace=1.7,
        ),
        _("Someone with a satchel cannot pass an empty box."),
        _purr_clean(2, _("I dropped a letter somewhere. It must be under all that mess!")),
        PIECES["post_box"],
    ),
    Visitor(
        "purl",
        _("Granny Purl"),
        Character(
            _("Has knitted a scarf for everyone in the street."),
            ("yarn_ball", "rocking_chair"),
            Pose.KNEAD,
            sleep=4,
            pace=0.8,
            voice=0.85,
        ),
        _("A knitter has run out of wool."),
        _unbolt(2, _("I do love to watch a tangle come undone, dear.")),
        PIECES["patchwork_quilt"],
    ),
    Visitor(
        "clover",
        _("Clover"),
        Character(
            _("Grows prize pumpkins, and nibbles everything else."),
            ("cat_grass", "flower_cart"),
            Pose.ROLL,
            voice=1.1,
        ),
        _("A gardener is looking for something green to chew."),
        _wood_bolts(2, _("Could you spare some planks? My beans need a fence.")),
        PIECES["pumpkin_barrow"],
    ),
    Visitor(
        "sprocket",
        _("Sprocket"),
        Character(
            _("Invents things. Some of them even stop again."),
            ("clockwork_mouse", "tin_robot"),
            Pose.SPIN,
            play=6,
            pace=1.9,
            voice=1.25,
        ),
        _("An inventor is listening for something wound up."),
        _unbolt(3, _("My next invention is just a few bolts short!")),
        PIECES["tin_robot"],
    ),
    Visitor(
        "dumpling",
        _("Chef Dumpling"),
        Character(
            _("Tastes every dish twice, to be sure."),
            ("food_bowls", "tea_table"),
            Pose.KNEAD,
            sleep=4,
            pace=0.8,
            voice=0.75,
        ),
        _("A cook turns up wherever supper is served."),
        _purr_clean(2, _("Crumbs, crumbs everywhere! Who can cook like this?")),
        80,
    ),
    Visitor(
        "skipper",
        _("Skipper"),
        Character(
            _("Has sailed every pond, and never got a paw wet."),
            ("fish_rug", "sailing_boat"),
            Pose.WAVE,
            voice=0.8,
        ),
        _("A sailor has heard of a fish big enough to sleep on."),
        _wood_bolts(3, _("A few good planks, and I could finish my boat.")),
        PIECES["sailing_boat"],
    ),
    Visitor(
        "saffron",
        _("Saffron"),
        Character(
            _("Paints with her tail, and signs with her paw."),
            ("sunflowers", "easel"),
            Pose.WASH,
            company=1,
            voice=1.15,
        ),
        _("A painter is searching for tall yellow flowers."),
        _unbolt(3, _("Those bolts have just the colours that my picture needs.")),
        PIECES["easel"],
    ),
    Visitor(
        "dash",
        _("Dash"),
        Character(
            _("Holds the record for running at nothing."),
            ("tunnel", "slide"),
            Pose.POUNCE,
            sleep=1,
            roam=7,
            pace=2.8,
            voice=1.3,
        ),
        _("A runner wants something long to race through."),
        _purr_clean(3, _("Clear me a track, and I will show you a lap!")),
        90,
    ),
    Visitor(
        "inkwell",
        _("Professor Inkwell"),
        Character(
            _("Has slept on all the great books."),
            ("bookcase", "globe"),
            Pose.WASH,
            sleep=3,
            play=1,
            pace=1.0,
            voice=0.85,
        ),
        _("A scholar needs whole shelves of reading."),
        _wood_bolts(4, _("I study why things fall. Would you drop some for me?")),
        PIECES["globe"],
    ),
    Visitor(
        "nimbus",
        _("Nimbus"),
        Character(
            _("Was awake once, and did not care for it."),
            ("hammock", "moon_bed"),
            Pose.ROLL,
            sleep=9,
            play=1,
            roam=1,
            pace=0.7,
            voice=0.9,
        ),
        _("A sleepyhead dreams of a bed that swings."),
        _unbolt(4, _("Counting sheep is hard work. May I count your bolts?")),
        100,
    ),
    Visitor(
        "fig",
        _("The Great Fig"),
        Character(
            _("Makes sardines vanish. They never come back."),
            ("play_tent", "magic_hat"),
            Pose.SPIN,
            play=3,
            pace=1.5,
        ),
        _("A magician is waiting for the circus to come."),
        _purr_clean(3, _("You can make a whole mess disappear? Teach me!")),
        PIECES["magic_hat"],
    ),
    Visitor(
        "allegra",
        _("Allegra"),
        Character(
            _("Sings on the rooftops, mostly at dawn."),
            ("piano", "gramophone"),
            Pose.DANCE,
            company=4,
            voice=1.4,
        ),
        _("A singer is longing for black and white keys."),
        _wood_bolts(5, _("Clack, clonk, clatter! Play me that lovely tune again.")),
        PIECES["gramophone"],
    ),
    Visitor(
        "comet",
        _("Comet"),
        Character(
            _("Is training to be the first cat on the moon."),
            ("rocket", "telescope"),
            Pose.POUNCE,
            roam=4,
            pace=1.6,
            voice=1.2,
        ),
        _("An explorer needs a lift to the moon."),
        _unbolt(5, _("A pilot must know how everything comes apart. Show me?")),
        PIECES["telescope"],
    ),
)
VISITORS = {visitor.id: visitor for visitor in _ALL}
