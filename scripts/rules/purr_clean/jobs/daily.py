"""Makes up a job from a date: a place, its props, its dirt, a chore and a way of driving."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import lru_cache

from scripts.rules.prng import Prng
from scripts.rules.purr_clean.dirt_kinds import Kind
from scripts.rules.purr_clean.floor_plan import Point
from scripts.rules.purr_clean.job import Goal, Job, Measure, Prop
from scripts.rules.purr_clean.stains import Stain, patch, patches, ring, spiral, splashes, trail
from scripts.rules.purr_clean.twists.base import Twist
from scripts.rules.purr_clean.twists.chore import Script
from scripts.rules.purr_clean.twists.cord import Cord
from scripts.rules.purr_clean.twists.crust import Crust
from scripts.rules.purr_clean.twists.floors import Belts, Slippery, Wind
from scripts.rules.purr_clean.twists.followers import Followers
from scripts.rules.purr_clean.twists.light import Dark, Spotlight
from scripts.rules.purr_clean.twists.orders import Orders
from scripts.rules.purr_clean.twists.runaways import Runaways
from scripts.rules.purr_clean.twists.supplies import Bag, Suds
from scripts.rules.purr_clean.twists.targets import Balloons, Bumpers
from scripts.rules.text import translatable as _

DAILY_PREFIX = "daily-"

# For each place: its solid props, a light one, and the loose and the heavy dirt that belong there.
_PLACES = {
    "living_room": (("armchair_mint", "cat_tree"), "cushion", Kind.POPCORN, Kind.SOOT),
    "sunny_kitchen": (("flour_sack", "chair"), "stool", Kind.CRUMBS, Kind.FLOUR),
    "dreamy_bedroom": (("toy_chest", "cat_bed"), "gift", Kind.FEATHERS, Kind.GLITTER),
    "craft_room": (("easel", "dress_form"), "basket", Kind.CONFETTI, Kind.GLITTER),
    "cozy_attic": (("trunk", "rocking_horse"), "carton", Kind.LEAVES, Kind.SOOT),
    "supermarket": (("tin_pyramid", "trolley"), "carton", Kind.POPCORN, Kind.MUD),
    "greenhouse": (("topiary", "wheelbarrow"), "flower_pot", Kind.PETALS, Kind.MUD),
    "bakery": (("baguette_basket", "flour_sack"), "basket", Kind.CRUMBS, Kind.FLOUR),
    "beach_hut": (("sandcastle", "deck_chair"), "beach_ball", Kind.LEAVES, Kind.SAND),
}
_MESS = ("red_can", "bottle", "cookie", "sock", "yarn", "candy", "paper_ball", "apple_core")
_CREATURES = ("runners/kitten", "runners/duck", "runners/hedgehog", "runners/crab")
_MIDDLE = (0.0, -0.4)


@dataclass(frozen=True, slots=True)
class _Trouble:
    story: str
    twist: Twist
    middle: str = ""
    """A prop that it needs in the middle of the room."""
    dirt: Kind | None = None


_TROUBLES = (
    _Trouble(_("Today the floor has just been waxed."), Slippery(only_where_clean=True)),
    _Trouble(_("Today a gale is blowing through."), Wind((-2.0, 0))),
    _Trouble(_("Today the power is off."), Dark(((-5, 3), (5, 3), (4, -4), (-4, -4)))),
    _Trouble(_("Today your bag is small."), Bag(_MIDDLE), "dust_bin"),
    _Trouble(_("Today everything is sticky."), Suds(_MIDDLE), "bathtub", Kind.JAM),
    _Trouble(_("Today the mud has dried hard."), Crust(), dirt=Kind.CLAY),
    _Trouble(_("Today your battery is flat."), Cord()),
    _Trouble(
        _("Today the floor is on the move."), Belts((((-6, 1.2), (6, 1.2)), ((1, 0), (1, -3))))
    ),
    _Trouble(_("Today you are in the spotlight."), Spotlight(((-5, 3), (-5, -3), (5, 3), (5, -3)))),
)


@lru_cache(maxsize=4)
def daily_job(day: date) -> Job:
    """Place, trouble and chore each go round at their own pace, so no two days in a row match."""
    number = day.toordinal()
    prng = Prng(number)
    place = list(_PLACES)[number % len(_PLACES)]
    trouble = _TROUBLES[(number + number // len(_PLACES)) % len(_TROUBLES)]
    solids, light, loose, heavy = _PLACES[place]
    props = [Prop(trouble.middle, *_MIDDLE)] if trouble.middle else []
    for side in (-1, 1):
        x = side * prng.uniform(4.0, 4.4)
        props.append(Prop(prng.choice(solids), x, prng.uniform(-1.4, -0.9), side * -30))
        props.append(Prop(light, side * prng.uniform(2.6, 4.4), prng.uniform(2.2, 3.4)))
    chore, goal = _CHORES[number % len(_CHORES)](prng, loose, heavy)
    return Job(
        DAILY_PREFIX + day.isoformat(),
        _("Daily job"),
        trouble.story,
        place,
        mess=tuple(prng.shuffled(_MESS)[:6]),
        stains=(*_pattern(prng, trouble.dirt or heavy), *splashes(loose, 4, 1.5, prng.bits())),
        props=tuple(props),
        twists=(trouble.twist, chore),
        goal=goal,
        icon="🌈",
    )


def _pattern(prng: Prng, kind: Kind) -> tuple[Stain, ...]:
    x = prng.uniform(-1.5, 1.5)
    zigzag = ((step * 2.8 + x / 3, 4 if step % 2 else -4) for step in range(-2, 3))
    patterns = (
        (spiral(kind, x, 0, 6.5, 2, radius=0.75),),
        (ring(kind, x - 3, 0, 3, radius=0.8), ring(kind, x + 3, 0, 3, radius=0.8)),
        (trail(kind, *zigzag, radius=0.8),),
        splashes(kind, 8, 1.6, prng.bits()),
    )
    return prng.choice(patterns)


def _spots(prng: Prng, count: int) -> tuple[Point, ...]:
    return tuple(stain.points[0] for stain in splashes(Kind.DUST, count, 1, prng.bits()))


def _bursts(prng: Prng, loose: Kind, heavy: Kind) -> tuple[tuple[Stain, ...], ...]:
    kinds = (loose, heavy, loose, heavy, loose, heavy)
    return tuple(patches(kind, 2.4 if kind is loose else 1.7, *_spots(prng, 3)) for kind in kinds)


def _chase(prng: Prng, loose: Kind, heavy: Kind) -> tuple[Twist, Goal]:
    script = Script(_("Catch the visitor"))
    chase = Runaways(script, prng.choice(_CREATURES), _spots(prng, 7), (heavy, loose))
    return chase, Goal(Measure.DISTANCE, 1000)


def _parade(prng: Prng, loose: Kind, heavy: Kind) -> tuple[Twist, Goal]:
    broods = tuple(_spots(prng, count) for count in (2, 3, 3, 3, 4, 4, 5))
    looks = tuple(prng.shuffled(_CREATURES)[:2])
    parade = Followers(Script(_("Lead the little ones to the ring")), looks, (0, 4), broods, heavy)
    return parade, Goal(Measure.STRAGGLERS)


def _service(prng: Prng, loose: Kind, heavy: Kind) -> tuple[Twist, Goal]:
    guests = tuple(patch(prng.choice((loose, heavy)), *spot, 2.2) for spot in _spots(prng, 11))
    counter = (prng.choice((-5.5, 5.5)), -4.0)
    return Orders(Script(_("Carry the cocoa to the guest")), counter, guests), Goal(Measure.SLOPS)


def _popping(prng: Prng, loose: Kind, heavy: Kind) -> tuple[Twist, Goal]:
    script = Script(_("Hop to pop the balloons"))
    return Balloons(script, "markers/balloon", _bursts(prng, loose, heavy)), Goal(Measure.BUMPS, 40)


def _ramming(prng: Prng, loose: Kind, heavy: Kind) -> tuple[Twist, Goal]:
    script = Script(_("Ram the pumpkins until they burst"))
    pumpkins = Bumpers(script, "furniture/pumpkin", _bursts(prng, loose, heavy))
    return pumpkins, Goal(Measure.CROSSINGS, 90)


_CHORES: tuple[Callable[[Prng, Kind, Kind], tuple[Twist, Goal]], ...] = (
    _chase,
    _parade,
    _service,
    _popping,
    _ramming,
)
