"""Takes the contraption apart by itself, bolt by bolt, as a proof says."""

from collections.abc import Callable
from functools import partial

from godot import Camera3D, Node, Tween, export, exposed, onready, signal

from scripts.rules.unbolt.level import Level
from scripts.rules.unbolt.play import State, Unscrew, free_bolts, state_after
from scripts.rules.unbolt.solver import moves_for_tools
from scripts.services.autoload import autoload
from scripts.services.sound import Sound
from scripts.unbolt.contraption import Contraption
from scripts.unbolt.order_card import OrderCard
from scripts.unbolt.piece import Motion
from scripts.unbolt.turntable import Turntable

_IN_VIEW_DEGREES = 60.0


@exposed
class Demonstration(Node):
    bolt_seconds = export(float, default=0.36)
    change_seconds = export(float, default=0.5)
    closing_seconds = export(float, default=1.9)

    tool_changed = signal(int)
    """It tells how many changes there have been."""

    _sound = autoload(Sound)
    _camera = onready(Camera3D, "%Camera")
    _turntable = onready(Turntable, "%Turntable")
    _contraption = onready(Contraption, "%Contraption")

    def __init__(self) -> None:
        self._steps: Tween | None = None

    @property
    def is_running(self) -> bool:
        return self._steps is not None

    def play(self, level: Level, card: OrderCard, motion: Motion, done: Callable[[], None]) -> None:
        self.stop()
        self._level = level
        self._card = card
        self._motion = motion
        self._state = State()
        self._steps = steps = self.create_tween()
        moves = moves_for_tools(level, level.solution)
        changes = -1
        for index, move in enumerate(moves):
            if index == 0 or move.tool != moves[index - 1].tool:
                changes += 1
                steps.tween_callback(partial(self._pick_tool, move, changes))
                steps.tween_interval(self.change_seconds)
            steps.tween_callback(partial(self._turn_to, move.bolt))
            steps.tween_callback(partial(self._unscrew, move)).set_delay(self.bolt_seconds)
        steps.tween_callback(done).set_delay(self.closing_seconds)

    def stop(self) -> None:
        if self._steps is not None:
            self._steps.kill()
            self._steps = None

    def _pick_tool(self, move: Unscrew, changes: int) -> None:
        self._sound.play("unbolt/tool_select")
        self._highlight(move)
        self.tool_changed.emit(changes)

    def _turn_to(self, bolt: int) -> None:
        self._turntable.bring_into_view(self._contraption.angle_of(bolt), _IN_VIEW_DEGREES)

    def _unscrew(self, move: Unscrew) -> None:
        cap = self._camera.unproject_position(self._contraption.bolts[move.bolt].global_position)
        self._state = state_after(self._level, self._state, move.bolt)
        self._sound.play("unbolt/unscrew")
        self._contraption.show_state(self._state, self._motion)
        self._card.show_state(self._state, self._motion, cap)
        self._highlight(move)

    def _highlight(self, move: Unscrew) -> None:
        free = free_bolts(self._level, self._state)
        self._contraption.highlight({b for b in free if self._level.colors[b] == move.tool})
