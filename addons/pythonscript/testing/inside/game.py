"""The `game` fixture: a player's eyes and hands, and what the system can do to the game."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from godot import Input, InputMap, Node, SceneTree, Vector2i

from ..protocol import Play
from .controls import Controls


class Restart(BaseException):
    """Ends a test's part in this process."""

    def __init__(self, **request: Any) -> None:
        self.request = request


class Game(Controls):
    def __init__(self, tree: SceneTree, profile: Path, play: Play, pictures: Path) -> None:
        super().__init__(tree, play, pictures)
        self.profile = profile
        self.expected_errors: list[str] = []

    def expect_error(self, text: str) -> None:
        """Allows engine errors and warnings that contain `text`, and demands at least one."""
        self.expected_errors.append(text)

    async def resize(self, width: int, height: int) -> None:
        self.root.size = Vector2i(width, height)
        await self.frames(3)

    async def lose_focus(self) -> None:
        """The system drops held actions without sending their release events."""
        for action in InputMap.get_actions():
            Input.action_release(action)
        self.root.propagate_notification(Node.NOTIFICATION_WM_WINDOW_FOCUS_OUT)
        self.root.emit_signal("focus_exited")
        await self.notify(Node.NOTIFICATION_APPLICATION_FOCUS_OUT)

    async def gain_focus(self) -> None:
        self.root.propagate_notification(Node.NOTIFICATION_WM_WINDOW_FOCUS_IN)
        self.root.emit_signal("focus_entered")
        await self.notify(Node.NOTIFICATION_APPLICATION_FOCUS_IN)

    async def back(self) -> None:
        """Android's Back button."""
        self.root.propagate_notification(Node.NOTIFICATION_WM_GO_BACK_REQUEST)
        self.root.emit_signal("go_back_requested")
        await self.frames()

    async def notify(self, notification: int) -> None:
        """Tells every node, as the system does with `Node.NOTIFICATION_APPLICATION_PAUSED`."""
        self.root.propagate_notification(notification)
        await self.frames()

    async def restart(
        self,
        then: Callable[..., Any],
        kill: bool = False,
        play: dict[str, Any] | None = None,
        **values: Any,
    ) -> None:
        """Ends the process, and goes on with `then(game, **values)` in a new one.

        The profile stays. `then` is an async function at the top level of the test's file,
        `values` are JSON values, and `play` changes options. This call does not return.
        """
        raise Restart(then={"name": then.__name__, "values": values}, kill=kill, play=play or {})
