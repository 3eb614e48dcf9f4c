from godot import (
    Button,
    Camera3D,
    Control,
    Environment,
    GridContainer,
    Image,
    Label,
    Rect2i,
    RenderingServer,
    SubViewport,
    Texture2D,
    TextureRect,
    Vector2,
    Vector2i,
    export,
    exposed,
    onready,
    signal,
    start,
)

from scripts.purr_clean.mood import CLEAN_EXPOSURE, DIRTY_EXPOSURE
from scripts.rules.purr_clean.album import picture_file
from scripts.rules.purr_clean.task import goal_phrase
from scripts.rules.purr_clean.visits import Visit
from scripts.services.autoload import autoload
from scripts.services.profile import Profile
from scripts.services.sound import Sound
from scripts.ui.sheet import Sheet

_TALLEST_PICTURE = 240
_ROOM_FOR_TEXT = 170
_ROOM_FOR_STARS = 65
_SECONDS_BETWEEN_PICTURES = 0.12


@exposed
class Result(Sheet):
    """The picture of a spotless room before and after, with the stars and coins that it won."""

    missed_star = export(Texture2D)

    continued = signal()

    _profile = autoload(Profile)
    _sound = autoload(Sound)
    _pictures = onready(GridContainer, "%Pictures")
    _before = onready(TextureRect, "%Before")
    _after = onready(TextureRect, "%After")
    _stars = onready(Control, "%Stars")
    _goal = onready(Label, "%Goal")
    _goal_star = onready(TextureRect, "%GoalStar")
    _coins = onready(Label, "%Coins")
    _continue = onready(Button, "%Continue")

    def show_result(self, visit: Visit, is_goal_met: bool, coins: int) -> None:
        self._file = self._profile.folder / picture_file(visit.job.id)
        self._coins.text = self.tr("✨ +{coins} coins!").format(coins=coins)
        self._continue.text = visit.exit_label
        self._stars.visible = visit.job.goal is not None
        if visit.job.goal is not None:
            self._goal.text = goal_phrase(visit.job.goal).render(self.tr)
            if not is_goal_met:
                self._goal_star.texture = self.missed_star

    def take_pictures(self, environment: Environment) -> None:
        """Both cameras see the room as it is. The dirt's shaders show one of them the old dirt."""
        start(self._take_pictures(environment))

    def _fit(self) -> None:
        room = self._room.size
        is_wide = room.x > room.y
        self._pictures.columns = 2 if is_wide else 1
        height = (room.y - _ROOM_FOR_TEXT - _ROOM_FOR_STARS * self._stars.visible) / (
            1 if is_wide else 2.3
        )
        for picture in (self._before, self._after):
            picture.custom_minimum_size = Vector2(0, min(max(height, 100), _TALLEST_PICTURE))
        super()._fit()

    async def _take_pictures(self, environment: Environment) -> None:
        """Each picture draws the whole room, so each has a frame to itself."""
        for picture, exposure in ((self._before, DIRTY_EXPOSURE), (self._after, CLEAN_EXPOSURE)):
            await self.get_tree().create_timer(_SECONDS_BETWEEN_PICTURES).timeout
            view: SubViewport = picture.get_node("View")
            camera: Camera3D = view.get_node("Camera")
            air: Environment = environment.duplicate()
            air.fog_density = 0.0  # Switching the fog off would recompile every shader.
            air.tonemap_exposure = exposure
            camera.environment = air
            picture.texture = view.get_texture()
            view.render_target_update_mode = SubViewport.UPDATE_ONCE
            self.create_tween().tween_property(picture, "self_modulate:a", 1.0, 0.3).from_(0.0)
            self._sound.play("purr_clean/shutter")
        await RenderingServer.frame_post_draw
        self._save(self._before.texture.get_image(), self._after.texture.get_image())

    def _save(self, before: Image, after: Image) -> None:
        size = before.get_size()
        pair = Image.create_empty(2 * size.x, size.y, False, before.get_format())
        for index, image in enumerate((before, after)):
            pair.blit_rect(image, Rect2i(Vector2i(), size), Vector2i(index * size.x, 0))
        try:
            self._file.parent.mkdir(parents=True, exist_ok=True)
            self._file.write_bytes(bytes(pair.save_jpg_to_buffer(0.85)))
        except OSError as error:
            print(f"The picture was not saved: {error}")

    def _on_continue_pressed(self) -> None:
        if not self.is_queued_for_deletion():
            self.close()
            self.continued.emit()
