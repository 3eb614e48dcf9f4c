"""Jobs 17 to 20."""

from scripts.rules.purr_clean.dirt_kinds import Kind
from scripts.rules.purr_clean.job import Goal, Job, Measure, Prop
from scripts.rules.purr_clean.stains import patch, patches, ring, trail
from scripts.rules.purr_clean.twists.chore import Script
from scripts.rules.purr_clean.twists.floors import Belts, Turntable, Wind
from scripts.rules.purr_clean.twists.followers import Followers
from scripts.rules.purr_clean.twists.light import Dark
from scripts.rules.purr_clean.twists.orders import Orders
from scripts.rules.purr_clean.twists.runaways import Runaways
from scripts.rules.purr_clean.twists.sleeper import Sleeper
from scripts.rules.purr_clean.twists.supplies import Bag
from scripts.rules.purr_clean.twists.targets import Balloons, Bumpers
from scripts.rules.text import translatable as _

JOBS = (
    Job(
        "bakery_dawn",
        _("The Breakfast Rush"),
        _("The baker has laid belts to speed up the service. They do."),
        "bakery",
        icon="🥐",
        mess=("cookie", "cookie", "milk_carton", "candy", "paper_ball", "apple_core"),
        props=(
            Prop("cafe_table", -4.2, -0.4, 90),
            Prop("cafe_table", 4.2, -0.4, 90),
            Prop("basket", 3.6, 3.2),
        ),
        film=Kind.FLOUR,
        stains=(
            trail(Kind.FLOUR, (-7, -4.8), (-3, -4), (3, -4), (7, -4.6), radius=1.0),
            ring(Kind.CRUMBS, -4.2, -0.4, 2, radius=0.7),
            ring(Kind.CRUMBS, 4.2, -0.4, 2, radius=0.7),
            patch(Kind.MILK, -3, 3.6, 1.4),
        ),
        twists=(
            Belts((((-1.3, -3), (-1.3, 1.8)), ((1.3, 1.8), (1.3, -3)))),
            Orders(
                Script(
                    _("Carry the cocoa to the guest"),
                    (
                        _("The first batch comes out, all flaky"),
                        _("A wedding cake needs sprinkles"),
                        _("Now for the icing sugar"),
                    ),
                ),
                counter=(0, -3.6),
                guests=(
                    *patches(Kind.CRUMBS, 2.6, (-5.6, 3), (6, 2.4), (0, 5), (-6, -2)),
                    *patches(Kind.GLITTER, 1.9, (6.2, -1.6), (-2, 3.6)),
                    *patches(Kind.FLOUR, 2.2, (3, 3.6), (-6.2, 1), (5.6, 3.4)),
                ),
            ),
            Bumpers(
                Script(
                    _("Ram the flour sacks open"), (_("Tomorrow's flour has just been delivered"),)
                ),
                "furniture/flour_sack",
                (
                    patches(Kind.FLOUR, 2.2, (-1.3, 0), (1.3, -1.6)),
                    patches(Kind.FLOUR, 2.2, (-3, 3.6), (4, -3.8), (0, 4.6)),
                    patches(Kind.FLOUR, 2.2, (-4.4, -3.8), (3, 3.4), (0, -1)),
                ),
                size=0.9,
            ),
        ),
        goal=Goal(Measure.SLOPS),
    ),
    Job(
        "pollen",
        _("Sneezing Season"),
        _("All the sunflowers opened at once, and the fan was left on."),
        "greenhouse",
        icon="🌻",
        mess=("apple_core", "bottle", "dust_bunny", "yarn", "paper_ball", "red_can"),
        props=(
            Prop("fan", 0, -3.4),
            Prop("planter", -3.2, -0.6, 90),
            Prop("planter", 3.2, -0.6, 90),
            Prop("dust_bin", 0, 0),
            Prop("flower_pot", 4.6, 3),
        ),
        film=Kind.POLLEN,
        stains=(
            # The fan has blown it out in rays.
            *(
                trail(Kind.POLLEN, (x * 0.5, -4.6), (x, 0), (x * 1.1, 5), radius=0.8)
                for x in (-6, -1.6, 1.6, 6)
            ),
            *patches(Kind.PETALS, 1.5, (-6.4, -4.4), (6.4, -4.4), (-4, 3), (4, 3)),
        ),
        twists=(
            Wind((0, 1.8)),
            Bag((0, 0)),
            Followers(
                Script(
                    _("Lead the hedgehogs to the fountain"), (_("The hedgehogs have hay fever"),)
                ),
                ("runners/hedgehog",),
                home=(0, -3.6),
                broods=(
                    ((-5, 3), (-2, 4.5)),
                    ((6, 1), (3, 4.5), (6, -4)),
                    ((-6, -4), (-5, 1), (0, 5.5)),
                    ((6, 4), (-6, 3), (2, 3)),
                    ((5, -2), (5, 4), (-2, 4), (-5, -1)),
                ),
                tracks=Kind.POLLEN,
            ),
            Balloons(
                Script(_("Hop to catch the blossom"), (_("The cherry tree lets go"),)),
                "markers/blossom",
                (
                    patches(Kind.PETALS, 2.6, (-5.4, -1), (5.4, -1), (0, 3.6)),
                    patches(Kind.PETALS, 2.6, (-4, 3.4), (4, 3.4), (0, -2)),
                ),
            ),
        ),
        goal=Goal(Measure.STRAGGLERS),
    ),
    Job(
        "midnight_feast",
        _("The Midnight Feast"),
        _("Someone ate all the tarts. The guard dog saw nothing."),
        "bakery",
        icon="🌙",
        mess=("cookie", "cookie", "candy", "milk_carton", "bottle", "apple_core"),
        props=(
            Prop("sleeping_dog", -3.6, -1.4),
            Prop("party_table", 3.4, -1.2, 90),
            Prop("flour_sack", 0, -2.4),
            Prop("basket", 3.4, 2.8),
        ),
        stains=(
            ring(Kind.CRUMBS, 3.4, -1.2, 2.2, radius=0.8),
            trail(Kind.PAW_PRINTS, (1.6, -0.6), (-1, 0.8), (-4, 1), (-6.4, 0)),
            trail(Kind.CRUMBS, (-6.4, 0), (-6, -4), (-2, -4), radius=0.7),
            *patches(Kind.JUICE, 1.4, (6, 0.6), (-3, 3.8)),
        ),
        twists=(
            Dark(lanterns=((5.6, -4), (-5, 4), (4.6, 4))),
            Sleeper((-3.6, -1.4)),
            Runaways(
                Script(
                    _("Catch the thief, quietly"),
                    (
                        _("The thief comes back for seconds"),
                        _("He tries to hide in the sugar"),
                        _("He had an accomplice!"),
                    ),
                ),
                "runners/hedgehog",
                dens=((5, -3), (1, 0), (6, 2), (-2, 3), (2, -4), (-6, 2), (4, 4), (-6, -4)),
                tracks=(Kind.CRUMBS, Kind.COCOA, Kind.GLITTER),
            ),
        ),
        goal=Goal(Measure.WAKINGS),
    ),
    Job(
        "masterpiece",
        _("The Masterpiece"),
        _("The kitten has taken up painting, and has built a floor that spins."),
        "craft_room",
        icon="🎨",
        mess=("paint_tube", "paint_tube", "paint_tube", "paper_ball", "yarn", "bottle"),
        props=(
            Prop("easel", -5.4, -3.2, 30),
            Prop("paint_cans", 5.6, -3, -30),
            Prop("bucket", 5, 3.4),
        ),
        stains=(
            ring(Kind.PAINT, 0, -0.6, 3.6, radius=0.6),
            ring(Kind.JUICE, 0, -0.6, 2.2, radius=0.6),
            patch(Kind.POLLEN, 0, -0.6, 1.3),
            *patches(Kind.CONFETTI, 1.4, (-6, 1), (6, 1.6), (-3, 4.4), (3, 4.4)),
        ),
        twists=(
            Turntable((0, -0.6), 4.0),
            Balloons(
                Script(
                    _("Hop to pop the paint balloons"),
                    (
                        _("Her blue period"),
                        _("Her pink period"),
                        _("She experiments with charcoal"),
                    ),
                ),
                "markers/balloon",
                (
                    patches(Kind.PAINT, 1.7, (-2.4, -0.6), (2.4, -0.6)),
                    patches(Kind.PAINT, 1.7, (0, -3), (-5, 2), (5, 1)),
                    patches(Kind.JUICE, 1.7, (-2, 1), (2, 1), (0, -2.6)),
                    patches(Kind.JUICE, 1.7, (-5.4, -0.4), (3, -3.6), (0, 4)),
                    patches(Kind.SOOT, 1.5, (-2, -2), (2, -2), (0, 1.6)),
                ),
            ),
            Runaways(
                Script(_("Catch the kitten"), (_("And now she signs it"),)),
                "runners/kitten",
                dens=((0, -1), (-5, 2), (4, -2), (0, 4), (-3, -4), (5, 2)),
                tracks=(Kind.PAINT, Kind.JUICE, Kind.GLITTER),
            ),
        ),
        goal=Goal(Measure.HOPS, 40),
    ),
)
