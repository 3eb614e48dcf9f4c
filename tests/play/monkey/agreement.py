"""Once everything has come to rest, what is shown is what the rules hold."""

from scripts.app.catalogue import GAMES
from scripts.rules import json_file
from scripts.rules.home.saving import read_home
from scripts.rules.profile.progress import Progress
from scripts.rules.purr_clean import album, grid
from scripts.rules.purr_clean.visits import current_visit
from scripts.rules.puzzle.record import Record
from scripts.rules.shop import owns
from scripts.rules.shop_catalogue import CATS
from scripts.rules.unbolt.play import fallen_plates
from scripts.rules.unbolt.pose import pose_of
from scripts.unbolt.figures.measures import SURPRISE
from tests.play.maker.helpers import maker, proved
from tests.play.player import flow, settle
from tests.play.wood_bolts import helpers as wood_bolts

_LONGEST_ANIMATION = 0.6


def screen(game):
    app = game.autoload("App")
    if app.opening is not None:
        return "maker"
    return app.game.name if app.game else "hub"


async def assert_at_rest_and_agreeing(game):
    game.release_everything()
    await settle(game)
    overlays = game.autoload("Overlays")
    assert game.tree.paused == overlays.is_open
    for _ in range(10):  # A game is paused in mid-motion under a menu.
        if overlays.is_open:
            await game.back()
    assert not overlays.is_open, f"Back does not close {overlays.top.name}"
    await settle(game)
    await _CHECKS[screen(game)](game)
    _assert_saved(game)


async def _hub(game):
    assert not [node for name in ("bolts", "screws", "mess") for node in game.group(name)]
    if game.autoload("App").screen_back is not None:  # A piece is held, or the view is unusual.
        await game.back()
    house, progress = game.find("House"), game.autoload("Profile").progress
    await game.until(lambda: house.is_built, seconds=120)
    assert game.find("Decorator").held is None
    assert house.home == read_home(progress)
    for space, room in house.rooms.items():
        is_furnished = any(one.space is space for one in house.home.placed)
        assert (room.get_node("Furniture").mesh is not None) == is_furnished
    shelves = [shelf for entry in GAMES for shelf in entry.collect(progress).shelves]
    assert len(game.group("trophies")) == sum(len(shelf.trophies) for shelf in shelves)
    owned = {cat.id for cat in CATS if owns(progress.wallet, cat)}
    assert sorted(cat.name.lower() for cat in game.group("cats")) == sorted(owned)
    for cat in (*game.group("cats"), *game.group("visitors")):
        assert cat.plan.space in house.home.restored and cat.plan.still_fits(house.home)


async def _unbolt(game):
    puzzle, contraption = flow(game).puzzle, game.find("Contraption")
    level, state = puzzle.level, puzzle.state
    left = [bolt for bolt in level.colors if bolt not in state.removed]
    assert set(game.group("bolts")) == {contraption.bolts[bolt] for bolt in left}
    assert [contraption.bolts[bolt].color for bolt in left] == [level.colors[b] for b in left]
    assert [bolt for bolt, node in contraption.bolts.items() if node.visible] == left
    fallen = {index for index, plate in enumerate(contraption.plates) if not plate.in_place}
    if level.figure is None:
        assert fallen == set(fallen_plates(level, state))
    else:
        gone = {name for name, part in contraption.figure.parts.items() if not part.in_place}
        assert gone == set(pose_of(level, state).gone) - {SURPRISE}
    assert game.shows(f"{len(state.removed)}/{len(level.colors)}")
    await _puzzle(game)


async def _wood_bolts(game):
    await game.until(lambda: not game.find("Playback").playing, seconds=15)
    hand = game.find("Workpiece").get_node("Hand")  # A setting's clock has one too.
    if hand.held is not None:
        hand.toggle(hand.held)  # A lifted screw leans out of its hole.
    await game.seconds(_LONGEST_ANIMATION)
    wood_bolts.assert_scene_agrees(game)
    assert wood_bolts.replayed(game) == flow(game).puzzle.state
    await _puzzle(game)


async def _puzzle(game):
    puzzle, panel = flow(game).puzzle, flow(game).get_node("%VictoryPanel")
    await game.until(lambda: panel.visible == puzzle.won)
    record = Record(game.autoload("Profile").progress, game.autoload("App").game.section)
    if puzzle.moves and not puzzle.won and flow(game).choice is not None:
        assert record.saved(flow(game).choice)["steps"] == puzzle.to_json()["steps"]


async def _purr_clean(game):
    visit = current_visit(game.autoload("Profile").progress)
    assert len(game.group("mess")) == len(visit.job.mess) - len(visit.cleaned)
    assert game.shows(game.root.tr(visit.job.title)), game.texts()
    assert 0 <= game.group("floor")[0].cleanliness <= 1
    (vacuum,) = game.group("player")
    assert -0.1 < vacuum.global_position.y < 3
    assert vacuum.global_position.length() < 30
    cleaning = vacuum.get_parent().cleaning
    assert cleaning.job == visit.job
    found = album.keepsakes(game.autoload("Profile").progress)
    places = cleaning.terrain.layout.hiding_places
    assert len(game.group("keepsakes")) == sum(place.keepsake not in found for place in places)
    assert cleaning.dirt.left == sum(map(cleaning.dirt.layers_at, range(grid.CELLS)))


async def _maker(game):
    desk = maker(game)
    if desk.find_child("Solution").button_pressed:
        await game.tap(desk.find_child("Solution"))
    await proved(game)
    await game.seconds(1.5)
    session, level = desk.session, desk.draft
    if game.autoload("App").game.name == "unbolt":
        assert sorted(bolt.color for bolt in game.group("bolts")) == sorted(level.colors.values())
    else:
        assert len(game.group("planks")) == len(level.planks)
        assert len(game.group("screws")) == len(level.screws)
    assert session.verdict is not None
    if session.can_undo or session.can_redo:
        entry = game.autoload("MyLevels").library.find(game.find("Doors").saver.entry_id)
        assert entry is None or session.rules.decode_draft(entry.level) == level


def _assert_saved(game):
    profile = game.autoload("Profile")
    profile.flush()
    if profile.progress != Progress():
        on_disk = json_file.parse((game.profile / "profile.json").read_bytes())
        assert on_disk == json_file.parse(json_file.dump(profile.progress.to_json()))


_CHECKS = {
    "hub": _hub,
    "maker": _maker,
    "unbolt": _unbolt,
    "wood-bolts": _wood_bolts,
    "purr-clean": _purr_clean,
}
