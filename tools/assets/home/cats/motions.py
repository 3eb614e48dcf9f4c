"""The animations that all cats share, as lists of stances. Angles are in degrees."""

from dataclasses import dataclass, replace

from scripts.rules.home.characters import Pose

Triple = tuple[float, float, float]
_NONE: Triple = (0, 0, 0)


@dataclass(frozen=True)
class Stance:
    lean: float = 0  # At 0 the cat sits, and at 72 it stands on all fours.
    shift: Triple = _NONE
    turn: Triple = _NONE
    stretch: float = 1
    head: Triple = _NONE  # It is level at 0, however the trunk leans.
    ears: float = 0
    eyes_shut: bool = False
    tail: Triple = (0, 0, 12)
    left: Triple = _NONE
    right: Triple = _NONE
    hind: tuple[float, float] | None = None  # Without hind legs, it sits on its haunches.


_SIT = Stance()
_BREATH = Stance(stretch=1.03, tail=(0, 0, 32))
_LOOK = Stance(head=(0, 24, -6), tail=(0, 0, -5))
_STAND = Stance(lean=72, hind=(0, 0), tail=(-55, 0, 20))
_STRIDE = replace(_STAND, left=(-30, 0, 0), right=(34, 0, 0), hind=(38, -22), head=(0, 0, 3))
_OTHER = replace(_STAND, left=(34, 0, 0), right=(-30, 0, 0), hind=(-22, 38), head=(0, 0, -3))
_BOB = replace(_STAND, shift=(0, 0.05, 0), tail=(-55, 0, 34))
_FLY = replace(_STAND, lean=62, left=(-65, 0, 0), right=(-65, 0, 0), hind=(70, 70), ears=-15)
_CROUCH = replace(
    _STAND, lean=92, shift=(0, -0.14, 0), left=(-35, 0, 0), right=(-35, 0, 0), ears=12
)
_CURLED = Stance(
    lean=84,
    shift=(0, -0.28, -0.05),
    head=(-8, -50, 12),
    ears=-14,
    eyes_shut=True,
    tail=(-95, 0, 95),
    left=(-72, -12, 0),
    right=(-72, -25, 0),
    hind=(-70, -70),
)
_SWIPE = Stance(lean=8, head=(8, 0, 10), ears=10, left=(-125, 0, 25), tail=(0, 0, 45))
_SWIPED = Stance(lean=18, shift=(0, 0, 0.1), head=(14, 0, 0), left=(-55, 0, -10), tail=(0, 0, -15))
_BLISS = Stance(head=(-16, 0, 15), ears=-20, eyes_shut=True, stretch=1.05, tail=(0, 0, 40))
_RUB = replace(_BLISS, lean=14, shift=(0, 0, 0.17))
_HELLO = Stance(head=(-6, 0, 12), ears=8, left=(-140, 0, -62), tail=(0, 0, 40))
_BELLY = Stance(
    shift=(0, 0.36, 0.45),
    turn=(-68, 0, 0),
    head=(32, 0, 12),
    eyes_shut=True,
    left=(-85, 0, 10),
    right=(-50, 0, -10),
    tail=(70, 0, -40),
)
_LICK = Stance(head=(20, 14, -12), eyes_shut=True, left=(-112, -8, 0))
_PRESS = Stance(lean=12, head=(0, 0, 7), eyes_shut=True, ears=-10, left=(-45, 0, 0))
_TADA = Stance(
    shift=(0, 0.2, 0),
    turn=(0, 25, 10),
    head=(-10, 0, 10),
    eyes_shut=True,
    stretch=1.08,
    left=(-140, 0, -60),
    right=(-60, 0, 40),
    tail=(0, 0, 50),
)
_LANDED = Stance(stretch=0.9, left=(-60, 0, 0), right=(-60, 0, 0), eyes_shut=True)


def _flipped(stance: Stance) -> Stance:
    """The same to the other side."""

    def across(angles: Triple) -> Triple:
        return angles[0], -angles[1], -angles[2]

    return replace(
        stance,
        turn=across(stance.turn),
        head=across(stance.head),
        left=across(stance.right),
        right=across(stance.left),
        tail=(0, 0, 30 - stance.tail[2]),
    )


def _chasing(step: int) -> Stance:
    return replace(
        (_STRIDE, _OTHER)[step % 2], turn=(0, 90 * step, 0), head=(0, 50, 0), tail=(-55, 0, -40)
    )


MOTIONS: dict[Pose, list[tuple[float, Stance]]] = {
    Pose.SIT: [
        (0, _SIT),
        (1.3, _BREATH),
        (1.9, _SIT),
        (1.97, Stance(eyes_shut=True)),
        (2.1, _SIT),
        (2.7, _LOOK),
        (3.6, _LOOK),
        (3.7, replace(_LOOK, ears=-18)),
        (3.85, _LOOK),
        (4.6, _BREATH),
        (5.6, _SIT),
    ],
    Pose.WALK: [(0, _STRIDE), (0.15, _BOB), (0.3, _OTHER), (0.45, _BOB), (0.6, _STRIDE)],
    Pose.LEAP: [(0, _FLY), (1, _FLY)],
    Pose.NAP: [
        (0, _CURLED),
        (1.8, replace(_CURLED, stretch=1.05, head=(-12, -50, 12))),
        (3.6, _CURLED),
    ],
    Pose.BAT: [
        (0, _SIT),
        (0.25, _SWIPE),
        (0.4, _SWIPED),
        (0.65, _flipped(_SWIPE)),
        (0.8, _flipped(_SWIPED)),
        (1, _SWIPE),
        (1.12, _SWIPED),
        (1.5, _SIT),
    ],
    Pose.PURR: [(0, _BLISS), (0.6, _flipped(replace(_BLISS, stretch=0.97))), (1.2, _BLISS)],
    Pose.NUZZLE: [(0, _RUB), (0.7, _flipped(_RUB)), (1.4, _RUB)],
    Pose.WAVE: [
        (0, _HELLO),
        (0.25, replace(_HELLO, left=(-120, 0, -95), head=(-6, 0, 6))),
        (0.5, _HELLO),
    ],
    Pose.ROLL: [
        (0, _BELLY),
        (0.6, replace(_flipped(_BELLY), turn=(-68, 0, 0), tail=(70, 0, 10))),
        (1.2, _BELLY),
    ],
    Pose.POUNCE: [
        (0, _CROUCH),
        (0.15, replace(_CROUCH, turn=(0, 9, 0))),
        (0.3, replace(_CROUCH, turn=(0, -9, 0))),
        (0.45, replace(_CROUCH, turn=(0, 9, 0))),
        (0.6, _CROUCH),
        (0.82, replace(_FLY, shift=(0, 0.75, 0.2))),
        (1.04, replace(_CROUCH, shift=(0, -0.14, 0.35))),
        (1.3, _STAND),
        (1.6, _CROUCH),
    ],
    Pose.WASH: [
        (0, _LICK),
        (0.25, replace(_LICK, head=(6, 14, -12))),
        (0.5, _LICK),
        (0.75, replace(_LICK, head=(6, 14, -12))),
        (1.1, replace(_LICK, head=(18, 0, -28), left=(-150, 0, -45))),
        (1.5, _LICK),
    ],
    Pose.SPIN: [(0.2 * step, _chasing(step)) for step in range(5)],
    Pose.KNEAD: [(0, _PRESS), (0.4, _flipped(_PRESS)), (0.8, _PRESS)],
    Pose.DANCE: [
        (0, _LANDED),
        (0.25, _TADA),
        (0.5, _LANDED),
        (0.75, _flipped(_TADA)),
        (1, _LANDED),
    ],
}
