"""What the card of a win says, and where it leads."""

import pytest

from scripts.app.catalogue import GAMES
from scripts.rules.profile.progress import Progress
from scripts.rules.unbolt.play import Unscrew, free_bolts
from tests.play.hub.homes import files, says, space
from tests.play.layout import assert_laid_out
from tests.play.player import Player, flow, settle, win
from tests.play.unbolt import player as unbolt
from tools.bench.support.homes import seen, won

_ONE_LEVEL_SHORT = files(seen(won(Progress(), GAMES[1], 14)))


@pytest.mark.play(game="wood-bolts", size=(360, 640), files=_ONE_LEVEL_SHORT)
async def test_a_finished_chapter_leads_home_to_the_porch(game):
    await settle(game)
    await game.click((180, 20))  # A mouse that rests on a button would bring up its tooltip.
    await win(game)
    assert says(game, "Chapter complete!") and says(game, "A new chapter is open!")
    assert_laid_out(game)
    await Player(game, "touch").press(game.find("ChapterDone"))
    await game.until(lambda: says(game, "Good as new!"), seconds=20)
    assert space(game) == "porch"


@pytest.mark.play(game="wood-bolts", level=2)
async def test_any_other_win_has_a_plain_way_home(game):
    await settle(game)
    await win(game)
    assert not says(game, "Chapter complete!") and not says(game, "For three stars")
    await Player(game).press("Go home")
    assert game.autoload("App").game is None


@pytest.mark.play(game="unbolt", level=2)
async def test_a_win_with_fewer_stars_says_what_three_would_take(game):
    await settle(game)
    puzzle, tool = flow(game).puzzle, None
    while not puzzle.won:
        free = sorted(free_bolts(puzzle.level, puzzle.state))
        colors = puzzle.level.colors
        bolt = min(free, key=lambda each: colors[each] == tool)
        tool = colors[bolt]
        flow(game).session.play(Unscrew(bolt, tool))
    await game.until(lambda: says(game, f"For three stars: {puzzle.par} or fewer"))


@pytest.mark.play(game="unbolt", size=(390, 844))
async def test_the_next_levels_tip_is_no_taller_than_its_text(game):
    await settle(game)
    await unbolt.follow_hints(game, game.tap)
    await unbolt.victory(game)
    await Player(game, "touch").press("Next level")
    assert says(game, "A strap covers a bolt") and game.find("Coach").size.y < 120
    assert_laid_out(game)
