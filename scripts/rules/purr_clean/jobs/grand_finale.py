"""Jobs 21 to 24."""

from scripts.rules.purr_clean.dirt_kinds import Kind
from scripts.rules.purr_clean.job import Goal, Job, Measure, Prop
from scripts.rules.purr_clean.stains import patch, patches, ring, trail
from scripts.rules.purr_clean.twists.chore import Script
from scripts.rules.purr_clean.twists.cord import Cord
from scripts.rules.purr_clean.twists.crust import Crust
from scripts.rules.purr_clean.twists.floors import Slippery, Turntable
from scripts.rules.purr_clean.twists.followers import Followers
from scripts.rules.purr_clean.twists.light import Dark
from scripts.rules.purr_clean.twists.orders import Orders
from scripts.rules.purr_clean.twists.rings import Rings
from scripts.rules.purr_clean.twists.runaways import Runaways
from scripts.rules.purr_clean.twists.targets import Balloons, Bumpers
from scripts.rules.purr_clean.twists.waves import Wave, Waves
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
            trail(Kind.WATER, (-7, -4.4), (-2, -4), (2, -4.6), (7, -4), radius=0.9),
            trail(Kind.LEAVES, (-7, 0.4), (-3, 1), (3, 0.2), (7, 1), radius=0.8),
            ring(Kind.SAND, 0, -2.4, 1.5, radius=0.7),
        ),
        twists=(
            Slippery(),
            Waves(
                (
                    Wave(
                        _("A wave rolls in"),
                        (
                            trail(Kind.WATER, (-7, 0.6), (0, 1.4), (7, 0.6), radius=1.1),
                            trail(Kind.LEAVES, (-7, 3), (0, 3.6), (7, 3), radius=0.8),
                        ),
                    ),
                    Wave(
                        _("It has left a crab behind"),
                        (
                            trail(
                                Kind.SAND,
                                (-6, 4),
                                (0, 0.5),
                                (6, -4),
                                (6.5, 3.5),
                                (-6, 1),
                                (-2, -4.5),
                                radius=0.7,
                            ),
                        ),
                        "runners/crab",
                    ),
                )
            ),
            Rings(
                Script(
                    _("Push something onto the ring"),
                    (_("The tide has gone out, so the game can go on"),),
                ),
                patches(Kind.LEAVES, 2.2, (-3, 2.6), (3, 2.6), (0, 0.6)),
            ),
        ),
        goal=Goal(Measure.BOOPS, 3),
    ),
    Job(
        "chimney",
        _("Down the Chimney"),
        _("A visitor left presents everywhere, and the fairy lights have your battery."),
        "living_room",
        icon="🎁",
        mess=("cookie", "milk_carton", "candy", "sock", "paper_ball", "yarn"),
        props=(
            Prop("holiday_tree", 0, -3.5),
            Prop("gift", -4.4, 0.6),
            Prop("gift", 4.4, 0.4),
            Prop("gift", -2.4, 3),
            Prop("gift", 2.6, 3.2),
        ),
        stains=(
            patch(Kind.SOOT, -5.6, -4.8, 1.8),
            trail(Kind.SOOT, (-5.6, -4.8), (-4, -1), (0, 0.6), (4, -1), (6, 3.6), radius=0.6),
            ring(Kind.LEAVES, 0, -3.5, 1.8, radius=0.8),
            *patches(Kind.SNOW, 1.7, (7, 3.4), (-5.6, 3), (5, -4)),
        ),
        twists=(
            Cord(),
            Rings(
                Script(
                    _("Push a present onto the ring"),
                    (_("Everyone wants theirs somewhere else"), _("The tinsel comes down")),
                ),
                (
                    *patches(Kind.CONFETTI, 2.6, (-2, -1.4), (2, -1.4), (0, 1), (-4.4, -1.6)),
                    *patches(Kind.GLITTER, 2.0, (4.4, 1), (-3, 2.6)),
                ),
            ),
            Runaways(
                Script(
                    _("Stop the toy train"),
                    (_("One present has unwrapped itself"), _("It has wound itself up again")),
                ),
                "runners/toy_train",
                dens=((0, -1), (-5, 2), (5, -2), (2, 4)),
                tracks=(Kind.SOOT, Kind.CONFETTI),
                catches=2,
            ),
        ),
        goal=Goal(Measure.BUMPS, 35),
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
            Prop("carton", -5, 3),
            Prop("carton", 4, 2.6),
        ),
        film=Kind.SNOW,
        stains=(
            ring(Kind.ICE, -3.4, -1.4, 2.2, radius=1.1),
            ring(Kind.ICE, 3.4, -1.4, 2.2, radius=1.1),
            trail(Kind.SNOW, (-6, -5.2), (6, -5.2), radius=0.9),
            *patches(Kind.WATER, 1.3, (-3, 3.8), (3.4, 4.6)),
        ),
        twists=(
            Slippery(),
            Crust(),
            Followers(
                Script(
                    _("Lead the skaters to the door"),
                    (_("The rink is closing, ducks"), _("The thaw sets in, and she takes a bow")),
                ),
                ("runners/duck",),
                home=(-0.4, 5),
                broods=(
                    ((-5, -3), (-3, -1)),
                    ((5, -4), (3, -1), (0, -4)),
                    ((-6, -4), (6, -1), (2, -4)),
                    ((-6, 1), (-2, -4), (4, 1)),
                    ((6, -4), (3, -2), (-3, -2), (-5, -4)),
                ),
                tracks=Kind.SNOW,
            ),
            Bumpers(
                Script(_("Ram the snowballs"), (_("A flurry from the top shelf"),)),
                "markers/snowball",
                (
                    patches(Kind.SNOW, 2.6, (-3.4, -1.4), (3.4, -1.4)),
                    patches(Kind.SNOW, 2.6, (0, 2.4), (0, -4.4)),
                ),
            ),
        ),
        goal=Goal(Measure.BUMPS, 30),
    ),
    Job(
        "thank_you",
        _("A Party for You"),
        _("Everyone you have tidied up after has come to say thank you."),
        "beach_hut",
        icon="🎉",
        mess=("candy", "cookie", "red_can", "bottle", "toy_mouse", "fish_bone"),
        props=(
            Prop("party_table", 5.4, -3.2),
            Prop("balloons", -5.4, -3.2),
        ),
        stains=(
            # They have drawn you a heart.
            *(
                trail(
                    Kind.GLITTER, (0, 1.6), (3.2 * x, -1.2), (2.8 * x, -3), (1.2 * x, -3.4), (0, -2)
                )
                for x in (-1, 1)
            ),
            ring(Kind.PETALS, 0, -0.6, 5.2, radius=0.7),
        ),
        twists=(
            Dark(lanterns=((-5.6, 3.4), (5, 3.6), (0, -4.6))),
            Turntable((0, -0.8), 3.2),
            Followers(
                Script(
                    _("Lead the guests to the dance floor"),
                    (_("Start a conga line!"),),
                ),
                (
                    "runners/kitten",
                    "runners/duck",
                    "runners/hedgehog",
                    "runners/crab",
                    "runners/toy_train",
                ),
                home=(0, -0.8),
                broods=(
                    ((-6, 3), (-3, 4.5), (3, 4.5)),
                    ((6, -1), (6, 3.5), (0, 5.5), (-6, -1)),
                    ((-3, -4.5), (2, -4.5), (6.5, 1), (3, 4), (-6, 3.5)),
                ),
                tracks=Kind.PETALS,
            ),
            Orders(
                Script(_("Carry the cocoa to the guest"), (_("A toast to you!"),)),
                counter=(5.6, -1.4),
                guests=patches(
                    Kind.CRUMBS, 2.4, (-5.6, -1), (-3, 4), (-1, -4.4), (2, 4.4), (-6, 3)
                ),
            ),
            Balloons(
                Script(
                    _("Hop to pop the balloons"),
                    (
                        _("The balloons are coming down, full of confetti"),
                        _("Fireworks! Thank you for everything"),
                    ),
                ),
                "markers/balloon",
                (
                    patches(Kind.CONFETTI, 2.2, (-4, -1), (4, -1)),
                    patches(Kind.CONFETTI, 2.2, (-4, 3), (4, 3), (0, -4)),
                    patches(Kind.GLITTER, 1.7, (-2, 0), (2, 0), (0, 3)),
                    patches(Kind.GLITTER, 1.7, (-5, -1), (5, -1), (-3, 4), (3, 4)),
                ),
            ),
        ),
        goal=Goal(Measure.CROSSINGS, 70),
    ),
)
