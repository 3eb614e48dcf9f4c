"""What a player sees: nodes, texts and pictures, and the time that passes."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from godot import (
    Button,
    CanvasItem,
    Control,
    Image,
    Label,
    Node3D,
    PackedScene,
    RenderingServer,
    SceneTree,
    Signal,
    Vector2,
    load,
)

from ..protocol import Play


class View:
    def __init__(self, tree: SceneTree, play: Play, pictures: Path) -> None:
        self.tree = tree
        self.root = tree.root
        self._play = play
        self._pictures = pictures

    @property
    def scene(self) -> Any:
        return self.tree.current_scene

    @property
    def size(self) -> Vector2:
        """The viewport's size, in the units of `position_of`."""
        return self.root.get_visible_rect().size

    def add(self, node: Any) -> Any:
        """Puts a node, or an instance of the scene at a path, into the tree for this test."""
        if isinstance(node, str):
            node = load(node, PackedScene).instantiate()
        self.root.add_child(node)
        return node

    def autoload(self, name: str) -> Any:
        return self.root.get_node(name)

    def group(self, name: str) -> list[Any]:
        return list(self.tree.get_nodes_in_group(name))

    def find(self, name: str) -> Any:
        """The first node anywhere whose name matches; `*` and `?` are wildcards."""
        node = self.root.find_child(name, True, False)
        assert node is not None, f"no node is named {name!r}"
        return node

    def visible(self, kind: type) -> list[Any]:
        """The nodes of an engine class that are now shown."""
        nodes = self.root.find_children("*", kind.__name__, True, False)
        return [node for node in nodes if node.is_visible_in_tree()]

    def texts(self) -> list[str]:
        """The translated texts of the visible labels and buttons."""
        nodes = self.visible(Label) + self.visible(Button)
        return [node.atr(node.text) for node in nodes if node.text]

    def shows(self, text: str) -> bool:
        return any(text in shown for shown in self.texts())

    def label(self, text: str) -> Any:
        return self._by_text(Label, text)

    def button(self, text: str) -> Any:
        """The visible button with this text or tooltip. The whole text beats a part of one."""
        return self._by_text(Button, text)

    def position_of(self, target: Any) -> Vector2:
        """Where a node, a button's text, a world point or an (x, y) pair is in the viewport."""
        if isinstance(target, str):
            target = self.button(target)
        if isinstance(target, Control):
            return target.get_global_transform_with_canvas() * (target.size / 2)
        if isinstance(target, CanvasItem):
            return target.get_global_transform_with_canvas().origin
        if isinstance(target, Node3D):
            return target.get_viewport().get_camera_3d().unproject_position(target.global_position)
        if hasattr(target, "z"):
            return self.root.get_camera_3d().unproject_position(target)
        return Vector2(*target) if isinstance(target, tuple) else Vector2(target.x, target.y)

    async def frames(self, count: int = 1) -> None:
        for _ in range(count):
            await self.tree.process_frame

    async def physics_frames(self, count: int = 1) -> None:
        for _ in range(count):
            await self.tree.physics_frame

    async def seconds(self, duration: float) -> None:
        """Lets game time pass, which is far quicker than the clock's."""
        await self.frames(round(duration * self._play.fps))

    async def until(self, condition: Callable[[], Any], seconds: float = 10) -> Any:
        """Waits for `condition()` to be true, and returns its value."""
        __tracebackhide__ = True
        for _ in range(round(seconds * self._play.fps)):
            if value := condition():
                return value
            await self.frames()
        raise AssertionError(f"still false after {seconds} s; the screen shows {self.texts()}")

    def watch(self, signal: Signal) -> list[tuple[Any, ...]]:
        """A list that gains the arguments of each emission, as a tuple."""
        heard: list[tuple[Any, ...]] = []
        signal.connect(lambda *arguments: heard.append(arguments))
        return heard

    async def emitted(self, signal: Signal, seconds: float = 10) -> Any:
        """Like `await signal`, but it fails the test if the signal does not come in time."""
        __tracebackhide__ = True
        heard = self.watch(signal)
        for _ in range(round(seconds * self._play.fps)):
            await self.frames()
            if heard:
                return heard[0][0] if len(heard[0]) == 1 else heard[0] or None
        raise AssertionError(f"{signal.get_name()} was not emitted within {seconds} s")

    async def screenshot(self, name: str | None = None) -> Image:
        """Draws a frame and returns the Image. With a name, saves it in build/screenshots too."""
        assert self._play.render, "screenshots need @pytest.mark.play(render=True)"
        RenderingServer.render_loop_enabled = True
        await self.frames(2)  # the sky and sub-viewports take one to catch up
        RenderingServer.render_loop_enabled = False
        image = self.root.get_texture().get_image()
        if name:
            self._pictures.mkdir(parents=True, exist_ok=True)
            (self._pictures.parent / ".gdignore").touch()
            image.save_png(str(self._pictures / f"{name}.png"))
        return image

    def _by_text(self, kind: type, text: str) -> Any:
        __tracebackhide__ = True
        named = [
            (node.atr(wording), node)
            for node in self.visible(kind)
            for wording in (node.text, node.tooltip_text)
        ]
        # The last in the tree is drawn on top.
        for matches in (str.__eq__, str.__contains__):
            for wording, node in reversed(named):
                if matches(wording, text):
                    return node
        raise AssertionError(f"no {kind.__name__} reads {text!r}; the screen shows {self.texts()}")
