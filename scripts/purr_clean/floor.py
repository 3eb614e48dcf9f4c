from godot import (
    Color,
    Image,
    ImageTexture,
    MultiMeshInstance3D,
    Node3D,
    PackedByteArray,
    PackedVector4Array,
    ShaderMaterial,
    Vector3,
    Vector4,
    export,
    exposed,
    move_toward,
    onready,
)

from scripts.purr_clean.bits import BitScatter
from scripts.purr_clean.dirt_looks import FILMS, LOOKS
from scripts.purr_clean.room import Room
from scripts.rules.purr_clean import grid
from scripts.rules.purr_clean.cleaning import Cleaning
from scripts.rules.purr_clean.dirt import Dirt
from scripts.rules.purr_clean.dirt_kinds import Kind, Nature
from scripts.rules.purr_clean.terrain import Terrain
from scripts.services.autoload import autoload
from scripts.services.settings import Settings

_GLOSSY = (Nature.WET, Nature.STICKY)
_GLOW_SECONDS = 0.4
_CELEBRATION_SECONDS = 2.2


@exposed
class Floor(Node3D):
    """Shows the rules' dirt, as a texture that the floor's and the bits' shaders read."""

    floor_material = export(ShaderMaterial)
    bits_material = export(ShaderMaterial)
    cleanliness = export(float, default=0.0, range=(0, 1, 0.01))

    _settings = autoload(Settings)
    _lumps = onready(MultiMeshInstance3D, "Lumps")
    _flakes = onready(MultiMeshInstance3D, "Flakes")

    def __init__(self) -> None:
        self._texels = bytearray(4 * grid.CELLS)
        self._shown: object = None
        self._glow = 0.0

    def _ready(self) -> None:
        looks = [LOOKS[kind] for kind in Kind]
        colors = PackedVector4Array([_vector(look.color, look.opacity) for look in looks])
        finishes = PackedVector4Array(
            [
                Vector4(
                    float(kind.nature in _GLOSSY),
                    look.glitter,
                    look.grain,
                    float(kind.nature is Nature.HARD),
                )
                for kind, look in zip(Kind, looks, strict=True)
            ]
        )
        self.floor_material.set_shader_parameter("kind_colors", colors)
        self.floor_material.set_shader_parameter("kind_finishes", finishes)
        self._settings.changed.connect(self._apply_settings)
        self._apply_settings()

    def cover(self, room: Room, cleaning: Cleaning, bits: BitScatter) -> None:
        """Takes a cleaning that has not begun, since that is what the "before" picture shows."""
        for mesh in room.dirty_meshes():
            mesh.material_override = self.floor_material
        bits.fill(self._lumps.multimesh, self._flakes.multimesh)
        dust = LOOKS[Kind.DUST]
        film = _vector(FILMS.get(cleaning.job.film, dust.color), dust.opacity)
        self.floor_material.set_shader_parameter("film_color", film)
        self.floor_material.set_shader_parameter("terrain", _texture_of(cleaning.terrain))
        image = self._image_of(cleaning.dirt)
        self._texture = ImageTexture.create_from_image(image)
        self._shown = None
        self._set_on_both("dirt_before", ImageTexture.create_from_image(image))
        self._set_on_both("dirt_now", self._texture)

    def show_dirt(self, cleaning: Cleaning, nozzle: Vector3) -> None:
        dirt = cleaning.dirt
        self.bits_material.set_shader_parameter("nozzle", nozzle)
        self.cleanliness = cleaning.cleanliness
        now = dirt.dust + dirt.stains + dirt.shine + dirt.kinds
        if now != self._shown:
            self._shown = now
            self._texture.update(self._image_of(dirt))

    def highlight(self, strength: float, delta: float) -> None:
        """Makes the dirt that is left glow."""
        if strength != self._glow:
            self._glow = move_toward(self._glow, strength, delta / _GLOW_SECONDS)
            self.floor_material.set_shader_parameter("hint_glow", self._glow)

    def celebrate(self) -> None:
        """Sends a ring of shine out over the floor."""
        if not self._settings.values.reduced_motion:
            radius = "shader_parameter/celebration"
            tween = self.create_tween()
            tween.tween_property(self.floor_material, radius, 15, _CELEBRATION_SECONDS).from_(-2.0)

    def _image_of(self, dirt: Dirt) -> Image:
        for channel, plane in enumerate((dirt.dust, dirt.stains, dirt.kinds, dirt.shine)):
            self._texels[channel::4] = plane
        data = PackedByteArray(self._texels)
        return Image.create_from_data(grid.COLUMNS, grid.ROWS, False, Image.FORMAT_RGBA8, data)

    def _apply_settings(self) -> None:
        self._set_on_both("motion", 0.0 if self._settings.values.reduced_motion else 1.0)

    def _set_on_both(self, name: str, value: object) -> None:
        self.floor_material.set_shader_parameter(name, value)
        self.bits_material.set_shader_parameter(name, value)


def _texture_of(terrain: Terrain) -> ImageTexture:
    texels = bytearray(2 * grid.CELLS)
    texels[0::2] = terrain.reachable
    texels[1::2] = bytes([height > 0.08 for height in terrain.heights])
    data = PackedByteArray(texels)
    image = Image.create_from_data(grid.COLUMNS, grid.ROWS, False, Image.FORMAT_RG8, data)
    return ImageTexture.create_from_image(image)


def _vector(code: str, opacity: float) -> Vector4:
    color = Color.html(code)
    return Vector4(color.r, color.g, color.b, opacity)
