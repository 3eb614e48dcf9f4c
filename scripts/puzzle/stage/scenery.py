from godot import ColorRect, Node3D, PackedScene, Resource, export, exposed, load, onready, signal

from scripts.puzzle.puzzle_flow import PuzzleFlow
from scripts.puzzle.stage.setting import Setting
from scripts.rules.jobs import Sliced
from scripts.rules.puzzle.chapters import Chapter
from scripts.services.autoload import autoload
from scripts.services.scene_shelf import load_gradually
from scripts.services.scheduler import Scheduler
from scripts.services.sound import Sound, music_file

_SECONDS_TO_LOOK_AHEAD = 0.3


@exposed
class Scenery(Node3D):
    """Shows the setting of the chapter in play, and plays its music.

    Its child `Setting` is the one that the editor shows. The others stand in the same folder.
    """

    flow = export(PuzzleFlow)
    fade_seconds = export(float, default=0.45, range=(0, 2, 0.05))

    changed = signal()

    _scheduler = autoload(Scheduler)
    _sound = autoload(Sound)
    _veil = onready(ColorRect, "Front/Veil")

    def __init__(self) -> None:
        self._has_opened = False

    def _ready(self) -> None:
        self.setting: Setting = self.get_node("Setting")
        if self.flow is not None:  # A level maker has none.
            self.flow.happened.connect(self._on_happened)
            self.flow.prepare_chapter = self._prepare_chapter

    def show_setting(self, name: str) -> None:
        if (path := self._path_of(name)) != self.setting.scene_file_path:
            self._replace_setting(load(path, PackedScene).instantiate())
        self._sound.play_music(self.setting.music)
        self._has_opened = True

    def _path_of(self, name: str) -> str:
        return f"{self.setting.scene_file_path.rpartition('/')[0]}/{name}.tscn"

    def _prepare_chapter(self, chapter: Chapter) -> Sliced[None]:
        yield from self._load_ahead(self._path_of(chapter.setting))
        yield
        self.show_setting(chapter.setting)

    def _load_ahead(self, path: str) -> Sliced[None]:
        self._loaded_ahead: list[Resource] = []
        music = self.setting.music
        if path != self.setting.scene_file_path:
            yield from load_gradually(path, self._loaded_ahead)
            yield
            setting: Setting = load(path, PackedScene).instantiate()
            music = setting.music
            setting.free()
        yield from load_gradually(music_file(music), self._loaded_ahead)

    def _replace_setting(self, setting: Setting) -> None:
        self.remove_child(self.setting)
        self.setting.queue_free()
        self.setting = setting
        setting.name = "Setting"
        self.add_child(setting)
        self.changed.emit()
        if self._has_opened:
            self._veil.show()
            fade = self._veil.create_tween()
            fade.tween_property(self._veil, "modulate:a", 0.0, self.fade_seconds).from_(1.0)
            fade.tween_callback(self._veil.hide)

    def _on_happened(self, what: str) -> None:
        if what == "opened" and self.flow.chapter is not None:
            self.show_setting(self.flow.chapter.setting)
        elif what == "won" and (following := self.flow.following_chapter) is not None:
            work = self._load_ahead(self._path_of(following.setting))
            # The frame of the win has enough to do.
            later = self.create_tween().tween_callback(
                lambda: self._scheduler.run(work, owner=self)
            )
            later.set_delay(_SECONDS_TO_LOOK_AHEAD)
