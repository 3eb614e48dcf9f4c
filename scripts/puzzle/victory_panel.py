from dataclasses import dataclass
from functools import partial

from godot import (
    Button,
    Control,
    CPUParticles2D,
    Label,
    TranslationServer,
    Tween,
    exposed,
    onready,
    signal,
)

from scripts.puzzle.puzzle_title import puzzle_title
from scripts.puzzle.share_button import ShareButton
from scripts.rules.puzzle.choice import Choice
from scripts.rules.puzzle.code import Code
from scripts.services.autoload import autoload
from scripts.services.device import Device
from scripts.services.settings import Settings
from scripts.services.sound import Sound
from scripts.ui.motion import pop_in
from scripts.ui.stars import Stars

_STAR_PITCHES = (1.0, 1.26, 1.5)  # A major chord.
_STAR_SECONDS = 0.22
_SHORT_PX, _HUD_PX = 440, 56  # In so short a window, a centred card would cover the top bar.


@dataclass(frozen=True, slots=True)
class Score:
    text: str
    cost: int
    par: int

    def __str__(self) -> str:
        return TranslationServer.translate(self.text).format(cost=self.cost, par=self.par)


@dataclass(frozen=True, slots=True)
class Victory:
    title: str
    stars: int
    score: Score
    coins: int
    code: Code | None
    is_todays: bool
    returns_to: Choice | None  # The level that follows, if this puzzle was a detour.


@exposed
class VictoryPanel(Control):
    """The celebration. It is not modal, so the winning move can still be undone."""

    replay_chosen = signal()
    next_chosen = signal()

    _device = autoload(Device)
    _settings = autoload(Settings)
    _sound = autoload(Sound)
    _below_hud = onready(Control, "%BelowHud")
    _card = onready(Control, "%Card")
    _title = onready(Label, "%Title")
    _stars = onready(Stars, "%Stars")
    _score = onready(Label, "%Score")
    _reward = onready(Control, "%Reward")
    _coins = onready(Label, "%Coins")
    _tomorrow = onready(Control, "%Tomorrow")
    _share = onready(ShareButton, "%Share")
    _next = onready(Button, "%Next")
    _confetti = onready(CPUParticles2D, "%Confetti")

    def __init__(self) -> None:
        self._show: Tween | None = None
        self._victory: Victory | None = None

    def present(self, victory: Victory, delay: float, sound: str) -> None:
        self.dismiss()
        self._title.text = victory.title
        self._victory = victory
        self._write(victory)
        self._tomorrow.visible = victory.is_todays
        self._reward.visible = victory.coins > 0
        self._coins.text = f"+{victory.coins}"
        self._share.show_code(victory.code)
        self._stars.show_count(0)
        self._show = self.create_tween()
        self._show.tween_callback(partial(self._appear, sound)).set_delay(delay)
        for count in range(1, victory.stars + 1):
            self._show.tween_callback(partial(self._award, count)).set_delay(_STAR_SECONDS)

    def dismiss(self) -> None:
        if self._show is not None:
            self._show.kill()
        self.hide()

    def _notification(self, what: int) -> None:
        if what == Control.NOTIFICATION_TRANSLATION_CHANGED and self._victory:
            self._write(self._victory)
        elif what == Control.NOTIFICATION_RESIZED:
            is_short = self.size.y < _SHORT_PX
            self._below_hud.add_theme_constant_override("margin_top", _HUD_PX if is_short else 0)

    def _write(self, victory: Victory) -> None:
        self._score.text, level = str(victory.score), victory.returns_to
        self._next.text = f"{puzzle_title(level)} ➜" if level else self.tr("Next level")

    def _appear(self, sound: str) -> None:
        still = self._settings.values.reduced_motion
        self.show()
        pop_in(self._card, still, size=0.7, seconds=0.4)
        self._device.focus(self._next)
        self._sound.play(sound)
        if not still:
            self._confetti.restart()

    def _award(self, count: int) -> None:
        star = self._stars.show_count(count)[-1]
        pop_in(star, self._settings.values.reduced_motion, size=1.9)
        self._sound.play("ui/star", pitch=_STAR_PITCHES[count - 1])

    def _on_replay_pressed(self) -> None:
        self.replay_chosen.emit()

    def _on_next_pressed(self) -> None:
        self.next_chosen.emit()
