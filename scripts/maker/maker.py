from dataclasses import replace
from typing import Any

from godot import Node, PackedScene, exposed, load, onready

from scripts.app.app import App
from scripts.app.catalogue import GAMES
from scripts.maker.adviser import Adviser
from scripts.maker.doors import Doors
from scripts.maker.hud import MakerHud
from scripts.maker.prover import Prover
from scripts.puzzle.workbench import Workbench
from scripts.rules.maker.opening import Opening
from scripts.rules.maker.rules import AnyMaker
from scripts.rules.maker.tools import Brush
from scripts.rules.maker.verdict import Impossible, Remark, Solvable, Suggestion, Unfinished
from scripts.services.autoload import autoload
from scripts.services.my_levels import MyLevels
from scripts.services.settings import Settings
from scripts.services.sound import Sound


@exposed
class Maker(Node):
    """The level maker. It is the desk at which a game's workbench makes its edits."""

    _app = autoload(App)
    _levels = autoload(MyLevels)
    _settings = autoload(Settings)
    _sound = autoload(Sound)
    _hud = onready(MakerHud, "Hud")
    _prover = onready(Prover, "Prover")
    _doors = onready(Doors, "Doors")

    def __init__(self) -> None:
        self._adviser = Adviser()
        self._is_showing = False
        self._bench: Workbench | None = None

    def _ready(self) -> None:
        game = self._app.game or next(each for each in GAMES if each.workbench)
        opening = self._app.opening or Opening()
        self.session = self._doors.enter(game, opening)
        self._hud.palette.offer(self.session.rules.tools, self._take_brush)
        bench = load(game.workbench, PackedScene).instantiate()
        self.get_node("Bench").add_child(bench)
        self._bench = bench
        bench.begin(self)
        bench.show_draft(self.draft, "opened")
        bench.show_brush(self.brush)
        self._on_room_changed()
        self._levels.changed.connect(self._refresh)
        self._prover.judge(self.session, opening.moves)
        self._refresh()

    @property
    def bench(self) -> Workbench:
        assert self._bench is not None
        return self._bench

    @property
    def rules(self) -> AnyMaker:
        return self.session.rules

    @property
    def draft(self) -> Any:
        return self.session.draft

    @property
    def brush(self) -> Brush:
        return self.session.brush

    def edit(self, *edits: Any) -> bool:
        self._stop_solution()
        before = self.draft
        if (remark := self.session.edit(edits)) is not None:
            self._refuse(remark.text.render(self.tr))
            self.bench.mark(remark.pieces, "refused")
        elif self.draft is not before:
            self._show_change("edit")
        return remark is None

    def objection(self, *edits: Any) -> Remark | None:
        return self.session.objection(edits)

    def say(self, text: str) -> None:
        self._adviser.say(text)
        self._refresh()

    def _notification(self, what: int) -> None:
        if what == Node.NOTIFICATION_TRANSLATION_CHANGED and self._bench is not None:
            self.say("")

    def _show_change(self, cause: str) -> None:
        self._adviser.note_edit()
        self._prover.judge(self.session)
        self._doors.save()
        self.bench.show_draft(self.draft, cause)
        self._show_verdict()

    def _show_verdict(self) -> None:
        verdict = self.session.verdict
        if not self._is_showing:
            faulty = verdict.why.pieces if isinstance(verdict, Impossible | Unfinished) else ()
            self.bench.mark(faulty, "fault")
        self._refresh()

    def _refresh(self) -> None:
        still = self._settings.values.reduced_motion
        self._hud.badge.show_level(self._doors.saver.name, self.session, still)
        self._hud.show_session(self.session, self._prover.is_suggesting, self._is_showing)
        line = self._adviser.line(self.session, self.tr)
        self._hud.advise(line, self._adviser.is_refusal, still)

    def _refuse(self, text: str) -> None:
        self._sound.play("ui/refuse")
        self._adviser.say(text, is_refusal=True)
        self._refresh()

    def _take_brush(self, brush: Brush) -> None:
        self._stop_solution()
        self.session.brush = brush
        self._adviser.note_tool()
        self._hud.release_focus()
        self.bench.show_brush(brush)
        self._refresh()

    def _stop_solution(self) -> None:
        if self._is_showing:
            self.bench.stop_solution()
            self._on_solution_shown()

    def _on_room_changed(self) -> None:
        if self._bench is not None:
            self._bench.frame(self._hud.room)

    def _on_prover_learned(self) -> None:
        self._doors.saver.save_proof(self.session)
        self._show_verdict()

    def _on_tool_stepped(self, step: int) -> None:
        self.session.step_tool(step)
        self._sound.play("ui/tap")
        self._take_brush(self.brush)

    def _on_mirror_pressed(self) -> None:
        self._take_brush(replace(self.brush, mirror=not self.brush.mirror))
        if self.brush.mirror:
            self.say(self.tr("Each change is now made on both sides."))

    def _on_undo_pressed(self) -> None:
        self._stop_solution()
        if self.session.undo():
            self._sound.play("ui/undo")
            self._show_change("undo")

    def _on_redo_pressed(self) -> None:
        self._stop_solution()
        if self.session.redo():
            self._sound.play("ui/undo", pitch=1.2)
            self._show_change("redo")

    def _on_suggest_pressed(self) -> None:
        self._stop_solution()
        if not self._prover.is_suggesting:
            self._prover.suggest(self.session, self._on_suggested)
        self.say(self.tr("Looking for a good change…"))

    def _on_suggested(self, suggestion: Suggestion | None) -> None:
        if suggestion is None:
            self._refuse(self.tr("No small change that helps was found."))
        elif self.edit(*suggestion.edits):
            self.session.learn(self.draft, suggestion.proof)
            self._sound.play("ui/hint")
            self.bench.mark(suggestion.what.pieces, "changed")
            self.say(f"{suggestion.what.text.render(self.tr)} {self.tr('Undo takes it back.')}")

    def _on_solution_pressed(self) -> None:
        proof = self.session.verdict
        if self._is_showing:
            self._stop_solution()
        elif isinstance(proof, Solvable):
            self._prover.judge(self.session)  # No suggestion may change the draft meanwhile.
            self._is_showing = True
            self.say(self.tr("This is the best solution known."))
            self.bench.show_solution(proof, self._on_solution_shown)
        else:
            self._refuse(self.tr("No solution is known. Suggest may find a change that helps."))

    def _on_solution_shown(self) -> None:
        self._is_showing = False
        self._adviser.say("")
        self._show_verdict()

    def _on_play_pressed(self) -> None:
        verdict = self.session.verdict
        if isinstance(verdict, Unfinished):
            self._refuse(verdict.why.text.render(self.tr))
            self.bench.mark(verdict.why.pieces, "refused")
        elif not self._doors.play():
            self._refuse(self.tr("Not finished"))

    def _on_share_pressed(self) -> None:
        if isinstance(self.session.verdict, Solvable):
            self._doors.share()
        else:
            self._refuse(self.tr("A level can be shared once it is proved solvable."))
