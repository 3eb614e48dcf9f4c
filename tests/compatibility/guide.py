"""Adds the game of an add-a-game guide to a copy of the project, step by step as it says."""

import re
import shutil
from pathlib import Path

FIXTURES = Path(__file__).with_name("fixtures")
FIRST_GUIDE = FIXTURES / "first_guide.md"
_BLOCK = re.compile(r"```(?:python|ini|po)\n(.*?)```", re.DOTALL)
_FILES = ("scripts/rules/pat/progress.py", "scripts/pat/pat.py", "scenes/pat/pat.tscn")
_PUZZLE_ENTRY = """Game(
    "count", "Count", "res://scenes/count/count.tscn", "res://assets/models/hub/plant.glb",
    "music/workshop", levels=2, code_number=7,
)"""


def add_games(project, guide):
    """The guide's own game, and a puzzle that is written as the first guide describes one."""
    *sources, entry, translation = _BLOCK.findall(guide.read_text("utf-8"))
    files = dict(zip(_FILES, sources, strict=False)) | {
        "scripts/rules/pat/__init__.py": "",
        "scripts/pat/__init__.py": "",
        "assets/translations/pat.zh_CN.po": translation,
        "scripts/count/count.py": (FIXTURES / "count.py").read_text("utf-8"),
        "scenes/count/count.tscn": (FIXTURES / "count.tscn").read_text("utf-8"),
    }
    catalogue = (project / "scripts/app/catalogue.py").read_text("utf-8")
    imports = "".join(sources[len(_FILES) :])
    files["scripts/app/catalogue.py"] = catalogue.replace(
        "GAMES = (", f"{imports}GAMES = ({entry}, {_PUZZLE_ENTRY},", 1
    )
    for name, text in files.items():
        (project / name).parent.mkdir(exist_ok=True)
        (project / name).write_text(text, "utf-8")


def add_player(folder, scratch):
    """Makes the project or the exported game in `folder` play those two by itself."""
    player = Path(shutil.copy(FIXTURES / "guide_player.py", scratch))
    (folder / "override.cfg").write_text(f'[autoload]\nPlayer="*{player.as_posix()}"\n', "utf-8")
