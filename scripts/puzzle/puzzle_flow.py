from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Any

from godot import Control, InputEvent, Node, export, exposed, onready, signal

from scripts.app.app import App
from scripts.app.catalogue import find_game
from scripts.puzzle.level_generator import LevelGenerator
from scripts.puzzle.puzzle_title import puzzle_title
from scripts.puzzle.puzzle_view import AnyPuzzle, PuzzleView
from scripts.puzzle.rewind_offer import RewindOffer
from scripts.puzzle.victory_panel import Score, Victory, VictoryPanel
from scripts.rules.puzzle.choice import Choice, Mode
from scripts.rules.puzzle.code import Code
from scripts.rules.puzzle.puzzle import Puzzle
from scripts.rules.puzzle.record import Record
from scripts.rules.puzzle.rules import Hint, NoHint, PuzzleRules
from scripts.services.autoload import autoload
from scripts.services.profile import Profile
from scripts.services.scheduler import Job, Scheduler
from scripts.services.sound import Sound
from scripts.ui.overlays import Overlays


@exposed
class PuzzleFlow(Node):
    """Runs a puzzle game from level to level: saves, undo, hints, stars and the victory panel."""

    game = export(str, default="unbolt")
    victory_title = export(str, default="Well done!")
    score_text = export(str, default="Moves: {cost} • Par: {par}")
    victory_sound = export(str, default="ui/win")
    victory_delay = export(float, default=0.8, range=(0, 5, 0.05))
    undoable_restart = export(bool, default=True)

    changed = signal()

    _app = autoload(App)
    _overlays = autoload(Overlays)
    _profile = autoload(Profile)
    _scheduler = autoload(Scheduler)
    _sound = autoload(Sound)
    _victory = onready(VictoryPanel, "%VictoryPanel")
    _offer = onready(RewindOffer, "%RewindOffer")
    _waiting = onready(Control, "%Waiting")

    def __init__(self) -> None:
        self.puzzle: AnyPuzzle | None = None
        self.choice = Choice(Mode.CAMPAIGN, 1)
        self._search: Job | None = None
        self._rewind_to = 0

    def begin(
        self,
        rules: PuzzleRules[Any, Any, Any, Any, Any],
        view: PuzzleView,
        load_level: Callable[[int], Any],
    ) -> None:
        """Open the puzzle that was asked for, or else the one that was left."""
        self._rules, self._view, self._load_level = rules, view, load_level
        self._game = find_game(self.game)
        self._maker = LevelGenerator(rules, self._scheduler, self)
        if self._app.requested_level is not None:
            self.open(Choice(Mode.CAMPAIGN, self._app.requested_level))
        else:
            self.open(self._app.requested_puzzle or self._record.to_continue(self._game.levels))

    @property
    def title(self) -> str:
        return puzzle_title(self.choice)

    @property
    def can_undo(self) -> bool:
        return self.puzzle is not None and self.puzzle.can_undo

    @property
    def can_redo(self) -> bool:
        return self.puzzle is not None and self.puzzle.can_redo

    @property
    def thinking(self) -> bool:
        return self._search is not None and self._search.running

    @property
    def offers_rewind(self) -> bool:
        return self._offer.visible

    @property
    def code(self) -> Code | None:
        return self._code_of(self.choice)

    def open(self, choice: Choice) -> None:
        self._victory.dismiss()
        code = self._code_of(choice)
        if (resumed := self._resume(choice)) is not None:
            self._enter(choice, resumed)
        elif code is None:
            self._open_campaign_level(choice)
        elif 1 <= code.version <= self._rules.generator_version:
            self._waiting.show()
            self._maker.fetch(code, lambda level: self._enter(choice, Puzzle(self._rules, level)))
        else:
            self._overlays.notice("That code needs a newer version of Whiskerworks.")
            self.open(self._record.after(choice, self._game.levels))

    def undo(self) -> None:
        if (puzzle := self._at_rest()) and puzzle.can_undo:
            puzzle.undo()
            self._on_jumped("undo")

    def redo(self) -> None:
        if (puzzle := self._at_rest()) and puzzle.can_redo:
            puzzle.redo()
            self._on_jumped("redo")

    def restart(self) -> None:
        if puzzle := self._at_rest():
            puzzle.restart(self.undoable_restart)
            self._on_jumped("restart")

    def rewind(self) -> None:
        if (puzzle := self._at_rest()) and self._offer.visible:
            puzzle.rewind(self._rewind_to)
            self._on_jumped("rewind")

    def hint(self) -> None:
        """Ask for a hint. Asking again when there is none accepts the offer to rewind."""
        puzzle = self._at_rest()
        if self._offer.visible:
            self.rewind()
        elif puzzle and not puzzle.won and not self.thinking:
            self._search = self._scheduler.run(puzzle.hint(), self._on_answer, self, urgent=True)
            self.changed.emit()

    def play_next(self) -> None:
        self.open(self._record.after(self.choice, self._game.levels))

    def prepare_to_leave(self) -> None:
        self._at_rest()

    def _unhandled_input(self, event: InputEvent) -> None:
        for command in (self.undo, self.redo, self.restart, self.hint):
            action = command.__name__
            if event.is_action_pressed(action, action in ("undo", "redo")):
                self.get_viewport().set_input_as_handled()
                command()
                return

    def _notification(self, what: int) -> None:
        if self.puzzle is None:
            return
        if what == Node.NOTIFICATION_TRANSLATION_CHANGED:
            self.changed.emit()
        elif what in (Node.NOTIFICATION_APPLICATION_PAUSED, Node.NOTIFICATION_WM_CLOSE_REQUEST):
            self._at_rest()
            self._profile.flush()

    @property
    def _record(self) -> Record:
        return Record(self._profile.progress, self._game.section)

    def _note(self, change: Callable[[Record], Any]) -> None:
        section = self._game.section
        self._profile.update(lambda progress: change(Record(progress, section)))

    def _code_of(self, choice: Choice) -> Code | None:
        return choice.code(self._game.code_number or 0, self._rules.generator_version)

    def _resume(self, choice: Choice) -> AnyPuzzle | None:
        if (saved := self._record.saved(choice)) is None:
            return None
        try:
            return Puzzle.from_json(self._rules, saved)
        except ValueError as error:
            print(f"{self.game}, {choice}: {error}")
            self._overlays.notice("The saved puzzle could not be read, so it starts afresh.")
            return None

    def _open_campaign_level(self, choice: Choice) -> None:
        try:
            level = self._load_level(choice.number)
        except ValueError as error:
            print(error)
            self._overlays.notice(f"{self.tr('This level cannot be opened.')}\n{error}")
        else:
            self._enter(choice, Puzzle(self._rules, level))

    def _enter(self, choice: Choice, puzzle: AnyPuzzle) -> None:
        if self.puzzle is not None:
            self.puzzle.on_move = None
            self.drop_hint()
        self.choice, self.puzzle = choice, puzzle
        puzzle.on_move = self._on_state_changed
        self._waiting.hide()
        self._note(lambda record: record.opened(choice))
        self._view.show_puzzle(puzzle)
        self.changed.emit()
        if upcoming := self._code_of(self._record.after(choice, self._game.levels)):
            self._maker.prepare(upcoming)

    def _at_rest(self) -> AnyPuzzle | None:
        if self.puzzle is None or self._waiting.visible:
            return None
        self._view.finish_motion()
        return self.puzzle

    def _on_jumped(self, cause: str) -> None:
        self._sound.play("ui/undo")
        self._view.show_state(cause)
        self._on_state_changed()

    def _on_state_changed(self) -> None:
        assert self.puzzle is not None
        self.drop_hint()
        if self.puzzle.won:
            self._win(self.puzzle)
        else:
            self._victory.dismiss()
            self._note(partial(Record.played, choice=self.choice, puzzle=self.puzzle.to_json()))
        self.changed.emit()

    def _win(self, puzzle: AnyPuzzle) -> None:
        before = self._profile.wallet.coins
        self._note(partial(Record.won, choice=self.choice, stars=puzzle.stars))
        coins = self._profile.wallet.coins - before
        is_todays = self.choice == Choice.daily(date.today())
        score = Score(self.score_text, puzzle.cost, puzzle.par)
        is_detour = self.choice.mode in (Mode.DAILY, Mode.CODE)
        level = self._record.after(self.choice, self._game.levels) if is_detour else None
        victory = Victory(
            self.victory_title, puzzle.stars, score, coins, self.code, is_todays, level
        )
        self._victory.present(victory, self.victory_delay, self.victory_sound)

    def drop_hint(self) -> None:
        if self._search is not None:
            self._search.cancel()
            self._search = None
            self._view.show_hint(None)
        self._offer.hide()

    def _on_answer(self, answer: Hint[Any] | NoHint) -> None:
        if isinstance(answer, Hint):
            self._sound.play("ui/hint")
            self._view.show_hint(answer.move)
        else:
            self._sound.play("ui/refuse")
            self._rewind_to = answer.rewind_to or 0
            self._offer.present(answer.lost)
        self.changed.emit()
