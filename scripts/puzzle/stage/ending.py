from godot import (
    Button,
    Camera3D,
    Control,
    Label,
    SubViewport,
    TextureRect,
    Tween,
    Vector2,
    Vector2i,
    export,
    exposed,
    onready,
)

from scripts.app.app import App
from scripts.app.catalogue import find_game
from scripts.puzzle.stage.show import Show
from scripts.rules.puzzle.puzzle_id import PuzzleId
from scripts.rules.puzzle.record import Record
from scripts.services.autoload import autoload
from scripts.services.clock import Clock
from scripts.services.device import Device
from scripts.services.display import Display
from scripts.services.profile import Profile
from scripts.services.settings import Settings
from scripts.services.sound import Sound
from scripts.ui.motion import pop_in
from scripts.ui.overlay import Overlay

_SHOW_SIZE = 9.6  # So much of the show fits into the window's shorter side.
_AWAKE_SECONDS = 16.0


@exposed
class Ending(Overlay):
    """Plays a campaign's last scene, and then thanks the player. Back skips the scene."""

    game_name = export(str, default="")

    _app = autoload(App)
    _clock = autoload(Clock)
    _device = autoload(Device)
    _display = autoload(Display)
    _profile = autoload(Profile)
    _settings = autoload(Settings)
    _sound = autoload(Sound)
    _picture = onready(TextureRect, "Picture")
    _view = onready(SubViewport, "View")
    _show = onready(Show, "View/Show")
    _skip = onready(Button, "%Skip")
    _card = onready(Control, "%Card")
    _stars = onready(Label, "%Stars")
    _endless = onready(Button, "%Endless")

    def _ready(self) -> None:
        self._game = game = find_game(self.game_name)
        self._record = Record(self._profile.progress, game.section)
        self._stars.text = f"{sum(self._record.campaign_stars(game.levels))}/{3 * game.levels}"
        self._pitch = self._show.camera.rotation.x
        self._picture.texture = self._view.get_texture()
        self._view.msaa_3d = self.get_window().msaa_3d
        self.resized.connect(self._fit)
        self.get_window().size_changed.connect(self._fit)
        self._fit()
        earlier_music = self._sound.music
        self.closed.connect(lambda: self._sound.play_music(earlier_music))
        self._sound.play_music(self._show.music)
        self._display.stay_awake(_AWAKE_SECONDS)
        self._show.finished.connect(self._show_card)
        self._show.begin()

    def appear(self, still: bool) -> None:
        pop_in(self, still=True, seconds=1.0)
        if still:
            self._show.skip()

    def back(self) -> None:
        if self._card.visible:
            self.close()
        else:
            self._show.skip()

    def focus_target(self) -> Control:
        return self._endless if self._card.visible else self._skip

    def _show_card(self) -> None:
        still = self._settings.values.reduced_motion
        self._card.show()
        self._skip.hide()
        pop_in(self._card, still)
        self._device.focus(self._endless)
        self._make_room(0.0 if still else 0.7)

    def _fit(self) -> None:
        density = self.get_window().get_final_transform().get_scale().x
        self._view.size = Vector2i((self.size * density).maxf(2))
        is_wide = self.size.x > self.size.y
        self._show.camera.keep_aspect = Camera3D.KEEP_HEIGHT if is_wide else Camera3D.KEEP_WIDTH
        middle, end = Control.SIZE_SHRINK_CENTER, Control.SIZE_SHRINK_END
        self._card.size_flags_horizontal = end if is_wide else middle
        self._card.size_flags_vertical = middle if is_wide else end
        if self._card.visible:
            self._make_room(0.0)

    def _make_room(self, seconds: float) -> None:
        """Move the picture's middle into the part of the window that the card leaves free."""
        side = Vector2.RIGHT if self.size.x > self.size.y else Vector2.UP
        shift = self._card.get_combined_minimum_size() * side / 2 * _SHOW_SIZE / min(self.size)
        glide = self.create_tween().set_parallel().set_trans(Tween.TRANS_SINE)
        glide.tween_property(self._show.camera, "h_offset", shift.x, seconds)
        # The camera tilts rather than sinks, since it stands close to the ground.
        pitch = self._pitch + shift.y / self._show.camera.position.z
        glide.tween_property(self._show.camera, "rotation:x", pitch, seconds)

    def _on_daily_pressed(self) -> None:
        self._app.play(self._game, PuzzleId.daily(self._clock.today))

    def _on_endless_pressed(self) -> None:
        self._app.play(self._game, self._record.next_endless(self._game.levels))
