"""Starts the project's autoloads and scene for a test, and clears them away after it."""

import time
from typing import Any

from godot import (
    ClassDB,
    Engine,
    Node,
    PackedScene,
    ProjectSettings,
    RenderingServer,
    ResourceLoader,
    SceneTree,
    TranslationServer,
    Vector2i,
)

from ..protocol import Play

_SETTLING_FRAMES = 3


class Stage:
    def __init__(self, tree: SceneTree) -> None:
        self._tree = tree
        self._runner = tree.current_scene
        self._locale = TranslationServer.get_locale()
        self._is_clear = False
        tree.current_scene = None  # or the game's first change of scene would free this one
        RenderingServer.render_loop_enabled = False  # only screenshots draw

    async def start(self, play: Play, wants_scene: bool) -> None:
        root = self._tree.root
        root.size = Vector2i(*play.size)
        if self._is_clear:
            self._add_autoloads()
        self._is_clear = False
        main_scene = ProjectSettings.get_setting("application/run/main_scene", "")
        path = main_scene if play.scene is None else play.scene
        if wants_scene and path:
            self._tree.change_scene_to_file(path)
            for _ in range(_SETTLING_FRAMES):
                await self._tree.process_frame

    async def clear(self) -> None:
        self._tree.paused = False
        for node in reversed(list(self._tree.root.get_children())):
            if node != self._runner:
                node.queue_free()
        for _ in range(2):
            await self._tree.process_frame
        Engine.time_scale = 1.0
        TranslationServer.set_locale(self._locale)
        self._is_clear = True

    async def quit(self) -> None:
        """Closes the window. A game that handles that itself gets the frames to do so."""
        self._tree.root.propagate_notification(Node.NOTIFICATION_WM_CLOSE_REQUEST)
        if self._tree.auto_accept_quit:
            self._tree.quit()
        while True:
            await self._tree.process_frame
            time.sleep(0.01)

    def _add_autoloads(self) -> None:
        nodes = []
        for setting in ProjectSettings.get_property_list():
            section, _, name = setting["name"].partition("/")
            if section == "autoload":
                resource = ResourceLoader.load(ProjectSettings.get(setting["name"]).lstrip("*"))
                nodes.append(_instantiate(resource, name))
        self._add_together(list(nodes))
        for index, node in enumerate(nodes):
            self._tree.root.move_child(node, index)

    def _add_together(self, nodes: list[Node]) -> None:
        """As at start-up, all are in the tree before the first gets ready: each brings in the one
        before it on entering, and the innermost call finishes first."""
        if nodes:
            last = nodes.pop()
            last.tree_entered.connect(lambda: self._add_together(nodes), Node.CONNECT_ONE_SHOT)
            self._tree.root.add_child(last)


def _instantiate(resource: Any, name: str) -> Any:
    if isinstance(resource, PackedScene):
        node = resource.instantiate()
    else:
        node = ClassDB.instantiate(resource.get_instance_base_type())
        node.set_script(resource)
    node.name = name
    return node
