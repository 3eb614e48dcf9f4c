"""Writes one model for each shelf, with a mesh for each level that is named by its number."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from scripts.rules.purr_clean.jobs.board import JOBS
from scripts.rules.purr_clean.places import PLACES
from scripts.rules.puzzle.chapters import Campaign, Chapter
from scripts.rules.unbolt import chapters as unbolt_chapters
from scripts.rules.unbolt import level_file as unbolt_files
from scripts.rules.wood_bolts import chapters as wood_bolts_chapters
from scripts.rules.wood_bolts import level_file as wood_bolts_files
from tools.assets.kit import MODELS, Mesh, Node, write_glb
from tools.assets.parts import fitted
from tools.assets.trophies import purr_clean, unbolt, wood_bolts

_JOBS_PER_SHELF = 12


def _unbolt(path: Path, _number: int) -> Mesh:
    return unbolt.trophy(unbolt_files.read_level(path.read_bytes(), path.name, proven=False))


def _wood_bolts(path: Path, number: int) -> Mesh:
    return wood_bolts.trophy(wood_bolts_files.read_campaign_level(path.read_bytes(), number))


def _write_campaign(
    section: str, chapters: Sequence[Chapter], model: Callable[[Path, int], Mesh]
) -> None:
    folder = MODELS.parent / "levels" / section
    paths = {int(path.stem): path for path in folder.glob("*.json")}
    campaign = Campaign([0] * len(paths), chapters)
    for chapter in campaign.chapters:
        trophies = {n: model(paths[n], n) for n in campaign.levels_of(chapter)}
        _write_shelf(f"{section}_{chapter.setting}", trophies)


def _write_jobs() -> None:
    jobs = list(enumerate(JOBS, len(PLACES) + 1))
    for number, shelf in enumerate((jobs[:_JOBS_PER_SHELF], jobs[_JOBS_PER_SHELF:]), 1):
        _write_shelf(f"purr_clean_jobs_{number}", {n: purr_clean.trophy(job) for n, job in shelf})


def _write_shelf(name: str, trophies: Mapping[int, Mesh]) -> None:
    nodes = [Node(str(level), fitted(mesh, 1).finish("matte")) for level, mesh in trophies.items()]
    write_glb(MODELS / "trophies" / f"{name}.glb", *nodes)


def main() -> None:
    _write_campaign("unbolt", unbolt_chapters.CHAPTERS, _unbolt)
    _write_campaign("wood_bolts", wood_bolts_chapters.CHAPTERS, _wood_bolts)
    _write_jobs()


if __name__ == "__main__":
    main()
