"""Jobs 5 to 8."""

from scripts.rules.purr_clean.dirt_kinds import Kind
from scripts.rules.purr_clean.job import Goal, Job, Measure, Prop
from scripts.rules.purr_clean.stains import patch, patches, ring, trail
from scripts.rules.purr_clean.twists.chore import Script
from scripts.rules.purr_clean.twists.crust import Crust
from scripts.rules.purr_clean.twists.light import Dark
from scripts.rules.purr_clean.twists.rings import Rings
from scripts.rules.purr_clean.twists.runaways import Runaways
from scripts.rules.purr_clean.twists.sleeper import Sleeper
from scripts.rules.purr_clean.twists.targets import Bumpers
from scripts.rules.text import translatable as _

JOBS = (
    Job(
        "pillow_fight",
        _("Pillow Fight"),
        _("Both sides say that they won. The pillows lost."),
        "dreamy_bedroom",
        icon="🧸",
        mess=("sock", "sock", "cookie", "toy_mouse", "dust_bunny", "candy"),
        props=(Prop("mattress", -4.6, -0.6, 90), Prop("mattress", 4.6, -0.6, 90)),
        stains=(
            *patches(Kind.FEATHERS, 2.4, (-4.6, -0.6), (4.6, -0.6)),
            trail(Kind.PAW_PRINTS, (-4, 2), (0, 0.8), (4, 2)),
            *patches(Kind.COCOA, 1.4, (-4.4, -4.2), (4.4, -4.2)),
            patch(Kind.POPCORN, 0, -1, 1.4),
        ),
        twists=(
            Bumpers(
                Script(
                    _("Ram the pillows until they burst"),
                    (
                        _("Incoming! They bounce, so hold on"),
                        _("Little brother wants a rematch"),
                        _("The secret snack store bursts open"),
                    ),
                ),
                "furniture/cushion",
                (
                    patches(Kind.FEATHERS, 2.6, (0, 0)),
                    patches(Kind.FEATHERS, 2.6, (-3, 3), (3, 3)),
                    patches(Kind.FEATHERS, 2.6, (-5, -4), (5, -4), (0, 4)),
                    patches(Kind.FLOUR, 2.2, (-1.6, -0.6), (5, 3), (-5, 3.4)),
                    patches(Kind.FEATHERS, 2.6, (1.6, 0), (-4.6, -4), (4.6, -4)),
                    patches(Kind.GLITTER, 1.8, (-2, 3), (2, 3), (0, -0.6)),
                    patches(Kind.FLOUR, 2.2, (-4.6, -4), (4.6, -4), (0, 4.6)),
                    patches(Kind.FEATHERS, 2.6, (-1.6, 0), (1.6, 1), (-5, 3.4), (5, 3)),
                    patches(Kind.POPCORN, 2.6, (-5, 3), (5, 3), (0, 1)),
                ),
            ),
        ),
        goal=Goal(Measure.CROSSINGS, 60),
    ),
    Job(
        "blackout",
        _("Lights Out"),
        _("The fuse has blown, and something rustles behind the boxes."),
        "cozy_attic",
        icon="🔦",
        mess=("paper_ball", "bottle", "sock", "toy_mouse", "paper_ball", "yarn"),
        props=(
            Prop("boxes", -3.6, -1.6, 20),
            Prop("boxes", 3.8, 0.8, -70),
            Prop("trunk", 0.8, -2.2),
            Prop("carton", -4, 2.4),
            Prop("carton", 0, 0.2),
        ),
        stains=(
            ring(Kind.LEAVES, -3.6, -1.6, 2, radius=0.8),
            trail(Kind.PAW_PRINTS, (-5, 1), (-1, 1.4), (1.4, 0), (3.4, -2.6), (6, -3)),
            *patches(Kind.FEATHERS, 1.6, (5.8, 3), (-5.6, -4.6), (-2, 4.6)),
        ),
        twists=(
            Dark(lanterns=((-5, 3.6), (3, 3.6), (4.4, -3.4), (-2, -3.8))),
            Runaways(
                Script(
                    _("Catch the dust bunnies"),
                    (
                        _("It is only a dust bunny, but it has legs"),
                        _("This one has been up the chimney"),
                        _("Here comes their grandmother"),
                    ),
                ),
                "mess/dust_bunny",
                dens=(
                    (-5, -3),
                    (6, -1),
                    (-6, 2),
                    (1, -4),
                    (6, 3),
                    (-1, -1),
                    (-6, -4),
                    (3, -2),
                    (-3, 4),
                    (0, 5),
                ),
                tracks=(Kind.FEATHERS, Kind.SOOT),
                catches=2,
            ),
        ),
        goal=Goal(Measure.DISTANCE, 800),
    ),
    Job(
        "repotting",
        _("Repotting Day"),
        _("Every seedling has a new pot. Most of the soil missed."),
        "greenhouse",
        icon="🌱",
        mess=("apple_core", "bottle", "paper_ball", "banana_peel", "trash_can", "red_can"),
        props=(
            Prop("flower_pot", -4, 1.8),
            Prop("flower_pot", 4, 0.8),
            Prop("flower_pot", 0, -0.4),
        ),
        stains=(
            *patches(Kind.MUD, 1.5, (-4, 1.8), (4, 0.8), (0, -0.4), (-6, -4.4)),
            trail(Kind.MUD, (-6, -4.4), (-4, -2), (0, -0.4), radius=0.5),
            patch(Kind.WATER, 2.6, -3.6, 1.5),
            *patches(Kind.LEAVES, 1.6, (6, -4), (-1, 5), (5.6, 3.6)),
        ),
        twists=(
            Rings(
                Script(
                    _("Push a pot into the sun"),
                    (
                        _("The seedlings like the sunny spot in the ring"),
                        _("The sun has moved on"),
                        _("The roses drop their petals"),
                    ),
                ),
                (
                    *patches(Kind.LEAVES, 2.4, (-2, -2), (3, 3), (4, -2.4), (-4, 3)),
                    *patches(Kind.POLLEN, 2.0, (-4.4, -2), (0.6, 1.6)),
                    *patches(Kind.PETALS, 3.0, (5, 1), (-3, 0.6), (1, -2), (-2, 3.4), (3, 2)),
                ),
                tracks=Kind.MUD,
            ),
        ),
        goal=Goal(Measure.BUMPS, 25),
    ),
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
            # He came in at the door, and tried every corner before he lay down.
            trail(
                Kind.CLAY,
                (8, 3.6),
                (3, 4.6),
                (-3, 5),
                (-6.4, 3),
                (-6.4, -3.6),
                (-3, -4.4),
                radius=1.5,
            ),
            trail(Kind.CLAY, (-3, -4.4), (5.6, -4.2), (5.6, -1), (2.6, 1.2), (-3, 1), radius=1.4),
            ring(Kind.MUD, 0, -1.8, 1.9, radius=0.8),
            *patches(Kind.MUD, 1.6, (-4, -1.4), (6, 2.4), (-6.4, 4.6), (3.6, -1.6)),
        ),
        twists=(
            Sleeper((0, -1.8)),
            Crust(),
            Rings(
                Script(
                    _("Roll a toy onto the ring, quietly"),
                    (_("He will want his toys when he wakes"),),
                ),
                patches(Kind.LEAVES, 2.2, (2, 0.6), (-2.4, 0.4), (0, 3), (3.6, 3)),
                tracks=Kind.MUD,
            ),
        ),
        goal=Goal(Measure.WAKINGS),
    ),
)
