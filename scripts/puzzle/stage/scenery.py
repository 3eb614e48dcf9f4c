from godot import ColorRect, Node3D, PackedScene, export, exposed, load, onready, signal

from scripts.puzzle.puzzle_flow import PuzzleFlow
from scripts.puzzle.stage.setting import Setting
from scripts.services.autoload import autoload
from scripts.services.sound import Sound


@exposed
class Scenery(Node3D):
    """Shows the setting of the chapter in play, and plays its music.

    Its child `Setting` is the one that the editor shows. The others stand in the same folder.
    """

    flow = export(PuzzleFlow)
    fade_seconds = export(float, default=0.45, range=(0, 2, 0.05))

    changed = signal()

    _sound = autoload(Sound)
    _veil = onready(ColorRect, "Front/Veil")

    def __init__(self) -> None:
        self._has_opened = False

    def _ready(self) -> None:
        self.setting: Setting = self.get_node("Setting")
        if self.flow is not None:  # A level maker has none.
            self.flow.happened.connect(self._on_happened)

    def show_setting(self, name: str) -> None:
        folder = self.setting.scene_file_path.rpartition("/")[0]
        path = f"{folder}/{name}.tscn"
        if path != self.setting.scene_file_path:
            self._replace_setting(load(path, PackedScene).instantiate())
        self._sound.play_music(self.setting.music)
        self._has_opened = True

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
