"""Jobs 9 to 12."""

from scripts.rules.purr_clean.dirt_kinds import Kind
from scripts.rules.purr_clean.job import Goal, Job, Measure, Prop
from scripts.rules.purr_clean.stains import patch, patches, ring, trail
from scripts.rules.purr_clean.twists.chore import Script
from scripts.rules.purr_clean.twists.floors import Slippery, Wind
from scripts.rules.purr_clean.twists.light import Dark
from scripts.rules.purr_clean.twists.orders import Orders
from scripts.rules.purr_clean.twists.rings import Rings
from scripts.rules.purr_clean.twists.runaways import Runaways
from scripts.rules.purr_clean.twists.supplies import Suds
from scripts.rules.purr_clean.twists.targets import Balloons, Bumpers
from scripts.rules.purr_clean.twists.waves import Wave, Waves
from scripts.rules.text import translatable as _

JOBS = (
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
            trail(Kind.POPCORN, (2, -2.6), (-2, -2.2), (-5.6, -2.2), radius=0.8),
            *patches(Kind.COCOA, 1.4, (-1.6, -3.8), (-6, 3)),
        ),
        twists=(
            Dark(),
            Orders(
                Script(
                    _("Carry the cocoa to the guest"),
                    (
                        _("The cup is very full, so take the corners gently"),
                        _("Eek! Everyone throws their popcorn"),
                        _("A happy ending, and tissues all round"),
                    ),
                ),
                counter=(6.2, -3.8),
                guests=(
                    *patches(Kind.CRUMBS, 2.2, (0, 0.6), (-4, -3), (5.6, 4)),
                    *patches(Kind.POPCORN, 3.0, (-5.6, 3), (0, 4.6), (-1, -3)),
                    *patches(Kind.FEATHERS, 2.6, (-6, -4), (-2, 2.6), (2, 4)),
                ),
            ),
            Bumpers(
                Script(
                    _("Ram the cartons open"), (_("The credits roll, but there is more popcorn"),)
                ),
                "furniture/carton",
                (
                    patches(Kind.POPCORN, 2.6, (0, -2.6), (-5.6, 3)),
                    patches(Kind.GLITTER, 1.8, (0, 1), (6, -4), (-4, -3.4)),
                    patches(Kind.POPCORN, 2.6, (-2, 3.4), (2, 4.4), (0, -3.6)),
                ),
            ),
        ),
        goal=Goal(Measure.SLOPS),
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
            Prop("bucket", 1, 0.6),
            Prop("trolley", 0, -3, 70),
        ),
        stains=(
            patch(Kind.MILK, 0, -1.4, 2.0),
            # Two skid marks lead to the scene of the crash.
            trail(Kind.SOOT, (4, 5.6), (-1.6, 4.6), (-2, 0), radius=0.3),
            trail(Kind.SOOT, (4, 4.6), (2, 3.8), (1.8, 0), radius=0.3),
            *patches(Kind.JUICE, 1.4, (6, -0.6), (-6, -0.6)),
            trail(Kind.CRUMBS, (-6, -4.6), (6, -4.6), radius=1.0),
        ),
        twists=(
            Slippery(only_where_clean=True),
            Waves(
                (
                    Wave(
                        _("The juice shelf wobbles…"),
                        patches(Kind.JUICE, 1.7, (-6, 0), (-1.6, 1), (-4, 3.4), (-4, -4.4)),
                    ),
                    Wave(
                        _("A customer waddles straight through"),
                        (
                            trail(
                                Kind.PAW_PRINTS, (0, 5), (6, 1), (6, -4), (-6, -4), (-6, 2), (0, 1)
                            ),
                        ),
                        "runners/duck",
                    ),
                )
            ),
            Bumpers(
                Script(_("Ram the cartons open"), (_("…and then the cereal"),)),
                "furniture/carton",
                (
                    patches(Kind.CRUMBS, 2.4, (0, -0.6), (-3, 3.6)),
                    patches(Kind.CRUMBS, 2.4, (3, 3.6), (-5.6, -4.4)),
                ),
            ),
        ),
        goal=Goal(Measure.SMEARS, 9),
    ),
    Job(
        "pancakes",
        _("Breakfast in Bed"),
        _("The twins made pancakes as a surprise. There is jam on everything."),
        "sunny_kitchen",
        icon="🥞",
        mess=("banana_peel", "banana_peel", "milk_carton", "apple_core", "cookie", "bottle"),
        props=(
            Prop("kitchen_island", -3.8, -0.6, 90),
            Prop("party_table", 3.6, -1, 90),
            Prop("bathtub", 0, -1.2, 90),
            Prop("stool", 4, 2.4),
        ),
        stains=(
            ring(Kind.JAM, 3.6, -1, 2.4, radius=0.9),
            trail(Kind.JAM, (-6, -4), (-6.2, 2), (-3, 4), (3, 4.4), (7, 3.4), radius=1.0),
            *patches(Kind.FLOUR, 1.6, (-3.4, -4), (-2.4, 1.8)),
        ),
        twists=(
            Suds((0, -0.6)),
            Balloons(
                Script(
                    _("Hop to catch the pancakes"),
                    (
                        _("The first ones are coming off the ceiling"),
                        _("The second batch is a little burnt"),
                    ),
                ),
                "markers/pancake",
                (
                    patches(Kind.JAM, 1.8, (-2, 2), (2.4, 2.6)),
                    patches(Kind.JAM, 1.8, (-6, -3), (6, -4), (0, -4)),
                    patches(Kind.JAM, 1.8, (-5.6, 3), (5.6, 3.6), (0, 5)),
                    patches(Kind.JAM, 1.8, (-6, 0), (6, -2), (-2, 4)),
                    patches(Kind.SOOT, 1.5, (-3, -4), (3, -4), (0, 2.4)),
                ),
            ),
            Orders(
                Script(
                    _("Carry the cocoa to the guest"),
                    (_("Breakfast is served, with a very full cup"),),
                ),
                counter=(3.2, -4.4),
                guests=(
                    *patches(Kind.JAM, 1.9, (-6, 3), (5.6, 3.6), (-6, -3.6)),
                    *patches(Kind.CRUMBS, 2.6, (0, 4.6), (-3, 3), (-6, 0)),
                ),
            ),
        ),
        goal=Goal(Measure.SLOPS),
    ),
    Job(
        "sea_breeze",
        _("Sea Breeze"),
        _("The wind blew all night, and moved half of the beach onto the deck."),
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
        stains=(
            # The dunes lie in long tongues, the way that the wind blows.
            trail(Kind.SAND, (-8, -3.6), (-2, -3.8), (3, -3.2), radius=0.9),
            trail(Kind.SAND, (-7, -1), (-3.4, -1.4), (1, -0.8), radius=1.2),
            trail(Kind.SAND, (3.6, 0.6), (7, 1), radius=1.2),
            trail(Kind.SAND, (-8, 3.8), (-3, 3.4), radius=0.9),
            *patches(Kind.LEAVES, 1.5, (6.4, 4), (6.4, -4), (0, 5.6)),
        ),
        twists=(
            Wind((2.0, 0)),
            Runaways(
                Script(
                    _("Catch the crab"),
                    (
                        _("A crab scuttles in to inspect his castle"),
                        _("He has brought his cousins"),
                    ),
                ),
                "runners/crab",
                dens=((-3, 0), (5, 1), (-5, -2), (2, 0), (-2, -3), (4, 3), (-6, 3), (5, -4)),
                tracks=(Kind.SAND, Kind.WATER, Kind.LEAVES),
            ),
            Rings(
                Script(
                    _("Push something onto the ring"),
                    (_("The crabs want a new castle, just here"),),
                ),
                patches(Kind.SAND, 2.0, (0, 1.6), (1, -2.4), (-1, 3.6)),
            ),
        ),
        goal=Goal(Measure.BUMPS, 40),
    ),
)
