"""A cleaning as JSON, to resume it later. The vacuum itself resumes from the room's start."""

from scripts.rules.fields import Field
from scripts.rules.json_file import Json
from scripts.rules.purr_clean.cleaning import Cleaning
from scripts.rules.purr_clean.floor_plan import DEPTH, WIDTH, Point
from scripts.rules.purr_clean.job import Measure
from scripts.rules.purr_clean.twists import BAG_SIZE

_MOST = 10**9


def take_snapshot(cleaning: Cleaning) -> dict[str, Json]:
    twists = cleaning.twists
    return {
        "dirt": cleaning.dirt.pack(),
        "things": [[round(one, 2) for one in thing.spot] for thing in cleaning.things],
        "waves": [arrival.tick for arrival in twists.arrivals],
        "bag": twists.bag,
        "marks": [list(mark) for mark in twists.empty_marks],
        "counts": [cleaning.tally.counts[measure] for measure in Measure],
    }


def restore_snapshot(cleaning: Cleaning, snapshot: Json) -> None:
    """Brings a new cleaning to where the snapshot was taken. A ValueError changes nothing."""
    twists = cleaning.twists
    fields = Field(snapshot, "floor").record(("dirt", "things", "waves", "bag", "marks", "counts"))
    spots = [_read_spot(item) for item in fields["things"].items(0, 100)]
    ticks = [item.integer(0, _MOST) for item in fields["waves"].items(0, 100)]
    bag = fields["bag"].integer(0, BAG_SIZE)
    marks = [_read_spot(item) for item in fields["marks"].items(0, 100)]
    counts = [item.integer(0, _MOST) for item in fields["counts"].items(0, 100)]
    cleaning.dirt.unpack(fields["dirt"].text(30_000))
    # A later release may furnish the room differently, so the lists need not be as long.
    for thing, spot in zip(cleaning.things, spots, strict=False):
        thing.spot = spot
    for arrival, tick in zip(twists.arrivals, ticks, strict=False):
        arrival.resume(tick)
    twists.bag = bag
    twists.empty_marks = [mark for mark in twists.empty_marks if mark in marks]
    cleaning.tally.counts.update(zip(Measure, counts, strict=False))


def _read_spot(field: Field) -> Point:
    x, z = field.items(2, 2)
    return x.number(-WIDTH / 2, WIDTH / 2), z.number(-DEPTH / 2, DEPTH / 2)
