"""The committed trophies keep up with the levels."""

import json
import struct
from pathlib import Path

import pytest

from scripts.rules.purr_clean.jobs.board import JOBS
from scripts.rules.purr_clean.places import PLACES

ASSETS = Path(__file__).resolve().parents[2] / "assets"


def levels(section):
    if section == "purr_clean":
        return [len(PLACES) + number for number in range(1, len(JOBS) + 1)]
    return sorted(int(path.stem) for path in (ASSETS / "levels" / section).glob("*.json"))


def trophies(section):
    """Each one's level, the box round it, and its number of triangles."""
    for path in (ASSETS / "models" / "trophies").glob(f"{section}_*.glb"):
        data = path.read_bytes()
        model = json.loads(data[20 : 20 + struct.unpack_from("<I", data, 12)[0]])
        for node in model["nodes"]:
            (surface,) = model["meshes"][node["mesh"]]["primitives"]
            points = model["accessors"][surface["attributes"]["POSITION"]]
            corners = model["accessors"][surface["indices"]]["count"]
            yield int(node["name"]), points["min"], points["max"], corners // 3


@pytest.mark.parametrize("section", ["unbolt", "wood_bolts", "purr_clean"])
def test_every_level_has_one_small_trophy_that_stands_on_its_shelf(section):
    found = sorted(trophies(section))
    assert [level for level, *_ in found] == levels(section), "run.py assets trophies makes them"
    for _, low, high, triangles in found:
        assert low[1] == 0
        assert max(b - a for a, b in zip(low, high, strict=True)) == pytest.approx(1, abs=0.001)
        assert 20 < triangles < 900
