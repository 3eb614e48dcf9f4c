from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from godot import Node, export, exposed, onready, signal

from scripts.app.app import App
from scripts.app.catalogue import find_game
from scripts.puzzle.level_loader import LevelLoader
from scripts.puzzle.puzzle_panels import PuzzlePanels
from scripts.puzzle.puzzle_view import AnyPuzzle, AnySession, PuzzleView
from scripts.rules.jobs import Sliced
from scripts.rules.maker.receiving import RejectedError
from scripts.rules.maker.sources import TrialSource
from scripts.rules.puzzle.chapters import Chapter
from scripts.rules.puzzle.code import Code
from scripts.rules.puzzle.guest import GuestSource
from scripts.rules.puzzle.puzzle import Puzzle
from scripts.rules.puzzle.puzzle_id import Mode, PuzzleId
from scripts.rules.puzzle.record import Record
from scripts.rules.puzzle.rules import Hint, NoHint, PuzzleRules
from scripts.rules.puzzle.session import Change, PuzzleSession
from scripts.rules.puzzle.slot import Slot
from scripts.rules.puzzle.sources import CampaignSource, LevelLibrary, LevelSource, NewerCodeError
from scripts.services.autoload import autoload
from scripts.services.clock import Clock
from scripts.services.profile import Profile
from scripts.services.scheduler import URGENT, Scheduler
from scripts.services.sound import Sound
from scripts.ui.fitting import shortened
from scripts.ui.overlays import Overlays

_AnyRules = PuzzleRules[Any, Any, Any, Any, Any]
_FRAMES_TO_PREPARE = 12  # A level that takes longer is awaited with the curtain open.


@exposed
class PuzzleFlow(Node):
    """Opens one session after another, and connects each to the game's view and to the panels."""

    game = export(str, default="unbolt")
    victory_title = export(str, default="Well done!")
    score_text = export(str, default="Moves: {cost} • Par: {par}")
    victory_sound = export(str, default="ui/win")
    victory_delay = export(float, default=0.8, range=(0, 5, 0.05))
    undoable_restart = export(bool, default=True)

    changed = signal()
    # It is "opened", "move", "undo", "redo", "restart", "rewind", "hint", "stuck" or "won".
    happened = signal(what=str)

    _app = autoload(App)
    _clock = autoload(Clock)
    _overlays = autoload(Overlays)
    _profile = autoload(Profile)
    _scheduler = autoload(Scheduler)
    _sound = autoload(Sound)
    _panels = onready(PuzzlePanels, "Front")

    def __init__(self) -> None:
        self.session: AnySession | None = None  # It is None until the first level has loaded.
        self.cause_of_loss = ""  # The view may set this text, for the offer to rewind.
        self.prepare_chapter: Callable[[Chapter], Sliced[None]] = _prepare_nothing

    def _ready(self) -> None:
        self._loader = LevelLoader(self._scheduler, self, self._prepare_view)
        self._clock.day_changed.connect(self._refresh)
        self._profile.changed.connect(self._on_profile_changed)

    def begin(self, rules: _AnyRules, view: PuzzleView, load_level: Callable[[int], Any]) -> None:
        """Open the puzzle that was asked for, or else the one that was left."""
        self._adopt(rules, view, load_level)
        self.open_source(self._requested_source())

    def begin_gradually(
        self, rules: _AnyRules, view: PuzzleView, load_level: Callable[[int], Any]
    ) -> Iterator[None]:
        """The same as `begin`, in steps for `App.set_up`."""
        self._adopt(rules, view, load_level)
        source = self._requested_source()
        if (chapter := self._library.chapter_of(source, self._record)) is not None:
            work = self.prepare_chapter(chapter)
            yield from self._scheduler.run(work, owner=self, urgent=True).wait()
        slot = Slot(self._profile, self._game.section, source)
        if (resumed := self._resume(slot)) is None:
            job = self._loader.prepare(source)
        else:
            job = self._scheduler.run(self._prepare_view(resumed.level), owner=self)
        job.budget = URGENT
        for _ in range(_FRAMES_TO_PREPARE):
            if job.running:
                yield
        self._open_slot(slot, resumed)
        self._on_profile_changed()  # Another copy may have played it meanwhile.

    @property
    def puzzle(self) -> AnyPuzzle | None:
        return self.session.puzzle if self.session else None

    @property
    def choice(self) -> PuzzleId | None:
        """The id of the puzzle in play."""
        return self.session.source.puzzle_id if self.session else None

    @property
    def code(self) -> Code | None:
        return self.session.source.code if self.session else None

    @property
    def chapter(self) -> Chapter | None:
        """The chapter in play. A generated level borrows one, for its setting."""
        return self._library.chapter_of(self.session.source, self._record) if self.session else None

    @property
    def following_chapter(self) -> Chapter | None:
        session = self.session
        return self._library.chapter_of(session.following, self._record) if session else None

    @property
    def title(self) -> str:
        return self.session.source.title(self._clock.today).render(self.tr) if self.session else ""

    @property
    def level_name(self) -> str:
        if self.session is None:
            return ""
        if isinstance(source := self.session.source, GuestSource):
            return shortened(source.name, width=104, font_size=14)
        return self.tr(self.session.puzzle.level.name, "level name")

    @property
    def can_undo(self) -> bool:
        return self.puzzle is not None and self.puzzle.can_undo

    @property
    def can_redo(self) -> bool:
        return self.puzzle is not None and self.puzzle.can_redo

    @property
    def thinking(self) -> bool:
        return self.session is not None and self.session.is_searching

    @property
    def offers_rewind(self) -> bool:
        return self.session is not None and isinstance(self.session.advice, NoHint)

    def open(self, choice: PuzzleId) -> None:
        self.open_source(self._library.source(choice, self._record))

    def open_source(self, source: LevelSource[Any]) -> None:
        """Resume that puzzle's saved attempt, or else load its level."""
        self._loader.stop_waiting()
        if self.session is not None:
            self.session.settle()
        slot = Slot(self._profile, self._game.section, source)
        self._open_slot(slot, self._resume(slot))

    def play_next(self) -> None:
        self._command(self._go_on)

    def play_new_chapter(self) -> None:
        """Go to the chapter that the win has just opened."""
        victory = self.session.victory if self.session else None
        if victory is not None and victory.opened_chapter is not None:
            self._app.play(self._game, PuzzleId(Mode.CAMPAIGN, victory.opened_chapter.first))

    def undo(self) -> None:
        self._command(PuzzleSession.undo)

    def redo(self) -> None:
        self._command(PuzzleSession.redo)

    def restart(self) -> None:
        self._command(lambda session: session.restart(self.undoable_restart))

    def bring_back(self) -> None:
        self._command(PuzzleSession.bring_back)

    def rewind(self) -> None:
        self._command(PuzzleSession.rewind)

    def hint(self) -> None:
        """Ask for a hint. Asking again when there is none accepts the offer to rewind."""
        self._command(PuzzleSession.rewind if self.offers_rewind else self._search_hint)

    def drop_hint(self) -> None:
        if self.session is not None:
            self.session.drop_advice()

    def prepare_to_leave(self) -> None:
        self._command(PuzzleSession.settle)

    def _notification(self, what: int) -> None:
        if what == Node.NOTIFICATION_TRANSLATION_CHANGED:
            self._refresh()
        elif what in (Node.NOTIFICATION_APPLICATION_PAUSED, Node.NOTIFICATION_WM_CLOSE_REQUEST):
            self.prepare_to_leave()
            self._profile.flush()

    @property
    def _record(self) -> Record:
        return Record(self._profile.progress, self._game.section)

    def _adopt(self, rules: _AnyRules, view: PuzzleView, load_level: Callable[[int], Any]) -> None:
        self._view = view
        self._game = game = find_game(self.game)
        self._library = LevelLibrary(
            rules, load_level, game.levels, game.code_number or 0, game.chapters, game.tariff
        )

    def _requested_source(self) -> LevelSource[Any]:
        app, library = self._app, self._library
        if app.requested_source is not None:
            return app.requested_source(library)
        if app.requested_level is not None:
            return library.source(PuzzleId(Mode.CAMPAIGN, app.requested_level), self._record)
        if app.requested_puzzle is not None:
            return library.source(app.requested_puzzle, self._record)
        return library.to_continue(self._record)

    def _open_slot(self, slot: Slot, resumed: AnyPuzzle | None) -> None:
        if resumed is not None:
            self._enter(slot, resumed)
        else:
            self._loader.fetch(slot.source, partial(self._on_loaded, slot))
        self._panels.waiting.visible = self._loader.is_awaited

    def _command(self, command: Callable[[AnySession], None]) -> None:
        if self.session is not None and not self._loader.is_awaited:
            self._view.finish_motion()
            command(self.session)

    def _go_on(self, session: AnySession) -> None:
        open_following = partial(self.open_source, session.following)
        if isinstance(session.source, TrialSource):
            self._leave_trial(session.source)
        elif session.victory and session.victory.ends_campaign and self._game.ending:
            self._panels.victory.dismiss()
            ending = self._overlays.open_file(self._game.ending)
            ending.closed.connect(open_following)
        else:
            open_following()

    def _leave_trial(self, source: TrialSource) -> None:
        if not self._app.travelling:
            self.prepare_to_leave()
            source.go_back()

    def _search_hint(self, session: AnySession) -> None:
        if (search := session.search_hint()) is not None:
            self._scheduler.run(search, owner=self, urgent=True)

    def _resume(self, slot: Slot) -> AnyPuzzle | None:
        try:
            return None if slot.saved is None else Puzzle.from_json(self._library.rules, slot.saved)
        except ValueError as error:
            print(f"{self.game}, {slot.source.puzzle_id}: {error}")
            self._overlays.notice("The saved puzzle could not be read, so it starts afresh.")
            return None

    def _on_loaded(self, slot: Slot, level: Any) -> None:
        self._panels.waiting.hide()
        if isinstance(level, NewerCodeError):
            self._overlays.notice("That code needs a newer version of Whiskerworks.")
            self.open_source(slot.source.following(self._record))
        elif isinstance(level, RejectedError):
            print(level)
            self._overlays.notice(level.why.render(self.tr))
            self.open_source(slot.source.following(self._record))
        elif isinstance(level, ValueError):
            print(level)
            self._overlays.notice(f"{self.tr('This level cannot be opened.')}\n{level}")
        else:
            self._enter(slot, Puzzle(self._library.rules, level))

    def _enter(self, slot: Slot, puzzle: AnyPuzzle) -> None:
        self._scheduler.spare_this_frame()
        if (previous := self.session) is not None:
            previous.drop_advice()
            previous.close()
            self.session = None  # Or it would take the new session's save for another copy's.
        self.session = session = PuzzleSession(self._library.rules, puzzle, slot)
        session.on_change = partial(self._on_session_changed, session)
        self._app.screen_back = self.play_next if isinstance(slot.source, TrialSource) else None
        self._view.show_puzzle(puzzle)
        self._panels.prepare(self._game, self.victory_title, self.score_text)
        self._show_position(session)
        self.happened.emit("opened")
        if (following := session.following).code is not None:
            self._loader.prepare(following)

    def _prepare_view(self, level: Any) -> Sliced[None]:
        if (prepare := getattr(self._view, "prepare_level", None)) is not None:
            yield from prepare(level)

    def _on_profile_changed(self) -> None:
        session = self.session
        if session and not self._loader.is_awaited and session.slot.was_played_elsewhere:
            self.open_source(session.source)

    def _on_session_changed(self, session: AnySession, change: Change) -> None:
        match change:
            case Change.MOVE:
                self._show_position(session)
                self.happened.emit("won" if session.victory else "move")
            case Change.SEARCH:
                self._refresh()
            case Change.ADVICE if session.advice is None:
                # The move or the undo that dropped it refreshes the view in a moment.
                self._view.show_hint(None)
                self._panels.show_session(session, self.cause_of_loss)
            case Change.ADVICE:
                advice = session.advice
                self._sound.play("ui/hint" if isinstance(advice, Hint) else "ui/refuse")
                self._view.show_hint(advice.move if isinstance(advice, Hint) else None)
                self._refresh()
                self.happened.emit("hint" if isinstance(advice, Hint) else "stuck")
            case _:
                self._sound.play("ui/undo")
                self._view.show_state(change.value)
                self._show_position(session)
                self.happened.emit("won" if session.victory else change.value)

    def _show_position(self, session: AnySession) -> None:
        self._refresh()  # This comes first, so that the view can set `victory_delay`.
        if session.victory is None:
            self._panels.victory.dismiss()
        else:
            self._scheduler.spare_this_frame()
            stars = session.victory.stars
            self._panels.victory.celebrate(stars, self.victory_delay, self.victory_sound)
            if session.victory.ends_campaign and self._game.ending:
                self._overlays.prepare(self._game.ending)
            if isinstance(following := session.following, CampaignSource):
                self._loader.prepare(following)

    def _refresh(self) -> None:
        if self.session is not None:
            self._panels.show_session(self.session, self.cause_of_loss)
            self.changed.emit()


def _prepare_nothing(_chapter: Chapter) -> Sliced[None]:
    yield from ()
