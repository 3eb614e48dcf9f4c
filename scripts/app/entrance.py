"""Brings a screen into the tree over several frames, behind the shut curtain."""

from collections.abc import Iterator
from functools import partial

from godot import Node, is_instance_valid

from scripts.services.scheduler import Scheduler


class Entrance:
    """A screen may name its last children, such as its HUD, as `late_children`.

    Each of them enters a frame after the others, and the screen stands still until it is set up.
    """

    def __init__(self, screen: Node) -> None:
        self.screen = screen
        self.set_up: Iterator[None] = iter(())  # These last steps find every child in place.
        self._late: list[Node] = []

    def steps(self, stage: Node, scheduler: Scheduler) -> Iterator[None]:
        screen, mode = self.screen, self.screen.process_mode
        self._late = [screen.get_node(name) for name in getattr(screen, "late_children", ())]
        for child in self._late:
            screen.remove_child(child)
            screen.process_mode = Node.PROCESS_MODE_DISABLED
        stage.add_child(screen)
        scheduler.spare_this_frame()
        while self._late:
            yield
            self._put_back(self._late.pop(0))
            scheduler.spare_this_frame()
        yield
        yield from self.set_up
        screen.process_mode = mode

    def _put_back(self, child: Node) -> None:
        """The engine objects to adding a node with an owner, but its `%` names need one."""
        child.owner = None
        child.tree_entered.connect(partial(child.set_owner, self.screen), Node.CONNECT_ONE_SHOT)
        self.screen.add_child(child)

    def abandon(self) -> None:
        """Frees what no tree holds."""
        for node in (*self._late, self.screen):
            if is_instance_valid(node) and node.get_parent() is None:
                node.free()
