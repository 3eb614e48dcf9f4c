"""Jobs 21 to 24."""

from scripts.rules.purr_clean.dirt_kinds import Kind
from scripts.rules.purr_clean.job import Goal, Job, Measure, Prop, Twist, burst, visitor
from scripts.rules.purr_clean.jobs.routes import EIGHT, LAP, SWITCHBACK, ZIGZAG
from scripts.rules.purr_clean.stains import patch, ring, splashes, trail
from scripts.rules.text import translatable as _

JOBS = (
    Job(
        "high_tide",
        _("High Tide"),
        _("The sea came to visit, and may well call again."),
        "beach_hut",
        icon="🌊",
        mess=("fish_bone", "fish_bone", "bottle", "bottle", "red_can", "sock"),
        props=(
            Prop("pallet", -4.2, -1.8),
            Prop("pallet", 4.2, -1.8),
            Prop("sandcastle", 0, -2.4),
            Prop("beach_ball", -2, 0.8),
            Prop("beach_ball", 2, 0.8),
        ),
        film=Kind.SAND,
        stains=(
            trail(Kind.WATER, (-7, 0.6), (7, 0.6), radius=1.1),
            *splashes(Kind.SAND, 4, 1.4, seed=107),
            *splashes(Kind.LEAVES, 3, 1.4, seed=108),
        ),
        twist=Twist(
            is_slippery=True,
            marks=((-4.2, 2.4), (4.2, 2.4)),
            waves=(
                burst(
                    _("A wave rolls in"),
                    trail(Kind.WATER, (-7, 3.6), (0, 2.6), (7, 3.6), radius=1.2),
                    *splashes(Kind.LEAVES, 5, 1.5, seed=109),
                ),
                burst(_("The seventh wave is the biggest"), *splashes(Kind.WATER, 6, 1.5, seed=28)),
                visitor(
                    _("It has left a crab behind"), "crab", trail(Kind.SAND, *EIGHT, radius=0.7)
                ),
            ),
        ),
        goal=Goal(Measure.PARKED, 2),
    ),
    Job(
        "chimney",
        _("Down the Chimney"),
        _("A visitor left presents, boot marks, and a very tired dog."),
        "living_room",
        icon="🎁",
        mess=("cookie", "milk_carton", "candy", "sock", "paper_ball", "yarn"),
        props=(
            Prop("holiday_tree", -2.6, -1.2),
            Prop("sleeping_dog", 3.8, -1.4),
            Prop("gift", -4.8, 1.2),
            Prop("gift", -0.2, 0),
            Prop("gift", 0.4, -2.6),
        ),
        stains=(
            trail(Kind.SOOT, (-5.6, -4.8), (-5.2, -1), (-3, 1.6), radius=0.8),
            ring(Kind.LEAVES, -2.6, -1.2, 1.8, radius=0.8),
            *splashes(Kind.SNOW, 4, 1.6, seed=110),
        ),
        twist=Twist(
            sleeper=(3.8, -1.4),
            waves=(
                burst(_("The chimney coughs"), *splashes(Kind.SOOT, 8, 1.3, seed=111)),
                visitor(
                    _("One present has unwrapped itself"),
                    "toy_train",
                    trail(Kind.CONFETTI, *SWITCHBACK, radius=1.0),
                ),
                visitor(
                    _("A hedgehog came down with him"),
                    "hedgehog",
                    trail(Kind.PAW_PRINTS, *ZIGZAG),
                    *splashes(Kind.COCOA, 4, 1.4, seed=29),
                ),
                burst(_("The tinsel comes down"), *splashes(Kind.GLITTER, 8, 1.4, seed=112)),
            ),
        ),
        goal=Goal(Measure.WAKINGS, 0),
    ),
    Job(
        "snow_day",
        _("The Freezer Door"),
        _("It was left ajar on Friday. By Monday there were skaters."),
        "supermarket",
        icon="⛄",
        mess=("milk_carton", "fish_bone", "fish_bone", "candy", "red_can", "bottle"),
        props=(
            Prop("holiday_tree", 0, -1.4),
            Prop("tin_pyramid", -4.2, 0.4, 90),
            Prop("tin_pyramid", 4.2, 0.4, 90),
            Prop("carton", -2.4, -2.6),
            Prop("carton", 2.4, -2.6),
        ),
        film=Kind.SNOW,
        stains=(*splashes(Kind.SNOW, 6, 1.8, seed=113), *splashes(Kind.WATER, 3, 1.4, seed=114)),
        twist=Twist(
            is_slippery=True,
            wind=(-1.2, 0),
            waves=(
                visitor(
                    _("A duck skates a figure of eight"),
                    "duck",
                    trail(Kind.SNOW, *EIGHT, radius=1.0),
                ),
                burst(_("A flurry from the top shelf"), *splashes(Kind.SNOW, 10, 1.9, seed=115)),
                visitor(
                    _("The thaw sets in, and she takes a bow"),
                    "duck",
                    trail(Kind.WATER, *LAP, radius=0.55),
                    *splashes(Kind.WATER, 3, 1.4, seed=116),
                ),
            ),
        ),
        goal=Goal(Measure.BOOPS, 3),
    ),
    Job(
        "thank_you",
        _("A Party for You"),
        _("Everyone you have tidied up after has come to say thank you."),
        "beach_hut",
        icon="🎉",
        mess=("candy", "cookie", "red_can", "bottle", "toy_mouse", "fish_bone"),
        props=(
            Prop("stage", 0, -2),
            Prop("ramp", -3.2, -2, -90),
            Prop("party_table", 4.4, 0.4, 90),
            Prop("balloons", -4.6, 1.6),
            Prop("gift", -2.4, 1),
            Prop("gift", 2, 0.8),
        ),
        stains=(
            patch(Kind.GLITTER, 0, -2, 1.5),
            ring(Kind.PETALS, 0, 3, 2.6, radius=0.8),
            *splashes(Kind.CONFETTI, 5, 1.5, seed=117),
            *splashes(Kind.JUICE, 2, 1.4, seed=118),
        ),
        twist=Twist(
            is_dark=True,
            waves=(
                visitor(
                    _("The kitten brings a cake"), "kitten", trail(Kind.FLOUR, *ZIGZAG, radius=0.7)
                ),
                visitor(
                    _("The hedgehog brings flowers"),
                    "hedgehog",
                    trail(Kind.PETALS, *LAP, radius=1.1),
                ),
                visitor(
                    _("The duck brings the pond"),
                    "duck",
                    trail(Kind.WATER, *SWITCHBACK, radius=0.55),
                ),
                visitor(
                    _("The crab brings the beach"), "crab", trail(Kind.SAND, *EIGHT, radius=0.7)
                ),
                burst(_("A toast to you!"), *splashes(Kind.JUICE, 12, 1.5, seed=30)),
                burst(
                    _("Fireworks! Thank you for everything"),
                    *splashes(Kind.GLITTER, 12, 1.4, seed=119),
                    *splashes(Kind.CONFETTI, 19, 1.8, seed=120),
                ),
            ),
        ),
        goal=Goal(Measure.CROSSINGS, 80),
    ),
)
