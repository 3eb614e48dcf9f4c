"""Jobs 1 to 4."""

from scripts.rules.purr_clean.dirt_kinds import Kind
from scripts.rules.purr_clean.job import Goal, Job, Measure, Prop, Twist, burst, visitor
from scripts.rules.purr_clean.jobs.routes import EIGHT, LAP, SWITCHBACK, ZIGZAG
from scripts.rules.purr_clean.stains import patch, ring, splashes, trail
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
            Prop("balloons", -4.5, -2),
            Prop("balloons", 4.5, -2),
            Prop("gift", -3, 1),
            Prop("gift", 3.2, 0.6),
            Prop("gift", 4.6, 2.6),
        ),
        stains=(
            ring(Kind.CRUMBS, 0, -1.5, 2.4, radius=0.8),
            patch(Kind.JUICE, -4.6, 2.8, 1.5),
            patch(Kind.COCOA, 2.8, -3.8, 1.3),
            *splashes(Kind.CONFETTI, 4, 1.5, seed=31),
        ),
        twist=Twist(
            waves=(
                burst(
                    _("Pop! That balloon was full of confetti"),
                    patch(Kind.CONFETTI, -4.5, -1, 4.2),
                    *splashes(Kind.GLITTER, 3, 1.3, seed=32),
                ),
                burst(
                    _("Pop! There goes the other one"),
                    patch(Kind.CONFETTI, 4.5, -1, 4.2),
                    *splashes(Kind.GLITTER, 4, 1.3, seed=33),
                ),
                visitor(
                    _("Uncle's present winds itself up"), "toy_train", trail(Kind.SOOT, *EIGHT)
                ),
                burst(
                    _("Someone wakes up and kicks the punch bowl"),
                    *splashes(Kind.JUICE, 6, 1.5, seed=1),
                ),
                visitor(
                    _("A kitten has found the cake"),
                    "kitten",
                    trail(Kind.PAW_PRINTS, *LAP),
                    *splashes(Kind.CRUMBS, 6, 1.4, seed=34),
                ),
            )
        ),
        goal=Goal(Measure.BUMPS, 15),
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
            trail(Kind.PAW_PRINTS, (-4, 0), (0, 0.8), (3, 3.6)),
        ),
        twist=Twist(
            waves=(
                visitor(
                    _("There she goes! Catch up for a boop"),
                    "kitten",
                    trail(Kind.PAW_PRINTS, *ZIGZAG),
                    *splashes(Kind.FLOUR, 3, 1.3, seed=35),
                ),
                visitor(
                    _("She has been in the sack again"),
                    "kitten",
                    trail(Kind.FLOUR, *LAP, radius=0.8),
                ),
                burst(_("She has found the milk as well"), *splashes(Kind.MILK, 7, 1.5, seed=2)),
                visitor(
                    _("One last lap before her nap"),
                    "kitten",
                    trail(Kind.PAW_PRINTS, *SWITCHBACK),
                    *splashes(Kind.FLOUR, 3, 1.3, seed=36),
                ),
            )
        ),
        goal=Goal(Measure.BOOPS, 5),
    ),
    Job(
        "pillow_fight",
        _("Pillow Fight"),
        _("Both sides say that they won. The pillows lost."),
        "dreamy_bedroom",
        icon="🧸",
        mess=("sock", "sock", "cookie", "toy_mouse", "dust_bunny", "candy"),
        props=(
            Prop("mattress", -4.2, -1.4),
            Prop("mattress", 4.2, -1.4),
            Prop("cushion", -2.6, 1.8),
            Prop("cushion", 2.6, 1.8),
            Prop("cushion", 0, 0),
        ),
        stains=(
            patch(Kind.FEATHERS, -4.2, -1.4, 2.4),
            patch(Kind.FEATHERS, 4.2, -1.4, 2.4),
            *splashes(Kind.COCOA, 2, 1.4, seed=37),
            *splashes(Kind.CRUMBS, 3, 1.2, seed=38),
        ),
        twist=Twist(
            marks=((-4.6, 2.6), (4.6, 2.6), (0, 2.4)),
            waves=(
                burst(
                    _("A seam gives way: feathers everywhere!"),
                    *splashes(Kind.FEATHERS, 15, 1.9, seed=39),
                ),
                visitor(
                    _("Little brother wants a rematch"),
                    "toy_train",
                    trail(Kind.GLITTER, *EIGHT, radius=0.7),
                    *splashes(Kind.FEATHERS, 7, 1.5, seed=40),
                ),
                burst(
                    _("A stray pillow hits the cocoa tray"), *splashes(Kind.COCOA, 10, 1.5, seed=3)
                ),
                visitor(
                    _("The kitten joins the winning side"),
                    "kitten",
                    trail(Kind.PAW_PRINTS, *ZIGZAG),
                    *splashes(Kind.FLOUR, 5, 1.3, seed=4),
                ),
                burst(
                    _("The secret snack store bursts open"),
                    *splashes(Kind.POPCORN, 10, 1.6, seed=41),
                    *splashes(Kind.COCOA, 7, 1.4, seed=42),
                ),
            ),
        ),
        goal=Goal(Measure.PARKED, 3),
    ),
    Job(
        "glitter",
        _("Just a Pinch of Glitter"),
        _("The card needed one pinch. The lid came off."),
        "craft_room",
        icon="✨",
        mess=("paint_tube", "paper_ball", "paper_ball", "yarn", "candy", "bottle"),
        props=(
            Prop("craft_table", -3.2, -0.6, 90),
            Prop("craft_table", 3.2, -0.6, 90),
            Prop("stool", 0, -2),
            Prop("basket", 4.4, 3),
        ),
        stains=(
            ring(Kind.GLITTER, 0, -1, 1.4, radius=0.8),
            trail(Kind.GLITTER, (-6, 3), (-3, 2), (3, 1.6), (6, 3), radius=0.8),
            *splashes(Kind.CONFETTI, 4, 1.4, seed=43),
        ),
        twist=Twist(
            waves=(
                burst(_("Somebody sneezed"), *splashes(Kind.GLITTER, 12, 1.5, seed=44)),
                visitor(
                    _("The toy train has a leaky wagon"),
                    "toy_train",
                    trail(Kind.GLITTER, *LAP, radius=0.8),
                ),
                burst(_("They try to fix it with glue"), *splashes(Kind.MILK, 10, 1.5, seed=5)),
                visitor(
                    _("The kitten walks through it all"),
                    "kitten",
                    trail(Kind.PAW_PRINTS, *ZIGZAG),
                    *splashes(Kind.PAINT, 3, 1.4, seed=6),
                ),
                burst(
                    _("The card is finished, with a flourish"),
                    ring(Kind.GLITTER, 0, 0.5, 4.6, radius=0.8),
                    *splashes(Kind.CONFETTI, 10, 1.5, seed=45),
                ),
            )
        ),
        goal=Goal(Measure.DISTANCE, 600),
    ),
)
