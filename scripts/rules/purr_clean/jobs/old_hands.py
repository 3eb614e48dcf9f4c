"""Jobs 17 to 20."""

from scripts.rules.purr_clean.dirt_kinds import Kind
from scripts.rules.purr_clean.job import Goal, Job, Measure, Prop, Twist, burst, visitor
from scripts.rules.purr_clean.jobs.routes import EIGHT, LAP, SWITCHBACK, ZIGZAG
from scripts.rules.purr_clean.stains import patch, ring, splashes, trail
from scripts.rules.text import translatable as _

JOBS = (
    Job(
        "pollen",
        _("Sneezing Season"),
        _("All the sunflowers opened at once, and the fan was left on."),
        "greenhouse",
        icon="🌻",
        mess=("apple_core", "bottle", "dust_bunny", "yarn", "paper_ball", "red_can"),
        props=(
            Prop("fan", 0, -3),
            Prop("planter", -3.2, -0.6, 90),
            Prop("planter", 3.2, -0.6, 90),
            Prop("dust_bin", 0, 0),
            Prop("flower_pot", 4.6, 3),
        ),
        film=Kind.POLLEN,
        stains=(*splashes(Kind.POLLEN, 5, 1.5, seed=92), *splashes(Kind.PETALS, 4, 1.5, seed=93)),
        twist=Twist(
            wind=(0, 1.4),
            bin=(0, 0),
            waves=(
                burst(_("The lilies join in"), *splashes(Kind.POLLEN, 7, 1.5, seed=94)),
                visitor(
                    _("The hedgehog has hay fever"),
                    "hedgehog",
                    trail(Kind.POLLEN, *LAP, radius=0.7),
                ),
                burst(_("The gardener hoses it all down"), *splashes(Kind.WATER, 6, 1.5, seed=23)),
                visitor(_("And now the paths are mud"), "duck", trail(Kind.MUD, *EIGHT)),
                burst(_("The cherry tree lets go"), *splashes(Kind.PETALS, 10, 1.9, seed=95)),
            ),
        ),
        goal=Goal(Measure.DISTANCE, 550),
    ),
    Job(
        "talent_show",
        _("The Talent Show"),
        _("Three acts, two stages, and no budget for sweeping."),
        "dreamy_bedroom",
        icon="🎤",
        mess=("candy", "red_can", "paper_ball", "sock", "yarn", "cookie"),
        props=(
            Prop("stage", -3, -0.8),
            Prop("stage", 3, -0.8),
            Prop("ramp", -3, 1.6),
            Prop("balloons", 0, -1.6),
            Prop("stool", 4, 2.8),
        ),
        stains=(
            patch(Kind.GLITTER, -3, -0.8, 1.5),
            patch(Kind.PETALS, 3, -0.8, 2),
            *splashes(Kind.POPCORN, 5, 1.4, seed=96),
        ),
        twist=Twist(
            waves=(
                visitor(
                    _("Act one: the dancing duck"), "duck", trail(Kind.GLITTER, *EIGHT, radius=0.7)
                ),
                burst(
                    _("Act two: the vanishing pillow"), *splashes(Kind.FEATHERS, 19, 1.8, seed=97)
                ),
                burst(
                    _("The audience spills its lemonade"), *splashes(Kind.JUICE, 12, 1.5, seed=24)
                ),
                visitor(
                    _("Act three: the fire-breathing train"),
                    "toy_train",
                    trail(Kind.SOOT, *SWITCHBACK),
                    *splashes(Kind.SOOT, 6, 1.2, seed=25),
                ),
                burst(
                    _("The finale: flowers for everyone"),
                    *splashes(Kind.PETALS, 15, 1.7, seed=98),
                    *splashes(Kind.GLITTER, 8, 1.3, seed=99),
                ),
            )
        ),
        goal=Goal(Measure.CROSSINGS, 60),
    ),
    Job(
        "midnight_feast",
        _("The Midnight Feast"),
        _("Someone ate all the tarts. The guard dog saw nothing."),
        "bakery",
        icon="🌙",
        mess=("cookie", "cookie", "candy", "milk_carton", "toy_mouse", "apple_core"),
        props=(
            Prop("sleeping_dog", -3.6, -1.4),
            Prop("party_table", 3.4, -1.2, 90),
            Prop("flour_sack", 0, -2.4),
            Prop("basket", 3.4, 2.8),
        ),
        stains=(
            ring(Kind.CRUMBS, -3.6, -1.4, 1.8, radius=0.8),
            ring(Kind.CRUMBS, 3.4, -1.2, 2.2, radius=0.8),
            *splashes(Kind.JUICE, 3, 1.4, seed=100),
        ),
        twist=Twist(
            is_dark=True,
            sleeper=(-3.6, -1.4),
            waves=(
                visitor(
                    _("The thief comes back for seconds"),
                    "hedgehog",
                    trail(Kind.PAW_PRINTS, *ZIGZAG),
                    *splashes(Kind.CRUMBS, 8, 1.4, seed=101),
                ),
                burst(_("Down comes the cocoa jug"), *splashes(Kind.COCOA, 10, 1.5, seed=102)),
                burst(
                    _("He tries to hide in the sugar"), *splashes(Kind.GLITTER, 12, 1.4, seed=26)
                ),
                visitor(_("He had an accomplice!"), "kitten", trail(Kind.FLOUR, *LAP, radius=0.7)),
            ),
        ),
        goal=Goal(Measure.WAKINGS, 0),
    ),
    Job(
        "masterpiece",
        _("The Masterpiece"),
        _("The kitten has taken up painting, and thinks big."),
        "craft_room",
        icon="🎨",
        mess=("paint_tube", "paint_tube", "paint_tube", "paper_ball", "yarn", "bottle"),
        props=(
            Prop("easel", -3.8, -1.8, 20),
            Prop("easel", 3.8, -1.8, -20),
            Prop("paint_cans", 0, -1.2),
            Prop("bucket", -4, 2.2),
            Prop("bucket", 4, 2.2),
        ),
        stains=(
            patch(Kind.PAINT, -2, 0.2, 1.6),
            patch(Kind.JUICE, 2, 0.2, 1.6),
            patch(Kind.COCOA, 0, -3.2, 1.3),
            *splashes(Kind.CONFETTI, 3, 1.3, seed=103),
        ),
        twist=Twist(
            waves=(
                visitor(
                    _("Her blue period"),
                    "kitten",
                    trail(Kind.PAINT, *SWITCHBACK, radius=0.55),
                    *splashes(Kind.PAINT, 2, 1.5, seed=104),
                ),
                visitor(
                    _("Her pink period"),
                    "kitten",
                    trail(Kind.JUICE, *ZIGZAG, radius=0.55),
                    *splashes(Kind.JUICE, 2, 1.5, seed=105),
                ),
                burst(_("She experiments with charcoal"), *splashes(Kind.SOOT, 6, 1.3, seed=27)),
                visitor(
                    _("And now she signs it"),
                    "kitten",
                    trail(Kind.PAW_PRINTS, *LAP),
                    *splashes(Kind.GLITTER, 3, 1.3, seed=106),
                ),
            )
        ),
        goal=Goal(Measure.SMEARS, 4),
    ),
)
