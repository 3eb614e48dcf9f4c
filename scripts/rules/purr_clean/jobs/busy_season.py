"""Jobs 13 to 16."""

from scripts.rules.purr_clean.dirt_kinds import Kind
from scripts.rules.purr_clean.job import Goal, Job, Measure, Prop, Twist, burst, visitor
from scripts.rules.purr_clean.jobs.routes import EIGHT, LAP, SWITCHBACK, ZIGZAG
from scripts.rules.purr_clean.stains import patch, splashes, trail
from scripts.rules.text import translatable as _

JOBS = (
    Job(
        "block_city",
        _("Block City"),
        _("It took all weekend to build, so please mind the walls."),
        "craft_room",
        icon="🚂",
        mess=("toy_mouse", "candy", "paper_ball", "yarn", "cookie", "paint_tube"),
        props=(
            Prop("block_wall", 0, 0.6),
            Prop("block_wall", -1.8, -0.6, 90),
            Prop("block_wall", 1.8, -0.6, 90),
            Prop("block_wall", -4.6, -1, 90),
            Prop("block_wall", 4.6, 0.6, 90),
            Prop("cushion", -3.2, 2.6),
        ),
        stains=(
            patch(Kind.GLITTER, 0, -1, 1.2),
            *splashes(Kind.CRUMBS, 5, 1.4, seed=76),
            *splashes(Kind.PAINT, 2, 1.3, seed=77),
        ),
        twist=Twist(
            waves=(
                visitor(_("The morning express is on time"), "toy_train", trail(Kind.SOOT, *LAP)),
                burst(_("The city holds a parade"), *splashes(Kind.CONFETTI, 13, 1.8, seed=78)),
                burst(_("The city gets a lake"), *splashes(Kind.PAINT, 6, 1.5, seed=19)),
                visitor(_("A giant kitten attacks the city"), "kitten", trail(Kind.MUD, *ZIGZAG)),
                visitor(
                    _("The night train brings the sand"),
                    "toy_train",
                    trail(Kind.SAND, *EIGHT, radius=0.7),
                ),
            )
        ),
        goal=Goal(Measure.BUMPS, 15),
    ),
    Job(
        "autumn",
        _("The Open Skylight"),
        _("Autumn has moved in, and the pumpkins have rolled off their spots."),
        "cozy_attic",
        icon="🎃",
        mess=("apple_core", "apple_core", "candy", "dust_bunny", "sock", "paper_ball"),
        props=(
            Prop("fan", 0, -3),
            Prop("rocking_horse", -1.7, -3),
            Prop("pumpkin", -2.8, 1),
            Prop("pumpkin", 2.8, 1.2),
            Prop("pumpkin", 2.6, -1.6),
        ),
        stains=(*splashes(Kind.LEAVES, 8, 1.9, seed=79), *splashes(Kind.MUD, 3, 1.2, seed=80)),
        twist=Twist(
            wind=(0, 1.6),
            marks=((-4.4, 2.6), (4.4, 2.6), (-0.4, -0.4)),
            waves=(
                burst(_("A gust empties the old oak"), *splashes(Kind.LEAVES, 14, 1.9, seed=81)),
                burst(_("Here comes the rain"), *splashes(Kind.WATER, 8, 1.5, seed=82)),
                burst(_("The wind gets into the chimney"), *splashes(Kind.SOOT, 8, 1.3, seed=20)),
                visitor(
                    _("A hedgehog comes in from the wet"), "hedgehog", trail(Kind.MUD, *ZIGZAG)
                ),
            ),
        ),
        goal=Goal(Measure.PARKED, 3),
    ),
    Job(
        "delivery",
        _("Delivery Day"),
        _("The pallets came early, and every carton leaks."),
        "supermarket",
        icon="📦",
        mess=("milk_carton", "red_can", "bottle", "banana_peel", "paper_ball", "cookie"),
        props=(
            Prop("pallet", -4.2, -1.8),
            Prop("pallet", 4.2, -1.8),
            Prop("ramp", -1.8, -1.8, 90),
            Prop("dust_bin", 1, -2.2),
            Prop("carton", -2.4, 1.4),
            Prop("carton", 2.4, 1.4),
        ),
        stains=(
            patch(Kind.FLOUR, -4.2, -1.8, 1.5),
            patch(Kind.POPCORN, 4.2, -1.8, 1.8),
            trail(Kind.MUD, (-7, 4), (-3, 3), (3, 0), (7, 0.6)),
            *splashes(Kind.CRUMBS, 3, 1.4, seed=83),
        ),
        twist=Twist(
            bin=(1, -2.2),
            marks=((-4.4, 2.4), (4.2, 2.4)),
            waves=(
                burst(_("The packing foam gets loose"), *splashes(Kind.POPCORN, 14, 1.8, seed=84)),
                visitor(
                    _("The driver forgot to wipe his feet"),
                    "hedgehog",
                    trail(Kind.MUD, *SWITCHBACK),
                ),
                burst(
                    _("Nobody ordered all this glitter"), *splashes(Kind.GLITTER, 8, 1.4, seed=21)
                ),
                burst(
                    _("That carton said This Way Up"),
                    *splashes(Kind.JUICE, 6, 1.5, seed=85),
                    *splashes(Kind.FLOUR, 6, 1.4, seed=86),
                ),
            ),
        ),
        goal=Goal(Measure.PARKED, 2),
    ),
    Job(
        "pancakes",
        _("Breakfast in Bed"),
        _("The twins made pancakes as a surprise. The floor is all butter."),
        "sunny_kitchen",
        icon="🥞",
        mess=("banana_peel", "banana_peel", "milk_carton", "apple_core", "cookie", "bottle"),
        props=(
            Prop("kitchen_island", -3.4, -0.6, 90),
            Prop("party_table", 3.2, -1),
            Prop("flour_sack", 0, -2.6),
            Prop("stool", 4, 2.4),
        ),
        stains=(
            patch(Kind.MILK, 0, -0.2, 1.6),
            *splashes(Kind.FLOUR, 4, 1.4, seed=87),
            *splashes(Kind.COCOA, 2, 1.3, seed=88),
        ),
        twist=Twist(
            is_slippery=True,
            waves=(
                burst(
                    _("They try flipping one"),
                    *splashes(Kind.CRUMBS, 7, 1.6, seed=89),
                    *splashes(Kind.FLOUR, 3, 1.3, seed=90),
                ),
                visitor(
                    _("The kitten offers to help"), "kitten", trail(Kind.FLOUR, *LAP, radius=0.7)
                ),
                burst(
                    _("The second batch is a little burnt"), *splashes(Kind.SOOT, 5, 1.3, seed=22)
                ),
                burst(_("They find the syrup"), *splashes(Kind.COCOA, 6, 1.5, seed=91)),
            ),
        ),
        goal=Goal(Measure.BUMPS, 15),
    ),
)
