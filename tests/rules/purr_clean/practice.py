"""A bare room in which to try one rule at a time."""

from scripts.rules.handling import handling_of
from scripts.rules.purr_clean import grid
from scripts.rules.purr_clean.cleaning import Cleaning
from scripts.rules.purr_clean.dirt import LAYERS
from scripts.rules.purr_clean.job import Job
from scripts.rules.purr_clean.layout import Layout

EAST, WEST = (1.0, 0.0), (-1.0, 0.0)


def practice(*stains, vacuum="bubbles", cat="mochi", twists=(), **furniture):
    """The vacuum starts at (-6, 0)."""
    job = Job("practice", "", "", "", (), stains, twists=tuple(twists))
    return Cleaning(job, Layout((-6.0, 0.0), **furniture), handling_of(vacuum, cat))


def drive(cleaning, wish, seconds, creeps=False):
    """Returns what happened."""
    ticks = range(round(seconds * 60))
    return [event.what for _ in ticks for event in cleaning.step(wish, creeps)]


def dust_at(cleaning, x, z):
    return LAYERS[cleaning.dirt.dust[grid.cell_at((x, z))]]


def stain_at(cleaning, x, z):
    return LAYERS[cleaning.dirt.stains[grid.cell_at((x, z))]]
