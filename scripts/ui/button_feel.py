from functools import partial

from godot import BaseButton, Control, Node, Tween, Vector2, exposed

from scripts.services.autoload import autoload
from scripts.services.settings import Settings
from scripts.services.sound import Sound

_MARK = "has_button_feel"


@exposed
class ButtonFeel(Node):
    """Makes every button in the game click and squash, in the frame in which it is pressed."""

    _settings = autoload(Settings)
    _sound = autoload(Sound)

    def _enter_tree(self) -> None:
        self.get_tree().node_added.connect(self._on_node_added)

    def _on_node_added(self, node: Node) -> None:
        if isinstance(node, BaseButton) and not node.has_meta(_MARK):
            node.set_meta(_MARK, True)
            node.mouse_default_cursor_shape = Control.CURSOR_POINTING_HAND
            node.button_down.connect(partial(self._squash, node))

    def _squash(self, button: BaseButton) -> None:
        self._sound.play("ui/tap")
        if self._settings.values.reduced_motion or not button.is_inside_tree():
            return
        if button.pivot_offset == Vector2(0, 0):
            button.pivot_offset_ratio = Vector2(0.5, 0.5)
        # The button shrinks by a few px on every side, however large it is.
        size = button.size
        button.scale = Vector2(1 - 3 / max(size.x, 30), 1 - 5 / max(size.y, 30))
        tween = button.create_tween().set_pause_mode(Tween.TWEEN_PAUSE_PROCESS)
        spring = tween.tween_property(button, "scale", Vector2(1, 1), 0.25)
        spring.set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_IN_OUT)
