import json
import subprocess
import sys
import zlib
from datetime import date
from itertools import pairwise
from statistics import mean

import pytest

from scripts.rules.jobs import finish
from scripts.rules.puzzle.code import parse_code
from scripts.rules.unbolt.codec import decode_level, encode_level
from scripts.rules.unbolt.fairness import is_fair
from scripts.rules.unbolt.generator import generate
from scripts.rules.unbolt.generator_v1.search import greedy_changes
from scripts.rules.unbolt.generator_v2.figures import FIGURES
from scripts.rules.unbolt.play import is_won, tool_changes
from scripts.rules.unbolt.rules import UnboltRules
from scripts.rules.unbolt.solver import moves_for_tools, solve
from tests.rules.unbolt.levels import ROOT, after
from tools.levels.unbolt.mechanisms import careless_shares, load_figure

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
    # These are of version 2.
    "0G00-00BK": (2, 0xDEAFE809),
    "0H00-00CQ": (3, 0x7165C24B),
    "0J00-7QHX": (4, 0x25AA62B6),
    "0J00-FF0Z": (4, 0x8988CC29),
    "0J00-Q6FY": (4, 0xF56E455D),
    "0K00-7QJH": (3, 0x4A56A567),
    "0K00-FF1Q": (4, 0x81993DEA),
    "0K00-Q6GF": (4, 0xC8C3BECD),
    "0M00-7QK0": (4, 0x5A1D73CA),
    "0M00-FF22": (4, 0xB7A4BB2A),
    "0M00-Q6HY": (4, 0xC70CFDB5),
    "0N00-7QM4": (6, 0xD45E661B),
    "0N00-FF3A": (6, 0x6D790184),
    "0N00-Q6JJ": (5, 0xEC60D258),
    "0P00-7QNR": (6, 0x363DE75D),
    "0P00-FF4T": (6, 0x148D5396),
    "0P00-Q6KE": (6, 0x992FBDE5),
    "0Q00-7QPM": (7, 0x58BB26EB),
    "0Q00-FF5J": (7, 0x2A83B8F1),
    "0Q00-Q6MA": (7, 0xF0F740E2),
    "0QC0-0055": (9, 0xDF914D2B),
    "0QW0-0097": (11, 0x8FE4E5F3),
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


def test_version_2_makes_the_dailies_from_february_2027():
    days = date(2027, 1, 31), date(2027, 2, 1)
    assert [UnboltRules().daily_generator(day) for day in days] == [1, 2]


def test_the_models_still_have_the_structures_that_version_2_holds():
    assert {name: load_figure(name) for name in FIGURES} == FIGURES


@pytest.mark.interpreted("it starts another Python, which runs the source")
def test_version_2_imports_nothing_of_the_hints():
    program = "import sys, scripts.rules.unbolt.generator_v2.levels; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-Sc", program], cwd=ROOT, text=True).split()
    assert "scripts.rules.unbolt.generator_v2.search" in loaded
    assert not {"scripts.rules.unbolt.solver", "scripts.rules.unbolt.planner"} & set(loaded)


@pytest.mark.slow
def test_version_2_rises_step_by_step_with_proven_and_varied_levels():
    """After difficulty 7, the top bits of the seed take over."""
    pars, lucks = [], []
    for difficulty, top in [*((each, 0) for each in range(8)), (7, 2), (7, 4), (7, 7)]:
        levels = [finish(generate(top << 22 | seed, difficulty, 2)) for seed in range(20)]
        for level in levels:
            assert decode_level(encode_level(level)) == level
            assert len(finish(solve(level))) == len(level.solution)
            assert level.has_mechanism == (difficulty >= 2)
        assert len(set(levels)) == len(levels)
        assert difficulty < 2 or len({level.figure for level in levels}) >= 6
        pars.append(mean(level.par for level in levels))
        lucks.append(mean(careless_shares(level, 40)[0] for level in levels))
    assert all(later > earlier for earlier, later in pairwise(pars))
    assert all(later < earlier for earlier, later in pairwise(lucks[:8]))
