"""Runs inside the engine: opens each level, and saves one frame of it."""

from pathlib import Path

from godot import (
    OS,
    CanvasItem,
    CanvasLayer,
    Node,
    Node3D,
    PackedScene,
    RenderingServer,
    Vector2i,
    exposed,
    load,
)

from scripts.app.catalogue import GAMES, Game, find_game
from scripts.app.project_files import file_names, read_file
from scripts.puzzle.puzzle_flow import PuzzleFlow
from scripts.rules.puzzle.chapters import Campaign
from scripts.rules.puzzle.puzzle_id import Mode, PuzzleId
from scripts.rules.unbolt.maker.editing import first_figure
from scripts.rules.unbolt.maker.shelf import FOLDER, Shelf
from scripts.rules.unbolt.maker.stack import first_stack
from scripts.unbolt.maker.figure_strip import STACK

_LEVEL_WINDOW = Vector2i(400, 640)
_FIGURE_WINDOW = Vector2i(360, 360)
_CHAPTER_WINDOW = Vector2i(816, 578)
_SETTLING_SECONDS = 1.5
# A level's picture shows its pieces alone, without the wooden board or the turntable.
_SUPPORTS = ("Board", "Base")


@exposed
class Studio(Node):
    async def _ready(self) -> None:
        _, _, folder, *wanted = OS.get_cmdline_user_args()
        RenderingServer.render_loop_enabled = False  # Only the frames that are kept are drawn.
        try:
            for game in GAMES:
                if game.is_puzzle and wanted[:1] in ([], [game.name]):
                    await self._shoot_game(game, Path(folder, game.section), wanted[1:])
            if wanted[:1] in ([], ["figures"]):
                await self._shoot_figures(Path(folder, "figures"), wanted[1:])
        finally:
            self.get_tree().quit()

    async def _shoot_game(self, game: Game, folder: Path, wanted: list[str]) -> None:
        folder.mkdir(parents=True)
        scene = load(game.scene, PackedScene).instantiate()
        self.add_child(scene)
        for chapter in Campaign([0] * game.levels, game.chapters).chapters:
            if not wanted or chapter.setting in wanted:
                await self._open(chapter.first, _CHAPTER_WINDOW)
                self._shoot(scene, folder / f"{chapter.setting}.png", alone=False)
        for number in range(1, game.levels + 1):
            if not wanted or str(number) in wanted:
                await self._open(number, _LEVEL_WINDOW)
                self._shoot(scene, folder / f"{number:02}.png", alone=True)
        scene.free()

    async def _shoot_figures(self, folder: Path, wanted: list[str]) -> None:
        """Each as the level maker first shows it."""
        folder.mkdir(parents=True)
        self.get_window().size = _FIGURE_WINDOW
        shelf = Shelf(file_names(FOLDER), read_file)
        drafts = {name: first_figure(shelf.figure(name)) for name in shelf.names}
        for name, draft in {STACK: first_stack(), **drafts}.items():
            if not wanted or name in wanted:
                scene = load(find_game("unbolt").workbench, PackedScene).instantiate()
                self.add_child(scene)
                scene.frame(self.get_viewport().get_visible_rect())
                scene.show_draft(draft, "opened")
                for pip in scene.find_child("Contraption").pips.values():
                    pip.hide()
                await self.get_tree().process_frame
                self._shoot(scene, folder / f"{name}.png", alone=True)
                scene.free()

    async def _open(self, number: int, window: Vector2i) -> None:
        self.get_window().size = window
        flow: PuzzleFlow = self.get_tree().get_first_node_in_group("puzzle_flow")
        flow.open(PuzzleId(Mode.CAMPAIGN, number))
        await self.get_tree().create_timer(_SETTLING_SECONDS).timeout

    def _shoot(self, scene: Node, path: Path, alone: bool) -> None:
        nodes = list(scene.find_children("*", "", True, False))
        hidden: list[CanvasItem | CanvasLayer | Node3D] = [
            node for node in nodes if isinstance(node, CanvasItem | CanvasLayer)
        ]
        if alone:
            hidden += [
                node
                for node in nodes
                if isinstance(node, Node3D)
                and (node.is_in_group("scenery") or str(node.name) in _SUPPORTS)
            ]
        hidden = [node for node in hidden if node.visible]
        for node in hidden:
            node.hide()
        self.get_window().transparent_bg = alone
        RenderingServer.force_draw()
        self.get_window().get_texture().get_image().save_png(str(path))
        for node in hidden:
            node.show()
