"""Gets a room ready in small steps, so that the closing curtain does not stutter."""

from collections.abc import Generator, Iterator
from dataclasses import dataclass

from godot import PackedScene, Resource, load

from scripts.purr_clean.bits import BitScatter
from scripts.purr_clean.puppet import scene_of
from scripts.purr_clean.room import Room, furniture_scene
from scripts.rules.handling import equipped_handling
from scripts.rules.profile.progress import Progress
from scripts.rules.purr_clean import album
from scripts.rules.purr_clean.cleaning import Cleaning
from scripts.rules.purr_clean.terrain import cells_near, terrain_of
from scripts.rules.purr_clean.visits import Visit, current_visit
from scripts.services.scene_shelf import load_gradually
from scripts.services.scheduler import from_next_frame


@dataclass(frozen=True, slots=True)
class Arrival:
    visit: Visit
    room: Room
    """It is not in the tree yet."""
    cleaning: Cleaning
    bits: BitScatter
    loaded: list[Resource]
    """Holding these keeps them in the engine's cache until the room has used them."""


def prepare(progress: Progress) -> Generator[None, None, Arrival]:
    visit = current_visit(progress)
    job = visit.job
    path = f"res://scenes/purr_clean/rooms/{job.place}.tscn"
    loaded: list[Resource] = []
    yield from _load([path, *(furniture_scene(prop) for prop in job.props)], loaded)
    room: Room = load(path, PackedScene).instantiate()
    try:
        yield
        room.set_stage(job.props)
        yield
        yield from room.merge_shadows()
        layout = room.layout()
        for block in layout.blocks:
            yield
            cells_near(block)
        # Each of these results is remembered, so that the cleaning finds it ready.
        yield
        terrain = terrain_of(layout)
        yield
        terrain.is_bare(layout.start)
        yield from from_next_frame()
        _ = terrain.reachable
        for stain in (*job.stains, *(stain for twist in job.twists for stain in twist.stains)):
            yield
            _ = stain.amounts
        yield from from_next_frame()
        handling = equipped_handling(progress.wallet)
        cleaning = Cleaning(job, layout, handling, album.keepsakes(progress))
        yield
        bits = BitScatter(cleaning)
        yield from bits.scatter()
        models = [figure.look for play in cleaning.plays for figure in play.figures]
        models += [f"mess/{kind}" for kind in job.mess]
        models += [f"keepsakes/{place.keepsake}" for place in cleaning.discoveries.hidden]
        yield from _load([scene_of(model) for model in models], loaded)
    except BaseException:
        room.free()  # No tree holds it yet, so it would leak if the game were left now.
        raise
    return Arrival(visit, room, cleaning, bits, loaded)


def _load(paths: list[str], loaded: list[Resource]) -> Iterator[None]:
    for path in paths:
        yield from load_gradually(path, loaded)
