"""Writes one model for each chapter, with a mesh for each level that is named by its number."""

from collections.abc import Callable, Sequence
from pathlib import Path

from scripts.rules.puzzle.chapters import Campaign, Chapter
from scripts.rules.unbolt import chapters as unbolt_chapters
from scripts.rules.unbolt import level_file as unbolt_files
from scripts.rules.wood_bolts import chapters as wood_bolts_chapters
from scripts.rules.wood_bolts import level_file as wood_bolts_files
from tools.assets.kit import MODELS, Mesh, Node, write_glb
from tools.assets.parts import fitted
from tools.assets.trophies import unbolt, wood_bolts


def _unbolt(path: Path, _number: int) -> Mesh:
    return unbolt.trophy(unbolt_files.read_level(path.read_bytes(), path.name, proven=False))


def _wood_bolts(path: Path, number: int) -> Mesh:
    return wood_bolts.trophy(wood_bolts_files.read_campaign_level(path.read_bytes(), number))


def _write(section: str, chapters: Sequence[Chapter], model: Callable[[Path, int], Mesh]) -> None:
    folder = MODELS.parent / "levels" / section
    paths = {int(path.stem): path for path in folder.glob("*.json")}
    campaign = Campaign([0] * len(paths), chapters)
    for chapter in campaign.chapters:
        nodes = [
            Node(str(number), fitted(model(paths[number], number), 1).finish("matte"))
            for number in campaign.levels_of(chapter)
        ]
        write_glb(MODELS / "trophies" / f"{section}_{chapter.setting}.glb", *nodes)


def main() -> None:
    _write("unbolt", unbolt_chapters.CHAPTERS, _unbolt)
    _write("wood_bolts", wood_bolts_chapters.CHAPTERS, _wood_bolts)


if __name__ == "__main__":
    main()
