from functools import partial

from godot import (
    Button,
    Control,
    CPUParticles2D,
    InputEvent,
    Label,
    Tween,
    exposed,
    onready,
    signal,
)

from scripts.app.app import App
from scripts.app.catalogue import Game
from scripts.puzzle.previews import chapter_picture_path, picture
from scripts.puzzle.share_button import ShareButton
from scripts.rules.jobs import Sliced
from scripts.rules.puzzle.code import Code
from scripts.rules.puzzle.victory import Victory
from scripts.services.autoload import autoload
from scripts.services.device import Device
from scripts.services.input_map import is_menu_control
from scripts.services.scheduler import Scheduler
from scripts.services.settings import Settings
from scripts.services.sound import Sound
from scripts.ui.motion import pop_in
from scripts.ui.stars import Stars

_STAR_PITCHES = (1.0, 1.26, 1.5)  # These make a major chord.
_STAR_SECONDS = 0.22
# In a window this short, a centred card would cover the top bar, so it moves down.
_SHORT_PX = 440
_TWO_NEWS_PX = 640
_HUD_PX = 56
# In an upright window the card keeps to this much of the lower end, and what was won shows above.
_UPRIGHT_ROOM_PX = 480


@exposed
class VictoryPanel(Control):
    """The celebration. It is not modal, so the winning move can still be undone."""

    replay_chosen = signal()
    next_chosen = signal()
    chapter_chosen = signal()

    _app = autoload(App)
    _device = autoload(Device)
    _scheduler = autoload(Scheduler)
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
    _unaided = onready(Control, "%Unaided")
    _new_chapter = onready(Button, "%NewChapter")
    _chapter_done = onready(Button, "%ChapterDone")
    _aim = onready(Label, "%Aim")
    _confetti = onready(CPUParticles2D, "%Confetti")

    def __init__(self) -> None:
        self._tween: Tween | None = None

    def show_texts(self, title: str, score: str, next_text: str) -> None:
        self._title.text = title
        self._score.text = score
        self._next.text = next_text

    def show_extras(self, coins: int, code: Code | None, is_todays: bool) -> None:
        self._reward.visible = coins > 0
        self._coins.text = f"+{coins}"
        self._share.show_code(code)
        self._tomorrow.visible = is_todays

    def show_news(self, game: Game, victory: Victory) -> None:
        self._unaided.visible = victory.unaided
        self._new_chapter.visible = victory.opened_chapter is not None
        if (chapter := victory.opened_chapter) is not None:
            news = self.tr("A new chapter is open!")
            self._new_chapter.text = f"{news}\n{self.tr(chapter.title)}"
            self._show_icon(self._new_chapter, chapter_picture_path(game, chapter))
        # A short window has room for one piece of news, and the home will tell of this one itself.
        finished = None if chapter and self.size.y < _TWO_NEWS_PX else victory.finished_chapter
        self._chapter_done.visible = finished is not None
        if finished is not None:
            self._chapter_done.text = self.tr("Chapter complete!\nSee it at home")
            self._show_icon(self._chapter_done, chapter_picture_path(game, finished))

    def _show_icon(self, button: Button, path: str) -> None:
        """A picture is slow to unpack, and the frame of the win has enough to do."""

        def unpack() -> Sliced[None]:
            yield
            button.set_button_icon(picture(path))

        self._scheduler.run(unpack(), owner=self)

    def show_aim(self, stars: int, par: str) -> None:
        """Says what the missing stars would take."""
        self._aim.visible = stars < 3 and par.isdigit()
        self._aim.text = self.tr("For three stars: {par} or fewer").format(par=par)

    def celebrate(self, stars: int, delay: float, sound: str) -> None:
        """Appear after the delay, and award the stars one by one."""
        self.dismiss()
        self._stars.show_count(0)
        self._tween = self.create_tween()
        self._tween.tween_callback(partial(self._appear, sound)).set_delay(delay)
        for count in range(1, stars + 1):
            self._tween.tween_callback(partial(self._award, count)).set_delay(_STAR_SECONDS)

    def dismiss(self) -> None:
        if self._tween is not None:
            self._tween.kill()
        self.hide()

    def _unhandled_input(self, event: InputEvent) -> None:
        # The controls that work its buttons may also be bound to Undo, which would dismiss it.
        if self.visible and is_menu_control(event):
            self.get_viewport().set_input_as_handled()

    def _notification(self, what: int) -> None:
        if what == Control.NOTIFICATION_RESIZED:
            self._below_hud.add_theme_constant_override("margin_top", self._room_above)

    @property
    def _room_above(self) -> int:
        if self.size.y > self.size.x:
            return max(0, round(self.size.y) - _UPRIGHT_ROOM_PX)
        return _HUD_PX if self.size.y < _SHORT_PX else 0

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

    def _on_home_pressed(self) -> None:
        self._app.go_home()

    def _on_replay_pressed(self) -> None:
        self.replay_chosen.emit()

    def _on_new_chapter_pressed(self) -> None:
        self.chapter_chosen.emit()

    def _on_next_pressed(self) -> None:
        self.next_chosen.emit()
