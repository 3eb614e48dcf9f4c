import json
from random import Random

from scripts.rules.home.pieces import PIECES
from scripts.rules.home.saving import add_names, place, put_away, read_home
from scripts.rules.home.spaces import SPACES
from scripts.rules.profile.progress import Progress


def test_the_home_after_a_change_is_the_one_that_a_restart_would_read():
    random = Random(1)
    progress = add_names(Progress().earn(10**5), "restored", ("porch", "loft"))
    for _ in range(300):
        piece, space = random.choice(list(PIECES.values())), random.choice(SPACES)
        placement = read_home(progress).suggest(piece, space)
        progress = random.choice((place, place, put_away))(progress, placement)
        home = read_home(progress)
        assert home == read_home(Progress.from_json(json.loads(json.dumps(progress.to_json()))))
    assert len(home.placed) > 15 and home.paints
