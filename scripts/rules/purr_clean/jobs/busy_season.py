"""Jobs 13 to 16."""

from scripts.rules.purr_clean.dirt_kinds import Kind
from scripts.rules.purr_clean.job import Goal, Job, Measure, Prop
from scripts.rules.purr_clean.stains import patch, patches, ring, spiral, splashes, trail
from scripts.rules.purr_clean.twists.chore import Script
from scripts.rules.purr_clean.twists.cord import Cord
from scripts.rules.purr_clean.twists.floors import Belts, Wind
from scripts.rules.purr_clean.twists.followers import Followers
from scripts.rules.purr_clean.twists.light import Spotlight
from scripts.rules.purr_clean.twists.rings import Rings
from scripts.rules.purr_clean.twists.targets import Balloons, Bumpers
from scripts.rules.purr_clean.twists.waves import Wave, Waves
from scripts.rules.text import translatable as _

JOBS = (
    Job(
        "block_city",
        _("Block City"),
        _("The train set has your battery, so you must use the cord."),
        "craft_room",
        icon="🚂",
        mess=("toy_mouse", "candy", "paper_ball", "yarn", "cookie", "paint_tube"),
        props=(
            Prop("block_wall", 0, 0.6),
            Prop("block_wall", -1.8, -0.6, 90),
            Prop("block_wall", 1.8, -0.6, 90),
            Prop("block_wall", -4.9, -0.2, 90),
            Prop("block_wall", 4.9, 0.2, 90),
            Prop("cushion", -2.8, 2.6),
        ),
        stains=(
            patch(Kind.GLITTER, 0, -1, 1.3),
            trail(Kind.SAND, (-3.3, -4), (-3.3, 1.8), (3.3, 1.8), (3.3, -4), radius=0.6),
            trail(Kind.PAINT, (-7, -4), (0, -3.6), (6, -3.8), radius=0.8),
            *patches(Kind.LEAVES, 1.5, (-6.4, 1.4), (6.2, 3.6)),
        ),
        twists=(
            Cord(),
            Waves(
                (
                    Wave(
                        _("The morning express is on time"),
                        (
                            trail(
                                Kind.SOOT,
                                (0, 5),
                                (6, 3.5),
                                (6, -3.5),
                                (-6, -3.5),
                                (-6, 3.5),
                                (0, 3),
                            ),
                        ),
                        "runners/toy_train",
                    ),
                    Wave(
                        _("A giant kitten attacks the city"),
                        (
                            trail(
                                Kind.PAW_PRINTS,
                                (-7, 4),
                                (-3.3, -3),
                                (0, -1),
                                (3.3, -3),
                                (3.3, 4),
                                (7, -3),
                            ),
                        ),
                        "runners/kitten",
                    ),
                )
            ),
            Balloons(
                Script(_("Hop to pop the balloons"), (_("The city holds a parade"),)),
                "markers/balloon",
                (
                    patches(Kind.CONFETTI, 2.2, (-3.3, -2.6), (3.3, -2.6), (0, 3)),
                    patches(Kind.GLITTER, 1.6, (-5, 3), (5, 3), (0, -1.6)),
                    patches(Kind.CONFETTI, 2.2, (-3.3, 1), (3.3, 1), (0, -4)),
                ),
            ),
        ),
        goal=Goal(Measure.UNPLUGGINGS, 20),
    ),
    Job(
        "autumn",
        _("The Leaky Roof"),
        _("Autumn has blown the skylight open, and now it has begun to rain."),
        "cozy_attic",
        icon="🎃",
        mess=("apple_core", "apple_core", "candy", "dust_bunny", "sock", "paper_ball"),
        props=(Prop("bucket", -2.8, 1), Prop("bucket", 2.8, 1.2), Prop("bucket", 0, -1.6)),
        stains=(
            spiral(Kind.LEAVES, 0, -0.6, 6.5, 2.25, radius=0.9),
            *patches(Kind.MUD, 1.3, (-6, -4), (4, -3.6), (-5.6, 3.6)),
        ),
        twists=(
            Wind((0, 1.4)),
            Rings(
                Script(
                    _("Push a bucket under the drip"),
                    (
                        _("Here comes the rain"),
                        _("That was thunder"),
                        _("It is easing off at last"),
                    ),
                ),
                patches(
                    Kind.WATER,
                    2.5,
                    *((-4, -1.6), (4.4, -1), (0, 2), (-4.6, 2.4), (1.4, -3), (4, 2.4)),
                    *((-2, -2.6), (-1, 3), (3, -1), (-4, 0)),
                ),
                leaks=True,
            ),
        ),
        goal=Goal(Measure.SMEARS, 12),
    ),
    Job(
        "delivery",
        _("Delivery Day"),
        _("The belts will not switch off, and every carton is packed too full."),
        "supermarket",
        icon="📦",
        mess=("milk_carton", "red_can", "bottle", "banana_peel", "paper_ball", "cookie"),
        props=(Prop("pallet", -1.3, -1.4), Prop("pallet", 1.3, -1.4)),
        stains=(
            patch(Kind.FLOUR, -1.3, -1.4, 1.5),
            patch(Kind.POPCORN, 1.3, -1.4, 1.5),
            trail(Kind.MUD, (-7, 4), (-3, 4), (3, 5), (4.4, 3), radius=0.5),
            *patches(Kind.CRUMBS, 1.5, (-6.4, -4.4), (6.4, -4.4), (6.2, 0)),
        ),
        twists=(
            Belts(
                (
                    ((-5, 1), (3, 1)),
                    ((4, 2), (4, -2.8)),
                    ((5, -3.8), (-3, -3.8)),
                    ((-4, -4.8), (-4, 0)),
                )
            ),
            Bumpers(
                Script(
                    _("Ram the cartons open"),
                    (
                        _("The packing foam gets loose"),
                        _("Nobody ordered all this glitter"),
                        _("That carton said This Way Up"),
                    ),
                ),
                "furniture/carton",
                (
                    patches(Kind.POPCORN, 2.6, (-3, 1), (4, -1)),
                    patches(Kind.FLOUR, 2.0, (0, -4), (-5, 3), (3, 3)),
                    patches(Kind.GLITTER, 1.8, (-6, -4), (6, -4), (0, 4)),
                    patches(Kind.POPCORN, 2.6, (-4, -2), (5, 0), (0, 1.4)),
                    patches(Kind.FLOUR, 2.0, (-6, 0), (6, 0), (-3, -4)),
                    patches(Kind.JUICE, 1.8, (-2, 3.6), (2, -4.4), (4, 1)),
                ),
            ),
        ),
        goal=Goal(Measure.CROSSINGS, 60),
    ),
    Job(
        "talent_show",
        _("The Talent Show"),
        _("You are the last act. In the spotlight, any dirt lifts at once."),
        "dreamy_bedroom",
        icon="🎤",
        mess=("candy", "red_can", "paper_ball", "sock", "yarn", "cookie"),
        props=(
            Prop("stage", 0, -0.9),
            Prop("ramp", -3.2, -0.9, -90),
            Prop("ramp", 3.2, -0.9, 90),
            Prop("stool", 4, 2.8),
            Prop("stool", -4, 2.8),
        ),
        stains=(
            trail(Kind.GLITTER, (-5.4, -0.9), (5.4, -0.9), radius=1.3),
            trail(Kind.POPCORN, (-6, 3.6), (6, 3.6), radius=1.0),
            *patches(Kind.PETALS, 1.7, (-4.6, -4), (4.6, -4)),
        ),
        twists=(
            Spotlight(((0, 2.4), (-5.4, 2.4), (-5.4, -0.9), (5.4, -0.9), (5.4, 2.4))),
            Waves(
                (
                    Wave(
                        _("Act one: the dancing duck"),
                        (
                            trail(
                                Kind.GLITTER,
                                (-5, -4),
                                (-6, 1),
                                (-3, 4),
                                (0, 1.6),
                                (3, 4),
                                (6, 1),
                                (5, -4),
                                radius=1.0,
                            ),
                        ),
                        "runners/duck",
                    ),
                    Wave(
                        _("Act two: the fire-breathing train"),
                        (
                            trail(
                                Kind.SOOT, (6, -4), (6, 4), (-6, 4), (-6, 1.4), (5, 1.4), radius=0.9
                            ),
                        ),
                        "runners/toy_train",
                    ),
                    Wave(
                        _("The finale: flowers for everyone"),
                        (
                            ring(Kind.POLLEN, 0, 0.6, 3, radius=0.9),
                            *splashes(Kind.PETALS, 10, 1.9, seed=98),
                        ),
                    ),
                )
            ),
            Followers(
                Script(_("Lead the cast to the stage"), (_("Everyone back on for a bow"),)),
                ("runners/duck", "runners/toy_train", "runners/kitten"),
                home=(0, 1),
                broods=(
                    ((-5, -4), (-6, 3)),
                    ((5, -4), (6, 3), (0, 5.5)),
                    ((-4, 4), (-4, -4), (4, -4)),
                ),
                tracks=Kind.PETALS,
            ),
        ),
        goal=Goal(Measure.BASKING, 60),
    ),
)
