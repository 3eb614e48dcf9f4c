from godot import (
    OS,
    DisplayServer,
    Engine,
    Input,
    InputEvent,
    Node,
    ProjectSettings,
    RenderingServer,
    TextServerManager,
    ThemeDB,
    Vector2i,
    Viewport,
    Window,
    exposed,
)

from scripts.services.autoload import autoload
from scripts.services.settings import Settings

_PHONE = (360, 640)
_DOTS_PER_DP = 160
_AWAKE_SECONDS = 4.0
_IDLE_FPS = 30
_MOST_GLYPH_SCALES = 2
_BACKGROUND_FPS = 10
# Each row gives the anti-aliasing, the 3D resolution's scale, and the shadow map's divisor.
_QUALITY = {
    "low": (Viewport.MSAA_DISABLED, 0.75, 2),
    "medium": (Viewport.MSAA_2X, 1.0, 1),
    "high": (Viewport.MSAA_4X, 1.0, 1),
}


def interface_scale(width: int, height: int, wanted: float, density: float | None) -> float:
    """Screen pixels per px. It never leaves less than a phone's width in either direction."""
    natural = density or max(1.0, min(width / _PHONE[0], height / _PHONE[1]))
    return min(natural * wanted, min(width, height) / _PHONE[0])


@exposed
class Display(Node):
    """The window: the interface's scale, graphics quality, and a lower frame rate when idle."""

    _settings = autoload(Settings)

    def __init__(self) -> None:
        self.may_idle = False
        self._awake_for = _AWAKE_SECONDS
        self._in_background = False
        self._fps = -1
        self._scale = 0.0
        self._quality = "high"
        self._full_screen = False

    def _ready(self) -> None:
        self.process_mode = Node.PROCESS_MODE_ALWAYS
        window = self.get_window()
        if DisplayServer.get_name() == "headless" and window.size.x < _PHONE[0]:
            window.size = window.content_scale_size  # A headless window starts at 64 × 64.
        window.size_changed.connect(self._fit)
        self._settings.changed.connect(self._apply_settings)
        self._apply_settings()

    def stay_awake(self, seconds: float = _AWAKE_SECONDS) -> None:
        """Keep the full frame rate for something that moves without input."""
        if not self._in_background:
            self._awake_for = max(self._awake_for, seconds)

    def hold_upright(self, upright: bool) -> None:
        if DisplayServer.has_feature(DisplayServer.FEATURE_ORIENTATION):
            DisplayServer.screen_set_orientation(
                DisplayServer.SCREEN_SENSOR_PORTRAIT if upright else DisplayServer.SCREEN_SENSOR
            )

    def _input(self, _event: InputEvent) -> None:
        self._awake_for = max(self._awake_for, _AWAKE_SECONDS)

    def _process(self, delta: float) -> None:
        self._awake_for -= delta
        if self._awake_for > 0 or (not self._in_background and Input.is_anything_pressed()):
            fps = 0
        elif self._in_background:
            fps = _BACKGROUND_FPS
        else:
            fps = _IDLE_FPS if self.may_idle or self.get_tree().paused else 0
        if fps != self._fps:
            Engine.max_fps = self._fps = fps

    def _notification(self, what: int) -> None:
        if what == Node.NOTIFICATION_APPLICATION_FOCUS_OUT:
            self._in_background = True
            self._awake_for = 0.0
        elif what == Node.NOTIFICATION_APPLICATION_FOCUS_IN:
            self._in_background = False
            self._awake_for = _AWAKE_SECONDS

    def _apply_settings(self) -> None:
        values = self._settings.values
        window = self.get_window()
        if values.full_screen != self._full_screen:
            self._full_screen = values.full_screen
            window.mode = Window.MODE_FULLSCREEN if values.full_screen else Window.MODE_WINDOWED
        if values.quality != self._quality:
            self._quality = values.quality
            window.msaa_3d, window.scaling_3d_scale, shrink = _QUALITY[values.quality]
            shadows = "rendering/lights_and_shadows/directional_shadow/size"
            size = ProjectSettings.get_setting_with_override(shadows) // shrink
            RenderingServer.directional_shadow_atlas_set_size(size, True)
        self._fit()

    def scale_for(self, wanted: float) -> float:
        """Screen pixels per px at that interface size, in the window as it is now."""
        size = self.get_window().size
        density = (
            DisplayServer.screen_get_dpi() / _DOTS_PER_DP if OS.has_feature("mobile") else None
        )
        return interface_scale(max(size.x, 1), max(size.y, 1), wanted, density)

    def _fit(self) -> None:
        window = self.get_window()
        width, height = max(window.size.x, 1), max(window.size.y, 1)
        scale = self.scale_for(self._settings.values.ui_scale)
        size = Vector2i(round(width / scale), round(height / scale))
        if size != window.content_scale_size:
            window.content_scale_size = size
        if scale != self._scale:
            self._scale = scale
            _drop_stale_glyphs()


def _drop_stale_glyphs() -> None:
    """Free the glyphs of earlier window sizes, which the engine would keep, at megabytes each."""
    text = TextServerManager.get_primary_interface()
    font = ThemeDB.get_project_theme().default_font
    caches = [cache for face in font.get_rids() for cache in text.font_get_size_cache_info(face)]
    if len({cache.get("viewport_oversampling") for cache in caches}) > _MOST_GLYPH_SCALES:
        for face in font.get_rids():
            text.font_clear_size_cache(face)
        font.emit_changed()
