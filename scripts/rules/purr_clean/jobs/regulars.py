"""Jobs 9 to 12."""

from scripts.rules.purr_clean.dirt_kinds import Kind
from scripts.rules.purr_clean.job import Goal, Job, Measure, Prop, Twist, burst, visitor
from scripts.rules.purr_clean.jobs.routes import EIGHT, LAP, SWITCHBACK, ZIGZAG
from scripts.rules.purr_clean.stains import patch, ring, splashes, trail
from scripts.rules.text import translatable as _

JOBS = (
    Job(
        "sleeping_dog",
        _("Let Him Sleep"),
        _("He had a long, muddy walk. Go slowly inside his ring."),
        "sunny_kitchen",
        icon="🐶",
        mess=("fish_bone", "sock", "cookie", "toy_mouse", "milk_carton", "apple_core"),
        props=(
            Prop("sleeping_dog", 0, -1.8),
            Prop("chair", -4.6, 1),
            Prop("chair", 4.6, 1, 40),
            Prop("bucket", -4.4, -2),
            Prop("beach_ball", 4, -2),
        ),
        stains=(
            ring(Kind.PAW_PRINTS, 0, -1.8, 2, radius=0.6),
            trail(Kind.MUD, (7, 4), (4, 3), (2, 0.4)),
            *splashes(Kind.LEAVES, 3, 1.4, seed=63),
            *splashes(Kind.MUD, 3, 1.1, seed=64),
        ),
        twist=Twist(
            sleeper=(0, -1.8),
            waves=(
                burst(
                    _("He wags in his dream, and the mud flies"),
                    *splashes(Kind.MUD, 7, 1.2, seed=65),
                ),
                visitor(
                    _("The kitten tiptoes past with wet feet"),
                    "kitten",
                    trail(Kind.PAW_PRINTS, *SWITCHBACK),
                ),
                burst(
                    _("He rolls over onto his water bowl"), *splashes(Kind.WATER, 7, 1.5, seed=11)
                ),
                burst(
                    _("One enormous snore sheds his winter coat"),
                    *splashes(Kind.FEATHERS, 9, 1.8, seed=66),
                ),
            ),
        ),
        goal=Goal(Measure.WAKINGS, 0),
    ),
    Job(
        "bakery_dawn",
        _("Before the Doors Open"),
        _("Four hundred buns, and one small bag. Empty it at the bin."),
        "bakery",
        icon="🥐",
        mess=("cookie", "cookie", "milk_carton", "candy", "paper_ball", "apple_core"),
        props=(
            Prop("dust_bin", 0, -0.6),
            Prop("baking_counter", -3.8, -0.8, 90),
            Prop("baking_counter", 3.8, -0.8, -90),
            Prop("flour_sack", -3.8, 1.5),
            Prop("basket", 3, 2.6),
        ),
        film=Kind.FLOUR,
        stains=(
            ring(Kind.FLOUR, -3.8, 1.5, 1.3, radius=0.8),
            patch(Kind.COCOA, 0, -2.6, 1.4),
            *splashes(Kind.CRUMBS, 6, 1.5, seed=67),
        ),
        twist=Twist(
            bin=(0, -0.6),
            waves=(
                burst(
                    _("The first batch comes out, all flaky"),
                    *splashes(Kind.CRUMBS, 9, 1.8, seed=68),
                ),
                visitor(
                    _("The milk arrives, by duck"),
                    "duck",
                    trail(Kind.MILK, *LAP, radius=0.55),
                    *splashes(Kind.MILK, 2, 1.4, seed=12),
                ),
                burst(_("The oven door is opened too soon"), *splashes(Kind.SOOT, 7, 1.3, seed=13)),
                burst(
                    _("A wedding cake needs sprinkles"),
                    *splashes(Kind.GLITTER, 6, 1.4, seed=14),
                    *splashes(Kind.CONFETTI, 4, 1.4, seed=15),
                ),
                burst(_("Now for the icing sugar"), *splashes(Kind.FLOUR, 7, 1.6, seed=69)),
            ),
        ),
        goal=Goal(Measure.CROSSINGS, 60),
    ),
    Job(
        "sea_breeze",
        _("Sea Breeze"),
        _("The wind blew all night, and half of the beach came in."),
        "beach_hut",
        icon="🦀",
        mess=("bottle", "red_can", "fish_bone", "banana_peel", "sock", "candy"),
        props=(
            Prop("sandcastle", -3.4, -1.4),
            Prop("sandcastle", 3.6, 0.6),
            Prop("beach_ball", 0, -1),
            Prop("bucket", -4, 2.4),
            Prop("bucket", 4.4, -2.6),
        ),
        film=Kind.SAND,
        stains=(
            ring(Kind.SAND, -3.4, -1.4, 1.6, radius=0.8),
            ring(Kind.SAND, 3.6, 0.6, 1.6, radius=0.8),
            *splashes(Kind.WATER, 2, 1.4, seed=70),
        ),
        twist=Twist(
            wind=(1.6, 0),
            waves=(
                visitor(
                    _("A crab scuttles in to inspect his castle"),
                    "crab",
                    trail(Kind.SAND, *SWITCHBACK, radius=0.7),
                ),
                burst(_("A gust brings in the seaweed"), *splashes(Kind.LEAVES, 13, 1.7, seed=71)),
                burst(
                    _("The swimmers come back, dripping"), *splashes(Kind.WATER, 10, 1.5, seed=16)
                ),
                burst(_("Somebody shakes out a towel"), *splashes(Kind.SAND, 10, 1.4, seed=17)),
                visitor(
                    _("The crab leaves with the tide"),
                    "crab",
                    trail(Kind.PAW_PRINTS, *EIGHT),
                    *splashes(Kind.WATER, 5, 1.4, seed=72),
                ),
            ),
        ),
        goal=Goal(Measure.BOOPS, 4),
    ),
    Job(
        "bath_day",
        _("Bath Day"),
        _("The duck was promised a bath, and took it as a challenge."),
        "dreamy_bedroom",
        icon="🦆",
        mess=("sock", "bottle", "bottle", "toy_mouse", "dust_bunny", "yarn"),
        props=(
            Prop("bathtub", 0, -0.2),
            Prop("bucket", -4, 0),
            Prop("stool", 4, 0),
            Prop("basket", 4.4, 2.8),
        ),
        stains=(
            patch(Kind.WATER, -2.8, 1.4, 1.6),
            patch(Kind.WATER, 2.8, 1.4, 1.6),
            patch(Kind.WATER, -4.6, -2.6, 1.4),
            *splashes(Kind.FEATHERS, 4, 1.4, seed=73),
        ),
        twist=Twist(
            waves=(
                visitor(
                    _("The duck makes a run for it"),
                    "duck",
                    trail(Kind.WATER, *LAP, radius=0.55),
                    *splashes(Kind.FEATHERS, 3, 1.4, seed=74),
                ),
                burst(_("Splash! She is back in the tub"), *splashes(Kind.WATER, 7, 1.6, seed=75)),
                burst(_("Too much talcum powder"), *splashes(Kind.FLOUR, 8, 1.5, seed=18)),
                visitor(_("She finds a flowerpot to roll in"), "duck", trail(Kind.MUD, *EIGHT)),
                visitor(
                    _("A victory waddle, to dry off"),
                    "duck",
                    trail(Kind.FEATHERS, *ZIGZAG, radius=1.0),
                ),
            )
        ),
        goal=Goal(Measure.SMEARS, 4),
    ),
)
