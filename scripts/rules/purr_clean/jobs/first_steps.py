"""Jobs 1 to 4, each with one twist."""

from scripts.rules.purr_clean.dirt_kinds import Kind
from scripts.rules.purr_clean.job import Goal, Job, Measure, Prop
from scripts.rules.purr_clean.stains import patch, patches, ring, spiral, trail
from scripts.rules.purr_clean.twists.chore import Script
from scripts.rules.purr_clean.twists.followers import Followers
from scripts.rules.purr_clean.twists.runaways import Runaways
from scripts.rules.purr_clean.twists.supplies import Bag
from scripts.rules.purr_clean.twists.targets import Balloons
from scripts.rules.text import translatable as _

JOBS = (
    Job(
        "birthday",
        _("The Morning After"),
        _("Grandma turned ninety, and nobody went home before dawn."),
        "living_room",
        icon="🎂",
        mess=("candy", "cookie", "red_can", "bottle", "paper_ball", "trash_can"),
        props=(
            Prop("party_table", 0, -1.5),
            Prop("balloons", -2.1, -1.8),
            Prop("balloons", 2.1, -1.8),
            Prop("gift", -3, 1),
            Prop("gift", 3.2, 0.6),
            Prop("gift", 4.6, 2.6),
        ),
        stains=(
            ring(Kind.CRUMBS, 0, -1.5, 2.4, radius=0.8),
            # The conga line went twice round the room.
            trail(
                Kind.GLITTER,
                (8, 3),
                (5.6, 0),
                (5, -3.8),
                (-4, -3.8),
                (-6, 0),
                (-4, 3.6),
                radius=0.7,
            ),
            patch(Kind.JUICE, -2.4, 3.6, 1.4),
            patch(Kind.COCOA, 3, 4, 1.4),
        ),
        twists=(
            Balloons(
                Script(
                    _("Hop to pop the balloons"),
                    (
                        _("The balloons are coming down, full of confetti"),
                        _("These ones are full of glitter"),
                        _("Who puts lemonade in a balloon?"),
                    ),
                ),
                "markers/balloon",
                (
                    patches(Kind.CONFETTI, 2.2, (-2, 1), (3, 2)),
                    patches(Kind.CONFETTI, 2.2, (-5, -3), (5, -3), (0, 4.6)),
                    patches(Kind.POPCORN, 2.2, (-6, 3), (6, 1), (0, -4)),
                    patches(Kind.GLITTER, 1.8, (-4, -1), (4, -2), (2, 4)),
                    patches(Kind.CONFETTI, 2.4, (-6, -4), (6, -4), (-4, 3), (5, 3)),
                    patches(Kind.GLITTER, 1.8, (0, 1), (-6, 1), (3, -4)),
                    patches(Kind.PETALS, 2.4, (-3, 1), (3, 1), (0, 5), (0, -4)),
                    patches(Kind.GLITTER, 1.8, (6, 3.5), (-5, -4), (-3, 4)),
                    patches(Kind.CONFETTI, 2.4, (-6, 0), (6, 0), (-2, -4), (2, 3)),
                    patches(Kind.JUICE, 1.8, (-3, -4), (5, 0), (-2, 3.5)),
                ),
            ),
        ),
        goal=Goal(Measure.HOPS, 60),
    ),
    Job(
        "flour_kitten",
        _("Kitten in the Flour"),
        _("The pantry door was open for only a minute."),
        "sunny_kitchen",
        icon="🐾",
        mess=("milk_carton", "cookie", "fish_bone", "apple_core", "toy_mouse", "bottle"),
        props=(
            Prop("kitchen_island", 0, -1.2),
            Prop("flour_sack", -4.4, -1.6),
            Prop("flour_sack", 4.4, 1),
            Prop("stool", -3, 1.6),
            Prop("stool", 3.6, -2.4),
        ),
        film=Kind.FLOUR,
        stains=(
            ring(Kind.FLOUR, -4.4, -1.6, 1.4, radius=1.0),
            ring(Kind.FLOUR, 4.4, 1, 1.4, radius=1.0),
            patch(Kind.MILK, -4.6, 3.2, 1.4),
            trail(Kind.PAW_PRINTS, (-3, 0.4), (0, 0.8), (3, 3.6), (6, 3.6)),
            trail(Kind.PAW_PRINTS, (5, -1.6), (3, -4), (-2, -3.6), (-6, -4.4)),
        ),
        twists=(
            Runaways(
                Script(
                    _("Catch the kitten"),
                    (
                        _("There she goes! Catch up for a boop"),
                        _("She has been in the sack again"),
                        _("One last lap before her nap"),
                    ),
                ),
                "runners/kitten",
                dens=(
                    (-3, -1),
                    (4, -1),
                    (-6, -2),
                    (3, 2),
                    (-5, 0),
                    (6, -4),
                    (0, -3),
                    (-3, 4),
                    (6, 3),
                    (-6, -4),
                    (2, -4),
                ),
                tracks=(Kind.FLOUR, Kind.FLOUR, Kind.MILK),
            ),
        ),
        goal=Goal(Measure.BUMPS, 40),
    ),
    Job(
        "bath_day",
        _("Bath Day"),
        _("The ducklings were promised a bath, and went to roll in the garden first."),
        "dreamy_bedroom",
        icon="🦆",
        mess=("sock", "bottle", "bottle", "toy_mouse", "dust_bunny", "yarn"),
        props=(
            Prop("bathtub", 0, -1.2),
            Prop("bucket", -4, 0),
            Prop("stool", 4, 0),
            Prop("basket", 4.4, 2.8),
        ),
        stains=(
            *patches(Kind.WATER, 1.5, (-2.8, 0.4), (2.8, 0.4)),
            trail(Kind.MUD, (8, 3), (5, 1.6), (5.6, -2), (4, -4.4), radius=0.5),
            trail(Kind.PAW_PRINTS, (5, 4), (-2, 4.6), (-5, 2), (-5, -4)),
            *patches(Kind.FEATHERS, 1.6, (-4.6, -3.6), (6.4, -3.6), (-6, 3.6)),
        ),
        twists=(
            Followers(
                Script(
                    _("Lead the ducklings to the bath"),
                    (
                        _("They will follow you, but their legs are short"),
                        _("More of them were hiding under the bed"),
                        _("These are the last ones, honestly"),
                    ),
                ),
                ("runners/duck",),
                home=(0, -0.6),
                broods=(
                    ((-5, 3), (-6, 1)),
                    ((6, -4), (4, -4), (6, 2)),
                    ((-6, -4), (-4, -4), (-4, 4)),
                    ((6, 4), (0, 5.5), (6, -2)),
                    ((-4, 4.5), (-6, 0), (4, 4)),
                    ((-6, 3.5), (5, -4.5), (-4, -4.5), (5, 3)),
                    ((-6, -3), (-2, 4.5), (3, 4.5), (6, 0), (4, -4.5)),
                ),
                tracks=Kind.MUD,
            ),
        ),
        goal=Goal(Measure.STRAGGLERS),
    ),
    Job(
        "glitter",
        _("Just a Pinch of Glitter"),
        _("The card needed one pinch. The lid came off, and your bag is small."),
        "craft_room",
        icon="✨",
        mess=("paint_tube", "paper_ball", "paper_ball", "yarn", "candy", "bottle"),
        props=(Prop("dust_bin", 0, -0.6), Prop("stool", -4.6, -2), Prop("basket", 4.4, 3)),
        stains=(
            # The jar rolled round and round until it was empty.
            spiral(Kind.GLITTER, 0, -0.4, 8.2, 3.25, radius=0.85),
            *patches(Kind.CONFETTI, 1.5, (-7, -3), (7, 4), (-6, 4.6), (6, -3.6)),
        ),
        twists=(
            Bag((0, -0.6)),
            Runaways(
                Script(
                    _("Stop the toy train"),
                    (_("The toy train has a leaky wagon"), _("It has wound itself up again")),
                ),
                "runners/toy_train",
                dens=((-5, -4), (6, 0), (-6, 3), (4, -4), (0, 5), (-4, 0), (5, 3)),
                tracks=(Kind.GLITTER, Kind.CONFETTI),
                catches=2,
            ),
        ),
        goal=Goal(Measure.FULL_BAGS, 2),
    ),
)
