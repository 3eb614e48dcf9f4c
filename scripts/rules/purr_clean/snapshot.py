"""A cleaning as JSON, to resume it later. The vacuum itself resumes from the room's start."""

from scripts.rules.fields import Field
from scripts.rules.json_file import Json
from scripts.rules.purr_clean.cleaning import Cleaning
from scripts.rules.purr_clean.floor_plan import DEPTH, WIDTH, Point
from scripts.rules.purr_clean.job import Measure

_MOST = 10**9


def take_snapshot(cleaning: Cleaning) -> dict[str, Json]:
    return {
        "dirt": cleaning.dirt.pack(),
        "things": [[round(one, 2) for one in thing.spot] for thing in cleaning.things],
        "twists": [play.save() for play in cleaning.plays],
        "counts": list(cleaning.tally.counts.values()),
    }


def restore_snapshot(cleaning: Cleaning, snapshot: Json) -> None:
    """Brings a new cleaning to where the snapshot was taken. A ValueError changes nothing."""
    floor = Field(snapshot, "floor")
    spots = [_read_spot(item) for item in floor.member("things").items(0, 100)]
    twists = [_read_numbers(item) for item in floor.member("twists", []).items(0, 100)]
    counts = _read_numbers(floor.member("counts"))
    cleaning.dirt.unpack(floor.member("dirt").text(30_000))
    # A later release may furnish the room differently, so the lists need not be as long.
    for thing, spot in zip(cleaning.things, spots, strict=False):
        thing.spot = spot
    for play, saved in zip(cleaning.plays, twists, strict=False):
        if len(saved) == len(play.save()):
            play.resume(saved)
    cleaning.tally.counts.update(zip(Measure, counts, strict=False))


def _read_numbers(field: Field) -> list[int]:
    return [item.integer(0, _MOST) for item in field.items(0, 100)]


def _read_spot(field: Field) -> Point:
    x, z = field.items(2, 2)
    return x.number(-WIDTH / 2, WIDTH / 2), z.number(-DEPTH / 2, DEPTH / 2)
