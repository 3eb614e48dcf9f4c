"""What a player does, as the input events that a device would send."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from godot import (
    Input,
    InputEventAction,
    InputEventJoypadButton,
    InputEventJoypadMotion,
    InputEventKey,
    InputEventMouseButton,
    InputEventMouseMotion,
    InputEventScreenDrag,
    InputEventScreenTouch,
    MouseButton,
    SceneTree,
    Vector2,
)

from ..protocol import Play
from .view import View

_LEFT = MouseButton.MOUSE_BUTTON_LEFT
_MOUSE = "mouse"


class Controls(View):
    """Methods named `…_down`, `…_up` and `…_move` act at once; the others take frames."""

    def __init__(self, tree: SceneTree, play: Play, pictures: Path) -> None:
        super().__init__(tree, play, pictures)
        self._held: dict[object, Callable[[], None]] = {}
        self._pointers: dict[object, Vector2] = {_MOUSE: Vector2()}
        self._mouse_mask = 0

    def send(self, kind: Any, **properties: Any) -> None:
        event = kind.new()
        for name, value in properties.items():
            setattr(event, name, value)
        Input.parse_input_event(event)
        Input.flush_buffered_events()

    def release_everything(self) -> None:
        for release in list(self._held.values()):
            release()

    def mouse_move(self, target: Any) -> None:
        motion = self._move(_MOUSE, target)
        state = {"global_position": motion["position"], "button_mask": self._mouse_mask}
        self.send(InputEventMouseMotion, **motion, **state)

    def mouse_down(self, target: Any, button: int = _LEFT, double: bool = False) -> None:
        self.mouse_move(target)
        self._mouse_mask |= 1 << (button - 1)
        self._held[_MOUSE, button] = lambda: self.mouse_up(button)
        self._mouse_button(button, pressed=True, double_click=double)

    def mouse_up(self, button: int = _LEFT) -> None:
        self._mouse_mask &= ~(1 << (button - 1))
        self._held.pop((_MOUSE, button), None)
        self._mouse_button(button, pressed=False)

    def touch_down(self, target: Any, finger: int = 0, double: bool = False) -> None:
        position = self._pointers[finger] = self._in_window(target)
        self._held["finger", finger] = lambda: self.touch_up(finger)
        state: dict[str, Any] = {"pressed": True, "double_tap": double}
        self.send(InputEventScreenTouch, index=finger, position=position, **state)

    def touch_move(self, target: Any, finger: int = 0) -> None:
        self.send(InputEventScreenDrag, index=finger, **self._move(finger, target))

    def touch_up(self, finger: int = 0) -> None:
        self._held.pop(("finger", finger), None)
        self.send(InputEventScreenTouch, index=finger, position=self._pointers[finger])

    def key_down(self, key: int, **properties: Any) -> None:
        """`key` is the physical key. Pass `keycode=` for another layout, or `ctrl_pressed=`."""
        self._hold(InputEventKey, key, {"physical_keycode": key, "keycode": key} | properties)

    def key_up(self, key: int) -> None:
        self._held[InputEventKey, key]()

    def action_down(self, action: str, strength: float = 1.0) -> None:
        self._hold(InputEventAction, action, {"action": action, "strength": strength})

    def action_up(self, action: str) -> None:
        self._held[InputEventAction, action]()

    def pad_down(self, button: int) -> None:
        self._hold(InputEventJoypadButton, button, {"button_index": button})

    def pad_up(self, button: int) -> None:
        self._held[InputEventJoypadButton, button]()

    def stick_move(self, axis: int, value: float) -> None:
        self._held["axis", axis] = lambda: self.send(InputEventJoypadMotion, axis=axis)
        self.send(InputEventJoypadMotion, axis=axis, axis_value=value)

    async def click(self, target: Any, button: int = _LEFT, double: bool = False) -> None:
        self.mouse_down(target, button, double)
        await self._then(lambda: self.mouse_up(button))

    async def double_click(self, target: Any) -> None:
        position = self.position_of(target)
        await self.click(position)
        await self.click(position, double=True)

    async def tap(self, target: Any, finger: int = 0) -> None:
        """A touch, which the engine also turns into a mouse click, as on a phone."""
        self.touch_down(target, finger)
        await self._then(lambda: self.touch_up(finger))

    async def drag(
        self, start: Any, end: Any, touch: bool = False, button: int = _LEFT, steps: int = 8
    ) -> None:
        start, end = self.position_of(start), self.position_of(end)
        if touch:
            self.touch_down(start)
        else:
            self.mouse_down(start, button)
        for step in range(1, steps + 1):
            await self.frames()
            move: Callable[[Any], None] = self.touch_move if touch else self.mouse_move
            move(start.lerp(end, step / steps))
        await self._then(self.touch_up if touch else lambda: self.mouse_up(button))

    async def key(self, key: int, seconds: float = 0, **properties: Any) -> None:
        self.key_down(key, **properties)
        await self._then(lambda: self.key_up(key), seconds)

    async def action(self, action: str, seconds: float = 0) -> None:
        self.action_down(action)
        await self._then(lambda: self.action_up(action), seconds)

    async def pad(self, button: int, seconds: float = 0) -> None:
        self.pad_down(button)
        await self._then(lambda: self.pad_up(button), seconds)

    async def _then(self, release: Callable[[], None], seconds: float = 0) -> None:
        await self.frames(max(1, round(seconds * self._play.fps)))
        release()
        await self.frames()

    def _hold(self, kind: Any, name: object, properties: Any) -> None:
        def release() -> None:
            del self._held[kind, name]
            self.send(kind, **properties, pressed=False)

        self._held[kind, name] = release
        self.send(kind, **properties, pressed=True)

    def _mouse_button(self, button: int, **state: Any) -> None:
        position = self._pointers[_MOUSE]
        state |= {"position": position, "global_position": position}
        self.send(InputEventMouseButton, button_index=button, button_mask=self._mouse_mask, **state)

    def _move(self, pointer: object, target: Any) -> dict[str, Any]:
        position = self._in_window(target)
        relative = position - self._pointers[pointer]
        self._pointers[pointer] = position
        return {"position": position, "relative": relative, "screen_relative": relative}

    def _in_window(self, target: Any) -> Vector2:
        return self.root.get_final_transform() * self.position_of(target)
