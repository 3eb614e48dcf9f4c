import json
from collections import OrderedDict
from typing import Any, Protocol

from godot import (
    DisplayServer,
    Image,
    ImageTexture,
    PackedScene,
    RenderingServer,
    SubViewport,
    Texture2D,
    Vector2i,
    exposed,
    load,
)

from scripts.app.catalogue import find_game
from scripts.app.makers import maker_of
from scripts.rules.maker.library import Entry

_KEPT_PICTURES = 48
_pictures: OrderedDict[tuple[str, int], Texture2D | None] = OrderedDict()


class Portrait(Protocol):
    """The root of a 3D scene with its own camera and light."""

    def show_level(self, level: Any, /) -> None:
        """Build the level at its start, and fit it into a square viewport."""


def photograph(viewport: SubViewport) -> Image | None:
    """Draw a viewport now. Without a screen there is no picture."""
    if DisplayServer.get_name() == "headless":
        return None
    viewport.render_target_update_mode = SubViewport.UPDATE_ONCE
    RenderingServer.force_draw(False)
    return viewport.get_texture().get_image()


@exposed
class Studio(SubViewport):
    """Takes a level's picture. Since it is drawn from the level, none is saved or ever stale."""

    async def picture_of(self, entry: Entry, pixels: int) -> Texture2D | None:
        """An unfinished draft has none. Ask for one picture at a time."""
        key = json.dumps(entry.level), pixels
        if key not in _pictures:
            _pictures[key] = await self._take(entry, pixels)
        _pictures.move_to_end(key)
        if len(_pictures) > _KEPT_PICTURES:
            _pictures.popitem(last=False)
        return _pictures[key]

    async def _take(self, entry: Entry, pixels: int) -> Texture2D | None:
        game = find_game(entry.game)
        maker = maker_of(entry.game).maker
        try:
            level = maker.level_of(maker.decode_draft(entry.level))
        except ValueError:
            return None
        self.size = Vector2i(pixels, pixels)
        scene = load(game.portrait, PackedScene).instantiate()
        self.add_child(scene)
        portrait: Portrait = scene
        portrait.show_level(level)
        # Groups such as `bolts` hold only the pieces that are in play.
        for node in scene.find_children("*", "", True, False):
            for group in node.get_groups():
                if not str(group).startswith("_"):
                    node.remove_from_group(group)
        for _ in range(2):  # The nodes pass their places to the renderer at the end of a frame.
            await self.get_tree().process_frame
        image = photograph(self)
        scene.free()
        if image is None or not image.get_used_rect().has_area():
            return None
        image = image.get_region(image.get_used_rect())
        image.fix_alpha_edges()
        image.generate_mipmaps()
        return ImageTexture.create_from_image(image)
