"""How each cat likes to spend its day."""

from dataclasses import dataclass
from enum import StrEnum

from scripts.rules.text import translatable as _


class Pose(StrEnum):
    """Each names an animation."""

    SIT = "sit"
    WALK = "walk"
    LEAP = "leap"
    NAP = "nap"
    BAT = "bat"
    PURR = "purr"
    NUZZLE = "nuzzle"
    WAVE = "wave"
    ROLL = "roll"
    POUNCE = "pounce"
    WASH = "wash"
    SPIN = "spin"
    KNEAD = "knead"
    DANCE = "dance"


@dataclass(frozen=True, slots=True)
class Character:
    """The four urges are weights, and 2 is that of an ordinary cat."""

    description: str
    favourites: tuple[str, ...]  # They are ids of pieces.
    trick: Pose  # It does this now and then, and for whoever strokes it for long enough.
    sleep: int = 2
    play: int = 2
    roam: int = 2
    company: int = 2
    pace: float = 1.3  # It is in cells a second.
    voice: float = 1.0  # It is a pitch.


CHARACTERS = {
    "mochi": Character(
        _("Says hello to everyone, and has to try everything first."),
        ("cardboard_box", "yarn_ball", "armchair"),
        Pose.WAVE,
        play=3,
        company=3,
    ),
    "pudding": Character(
        _("Naps between meals, and rolls over for anyone."),
        ("food_bowls", "doughnut_bed", "hammock"),
        Pose.ROLL,
        sleep=7,
        roam=1,
        pace=0.8,
        voice=0.8,
    ),
    "biscuit": Character(
        _("Never walks if running will do, and pounces on shadows."),
        ("toadstool", "cat_tree", "toy_castle"),
        Pose.POUNCE,
        sleep=1,
        roam=7,
        pace=2.6,
        voice=1.35,
    ),
    "bluebell": Character(
        _("Likes quiet, flowers and perfectly clean paws."),
        ("book_pile", "bird_bath", "cherry_tree"),
        Pose.WASH,
        play=1,
        company=1,
        pace=1.1,
        voice=1.1,
    ),
    "cinnamon": Character(
        _("Plays with everything, and has nearly caught that tail."),
        ("feather_spring", "ball_track", "toy_train"),
        Pose.SPIN,
        sleep=1,
        play=7,
        pace=1.9,
        voice=0.92,
    ),
    "marshmallow": Character(
        _("Is happiest squeezed up against a friend."),
        ("wicker_basket", "teacup_bed", "cloud_sofa"),
        Pose.KNEAD,
        sleep=3,
        company=7,
        pace=1.0,
        voice=1.2,
    ),
    "glimmer": Character(
        _("Dances whenever someone might be watching."),
        ("paper_lantern", "xylophone", "moon_bed"),
        Pose.DANCE,
        roam=3,
        pace=1.5,
        voice=1.05,
    ),
}
"""The shop's cats, by id."""
