import json
import zlib

import pytest

from scripts.rules.jobs import finish
from scripts.rules.puzzle.code import parse_code
from scripts.rules.unbolt.codec import decode_level, encode_level
from scripts.rules.unbolt.fairness import is_fair
from scripts.rules.unbolt.generator import generate
from scripts.rules.unbolt.generator_v1.search import greedy_changes
from scripts.rules.unbolt.play import is_won, tool_changes
from scripts.rules.unbolt.solver import moves_for_tools
from tests.rules.unbolt.levels import after

# Players have these codes. If one fails, the generator needs a new version, not this table.
PINNED = {
    "083H-0WNC": (4, 0x7383E257),
    "094P-PGW4": (4, 0xBBF48F2F),
    "0A5W-C535": (5, 0xA3C93634),
    "0B72-1SAS": (7, 0xFFAA16FC),
    "0C87-QDHE": (5, 0xD1D5592D),
    "0D9D-D1RS": (8, 0xD5BED498),
    "0EAK-2NZX": (8, 0xA424AAE9),
    "0FBR-RA6S": (12, 0x872C283E),
}


@pytest.mark.parametrize("text", PINNED)
def test_a_code_gives_the_same_puzzle_in_every_release(text):
    code = parse_code(text)
    level = finish(generate(code.seed, code.difficulty, code.version))
    content = json.dumps(encode_level(level), sort_keys=True).encode()
    assert (level.par, zlib.crc32(content)) == PINNED[text]


@pytest.mark.slow
@pytest.mark.parametrize("difficulty", range(8))
def test_a_thousand_levels_replay_to_a_win_at_a_fair_par(difficulty):
    levels = [finish(generate(seed, difficulty)) for seed in range(125)]
    for level in levels:
        moves = moves_for_tools(level, level.solution)
        assert is_won(level, after(level, *(move.bolt for move in moves)))
        assert tool_changes(moves) == level.par
        assert decode_level(encode_level(level)) == level
        assert finish(is_fair(level))
        assert difficulty == 0 or greedy_changes(level) > level.par
    assert len(set(levels)) == len(levels)


@pytest.mark.parametrize(("difficulty", "version"), [(8, 1), (-1, 1), (8, 2), (0, 3)])
def test_an_unknown_difficulty_or_version_is_refused(difficulty, version):
    with pytest.raises(ValueError, match=r"difficulty|version"):
        finish(generate(1, difficulty, version))
