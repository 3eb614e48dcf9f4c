"""What a player sees: nodes, texts and pictures, and the time that passes."""

import os
from pathlib import Path

from godot import Button, CanvasItem, Control, Label, Node3D, RenderingServer, Vector2


class View:
    def __init__(self, tree, play):
        self.tree = tree
        self.root = tree.root
        self._play = play

    @property
    def scene(self):
        return self.tree.current_scene

    @property
    def size(self):
        """The viewport's size, in the units of `position_of`."""
        return self.root.get_visible_rect().size

    def autoload(self, name):
        return self.root.get_node(name)

    def group(self, name):
        return list(self.tree.get_nodes_in_group(name))

    def find(self, name):
        """The first node anywhere whose name matches; `*` and `?` are wildcards."""
        node = self.root.find_child(name, True, False)
        assert node is not None, f"no node is named {name!r}"
        return node

    def visible(self, kind):
        """The nodes of an engine class that are now shown."""
        nodes = self.root.find_children("*", kind.__name__, True, False)
        return [node for node in nodes if node.is_visible_in_tree()]

    def texts(self):
        """The translated texts of the visible labels and buttons."""
        nodes = self.visible(Label) + self.visible(Button)
        return [node.atr(node.text) for node in nodes if node.text]

    def shows(self, text):
        return any(text in shown for shown in self.texts())

    def label(self, text):
        return self._by_text(Label, text)

    def button(self, text):
        """The visible button with this text or tooltip. The whole text beats a part of one."""
        return self._by_text(Button, text)

    def position_of(self, target):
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

    async def frames(self, count=1):
        for _ in range(count):
            await self.tree.process_frame

    async def seconds(self, duration):
        """Lets game time pass, which is far quicker than the clock's."""
        await self.frames(round(duration * self._play.fps))

    async def until(self, condition, seconds=10):
        """Waits for `condition()` to be true, and returns its value."""
        __tracebackhide__ = True
        for _ in range(round(seconds * self._play.fps)):
            if value := condition():
                return value
            await self.frames()
        raise AssertionError(f"still false after {seconds} s; the screen shows {self.texts()}")

    async def screenshot(self, name=None):
        """Draws a frame and returns the Image. With a name, saves it in build/screenshots too."""
        assert self._play.render, "screenshots need @pytest.mark.play(render=True)"
        RenderingServer.render_loop_enabled = True
        await self.frames(2)  # the sky and sub-viewports take one to catch up
        RenderingServer.render_loop_enabled = False
        image = self.root.get_texture().get_image()
        if name:
            folder = Path(os.environ["HARNESS_ROOT"], "build/screenshots")
            folder.mkdir(exist_ok=True)
            image.save_png(str(folder / f"{name}.png"))
        return image

    def _by_text(self, kind, text):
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
