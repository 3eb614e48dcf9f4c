"""Jobs 5 to 8."""

from scripts.rules.purr_clean.dirt_kinds import Kind
from scripts.rules.purr_clean.job import Goal, Job, Measure, Prop, Twist, burst, visitor
from scripts.rules.purr_clean.jobs.routes import EIGHT, LAP, ZIGZAG
from scripts.rules.purr_clean.stains import patch, ring, splashes, trail
from scripts.rules.text import translatable as _

JOBS = (
    Job(
        "blackout",
        _("Lights Out"),
        _("The fuse has blown, and something rustles behind the boxes."),
        "cozy_attic",
        icon="🔦",
        mess=("dust_bunny", "dust_bunny", "sock", "toy_mouse", "paper_ball", "yarn"),
        props=(
            Prop("boxes", -3.6, -1.6, 20),
            Prop("boxes", 3.8, 0.8, -70),
            Prop("trunk", 0.8, -2.2),
            Prop("carton", -4, 2.4),
            Prop("carton", 0, 0.2),
        ),
        stains=(*splashes(Kind.SOOT, 4, 1.3, seed=46), *splashes(Kind.FEATHERS, 4, 1.5, seed=47)),
        twist=Twist(
            is_dark=True,
            waves=(
                visitor(
                    _("It is only a hedgehog!"),
                    "hedgehog",
                    trail(Kind.LEAVES, *ZIGZAG, radius=0.9),
                    *splashes(Kind.SOOT, 3, 1.2, seed=48),
                ),
                visitor(_("He has been up the chimney"), "hedgehog", trail(Kind.SOOT, *EIGHT)),
                burst(_("The roof starts to drip"), *splashes(Kind.WATER, 8, 1.4, seed=7)),
                burst(
                    _("His nest tumbles from the rafters"), *splashes(Kind.LEAVES, 12, 1.8, seed=49)
                ),
            ),
        ),
        goal=Goal(Measure.CROSSINGS, 90),
    ),
    Job(
        "aisle_three",
        _("Spill in Aisle Three"),
        _("The floor was waxed, the trolley was quick, and the milk was in the way."),
        "supermarket",
        icon="🥛",
        mess=("milk_carton", "milk_carton", "red_can", "bottle", "banana_peel", "apple_core"),
        props=(
            Prop("aisle_shelf", -3.6, -0.6, 90),
            Prop("aisle_shelf", 3.6, -0.6, 90),
            Prop("bucket", 0, -1),
            Prop("trolley", 0, -3, 70),
        ),
        stains=(
            patch(Kind.MILK, 0, 0, 1.7),
            patch(Kind.MILK, -6, -0.6, 1.3),
            patch(Kind.JUICE, 6, -0.6, 1.3),
            *splashes(Kind.POPCORN, 3, 1.4, seed=50),
        ),
        twist=Twist(
            is_slippery=True,
            waves=(
                burst(_("The juice shelf wobbles…"), *splashes(Kind.JUICE, 6, 1.5, seed=51)),
                visitor(
                    _("A customer waddles straight through"), "duck", trail(Kind.PAW_PRINTS, *LAP)
                ),
                burst(
                    _("…and then the cereal"),
                    *splashes(Kind.CRUMBS, 9, 1.7, seed=52),
                    *splashes(Kind.MILK, 2, 1.4, seed=53),
                ),
            ),
        ),
        goal=Goal(Measure.SMEARS, 9),
    ),
    Job(
        "repotting",
        _("Repotting Day"),
        _("Every seedling has a new pot. Most of the soil missed."),
        "greenhouse",
        icon="🌱",
        mess=("apple_core", "bottle", "paper_ball", "banana_peel", "trash_can", "red_can"),
        props=(
            Prop("planter", -4.2, -1.8, 90),
            Prop("planter", 4.2, -1.8, 90),
            Prop("planter", 0, -0.4),
            Prop("flower_pot", -4, 1.8),
            Prop("flower_pot", 4, 1.8),
        ),
        stains=(
            ring(Kind.MUD, 0, -0.4, 2, radius=0.6),
            patch(Kind.MUD, -3.6, -3.4, 1.2),
            patch(Kind.WATER, 4.4, 3.4, 1.4),
            *splashes(Kind.LEAVES, 5, 1.5, seed=54),
        ),
        twist=Twist(
            marks=((-2.4, 3), (2.4, 3)),
            waves=(
                visitor(_("A hedgehog wakes up in the compost"), "hedgehog", trail(Kind.MUD, *LAP)),
                burst(_("The sprinklers come on"), *splashes(Kind.WATER, 10, 1.4, seed=55)),
                burst(_("A bag of grit splits open"), *splashes(Kind.SAND, 10, 1.4, seed=8)),
                burst(_("The roses drop their petals"), *splashes(Kind.PETALS, 15, 1.8, seed=56)),
            ),
        ),
        goal=Goal(Measure.PARKED, 2),
    ),
    Job(
        "movie_night",
        _("Movie Night"),
        _("Keep the lights off: the film has just reached the scary part."),
        "living_room",
        icon="🍿",
        mess=("red_can", "red_can", "candy", "bottle", "cookie", "sock"),
        props=(
            Prop("sofa_mint", -3.2, 0, 180),
            Prop("popcorn_cart", 4, -1.8),
            Prop("ottoman", 3.6, 1.8),
            Prop("cushion", 0.6, -2),
            Prop("cushion", -4, 2.6),
        ),
        stains=(
            ring(Kind.POPCORN, 4, -1.8, 1.8, radius=1.0),
            *splashes(Kind.COCOA, 3, 1.4, seed=57),
            *splashes(Kind.CRUMBS, 4, 1.3, seed=58),
        ),
        twist=Twist(
            is_dark=True,
            waves=(
                burst(
                    _("Eek! Everyone throws their popcorn"),
                    *splashes(Kind.POPCORN, 10, 1.8, seed=59),
                ),
                burst(
                    _("The plot twist spills the drinks"), *splashes(Kind.JUICE, 6, 1.5, seed=60)
                ),
                visitor(
                    _("The kitten hides from the monster"),
                    "kitten",
                    trail(Kind.PAW_PRINTS, *EIGHT),
                    *splashes(Kind.SOOT, 3, 1.2, seed=9),
                ),
                burst(_("Interval! Who wants ice cream?"), *splashes(Kind.MILK, 6, 1.5, seed=10)),
                burst(
                    _("A happy ending, and tissues all round"),
                    *splashes(Kind.FEATHERS, 9, 1.7, seed=61),
                    *splashes(Kind.COCOA, 2, 1.3, seed=62),
                ),
            ),
        ),
        goal=Goal(Measure.DISTANCE, 650),
    ),
)
