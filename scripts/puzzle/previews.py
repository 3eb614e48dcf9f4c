"""The names and pictures by which the map shows a game's levels and chapters."""

from contextlib import suppress

from godot import FileAccess, ResourceLoader, Texture2D, TextureRect, load

from scripts.app.catalogue import Game
from scripts.app.project_files import read_file
from scripts.rules import json_file
from scripts.rules.fields import Field
from scripts.rules.jobs import Sliced
from scripts.rules.puzzle.campaign_files import campaign_file
from scripts.rules.puzzle.chapters import Chapter
from scripts.services.scheduler import Scheduler

PICTURES = "res://assets/pictures"


def level_name(game: Game, number: int) -> str:
    """The English name in a level's file. A broken file is reported when it is played."""
    path = campaign_file(game.section, number)
    if FileAccess.file_exists(f"res://{path}"):
        with suppress(ValueError):
            content = json_file.parse(read_file(path))
            return Field(content).member("name").text()
    return ""


def level_picture_path(game: Game, number: int) -> str:
    return f"{PICTURES}/{game.section}/{number:02}.webp"


def chapter_picture_path(game: Game, chapter: Chapter) -> str:
    return f"{PICTURES}/{game.section}/{chapter.setting}.webp"


def show_picture(frame: TextureRect, path: str, scheduler: Scheduler) -> None:
    """Fades it in soon. A picture takes a millisecond or two to unpack, and a map has twenty."""

    def unpack() -> Sliced[None]:
        if frame.is_inside_tree():
            frame.set_texture(picture(path))
            frame.create_tween().tween_property(frame, "self_modulate:a", 1.0, 0.1).from_(0.0)
        yield from ()

    frame.set_texture(None)
    # The frames in which the map is filled have no time to spare.
    waiting = frame.create_tween()
    waiting.tween_callback(lambda: scheduler.run(unpack(), owner=frame)).set_delay(0.08)


def picture(path: str) -> Texture2D | None:
    """A level that was just added has none until `run.py assets pictures` has run."""
    return load(path, Texture2D) if ResourceLoader.exists(path) else None
