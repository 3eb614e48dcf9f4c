from collections.abc import Iterator
from functools import partial
from typing import Any

from godot import (
    BoxContainer,
    CanvasLayer,
    Color,
    ColorRect,
    Control,
    Engine,
    InputEvent,
    InputEventMouseButton,
    InputEventScreenTouch,
    Node,
    PackedScene,
    exposed,
    instance_from_id,
    is_instance_valid,
    onready,
    signal,
)

from scripts.services.autoload import autoload
from scripts.services.device import Device
from scripts.services.scene_shelf import SceneShelf
from scripts.services.scheduler import Scheduler
from scripts.services.settings import Settings
from scripts.services.sound import Sound
from scripts.ui.backdrop import Backdrop
from scripts.ui.overlay import Overlay
from scripts.ui.toast import Toast

_DONE = object()


@exposed
class Overlays(CanvasLayer):
    """The stack of modal layers, and the messages above them. The game pauses under a layer."""

    changed = signal()

    _device = autoload(Device)
    _scheduler = autoload(Scheduler)
    _settings = autoload(Settings)
    _sound = autoload(Sound)
    _layers = onready(Node, "%Layers")
    _backdrop = onready(Backdrop, "%Backdrop")
    _dim = onready(ColorRect, "%Dim")
    _toast = onready(Toast, "%Toast")
    _notice = onready(Toast, "%Notice")

    def __init__(self) -> None:
        # Each layer is kept with the control that had the focus before it opened.
        self._stack: list[tuple[Overlay, Control | None]] = []
        self._changed_since_click = False
        self._fingers: set[int] = set()
        self._filling: Iterator[None] | None = None
        self._shelf = SceneShelf()

    def _ready(self) -> None:
        self.set_process(False)
        self.get_viewport().gui_focus_changed.connect(self._keep_focus_inside)

    @property
    def is_open(self) -> bool:
        return bool(self._stack)

    @property
    def top(self) -> Overlay | None:
        return self._stack[-1][0] if self._stack else None

    def open(self, scene: PackedScene, **properties: object) -> Any:
        """Show a scene whose root is an Overlay, with these properties set, and return it."""
        self._finish_filling()
        overlay: Overlay = scene.instantiate()
        for name, value in properties.items():
            setattr(overlay, name, value)
        self._stack.append((overlay, self.get_viewport().gui_get_focus_owner()))
        self.clear_toast()
        self._layers.add_child(overlay)
        overlay.closed.connect(partial(self._remove, overlay))
        self._show_top_layer()
        self._filling = self._fill_and_show(overlay)
        self._opened_in_frame = Engine.get_process_frames()
        self._fill_some()
        self._sound.play("ui/open")
        return overlay

    def prepare(self, path: str) -> None:
        """Load an overlay's scene in the background, so that `open_file` finds it ready."""
        self._scheduler.run(self._shelf.fetch(path))

    def open_file(self, path: str, **properties: object) -> Any:
        return self.open(self._shelf.get(path), **properties)

    def close_all(self) -> None:
        while self.top is not None:
            self.top.close()

    def toast(self, text: str, seconds: float = 2.0) -> None:
        """A passing message. It replaces the one before."""
        self._toast.say(text, seconds)

    def clear_toast(self) -> None:
        self._toast.hide()

    def notice(self, text: str) -> None:
        """A message that matters. It waits for the player, and no toast replaces it."""
        self._notice.say(text, 6.0)

    def _process(self, _delta: float) -> None:
        if Engine.get_process_frames() != self._opened_in_frame:
            self._fill_some()

    def _fill_some(self) -> None:
        # It is taken for the step, in which the layer may open another or close.
        filling, self._filling = self._filling, None
        if filling is not None and next(filling, _DONE) is not _DONE:
            self._filling = filling
        self.set_process(self._filling is not None)
        self._scheduler.spare_this_frame()

    def _fill_and_show(self, overlay: Overlay) -> Iterator[None]:
        tint = overlay.modulate
        overlay.modulate = Color.TRANSPARENT
        yield from overlay.fill_gradually()
        overlay.modulate = tint
        self._focus(None)
        overlay.appear(still=self._settings.values.reduced_motion)

    def _finish_filling(self) -> None:
        while self._filling is not None:
            self._fill_some()

    def _input(self, event: InputEvent) -> None:
        if isinstance(event, InputEventScreenTouch):
            (self._fingers.add if event.pressed else self._fingers.discard)(event.index)
        if self._filling is not None and event.is_pressed():
            self._finish_filling()  # A quick player's press finds the whole layer.
        # The second half of a double-click must not press what the first half revealed.
        if isinstance(event, InputEventMouseButton) and event.pressed:
            if event.double_click and self._changed_since_click:
                self.get_viewport().set_input_as_handled()
            self._changed_since_click = False

    def _remove(self, overlay: Overlay) -> None:
        self._finish_filling()
        earlier_focus = next(focus for layer, focus in self._stack if layer is overlay)
        self._stack = [entry for entry in self._stack if entry[0] is not overlay]
        overlay.hide()
        overlay.queue_free()
        # A card whose press closed the layer must stay in the tree until that press has ended.
        self.call_deferred("_discard_cards", overlay.get_instance_id())
        self._show_top_layer()
        self._focus(earlier_focus)
        self._sound.play("ui/close")

    def _discard_cards(self, overlay_id: int) -> None:
        overlay = instance_from_id(overlay_id)
        # The engine sends a finger's events to its card, and objects if that has left the tree.
        if isinstance(overlay, Overlay) and not self._fingers:
            overlay.set_process(False)
            self._scheduler.discard(overlay.slow_to_free())

    def _show_top_layer(self) -> None:
        for overlay, _ in self._stack:
            overlay.visible = overlay is self.top
        if self.is_open and not self._dim.visible:
            self._dim.create_tween().tween_property(self._dim, "modulate:a", 1.0, 0.15).from_(0.0)
        if self.is_open != self._dim.visible:
            self._backdrop.freeze(self.is_open)
        self._dim.visible = self.get_tree().paused = self.is_open
        # A sheet has its title and its tabs where a message would be.
        self._toast.get_parent().alignment = (
            BoxContainer.ALIGNMENT_END if self.is_open else BoxContainer.ALIGNMENT_BEGIN
        )
        self._changed_since_click = True
        self.changed.emit()

    def _focus(self, control: Control | None) -> None:
        if control is None or not is_instance_valid(control) or not control.is_visible_in_tree():
            control = self.top.focus_target() if self.top is not None else None
        if control is not None:
            self._device.focus(control)

    def _keep_focus_inside(self, control: Control) -> None:
        if self.top is not None and not self.top.is_ancestor_of(control):
            self._finish_filling()
            self._focus(None)
