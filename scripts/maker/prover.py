from collections.abc import Callable
from typing import Any

from godot import Node, exposed, signal

from scripts.rules.jobs import Sliced
from scripts.rules.maker.session import MakerSession
from scripts.rules.maker.verdict import Solvable, Suggestion
from scripts.services.autoload import autoload
from scripts.services.scheduler import Job, Scheduler


@exposed
class Prover(Node):
    """Thinks about the draft between frames. A new request drops the one before."""

    learned = signal()

    _scheduler = autoload(Scheduler)

    def __init__(self) -> None:
        self.is_suggesting = False
        self._job: Job | None = None

    @property
    def is_busy(self) -> bool:
        return self._job is not None and self._job.running

    def judge(self, session: MakerSession, won_by: tuple[Any, ...] | None = None) -> None:
        """Find a verdict at once, and then a lower par at leisure."""
        self._run(self._judge(session, won_by), lambda _: self._improve(session), urgent=True)

    def suggest(self, session: MakerSession, on_done: Callable[[Suggestion | None], None]) -> None:
        def finish(suggestion: Suggestion | None) -> None:
            self.judge(session)
            on_done(suggestion)

        self._run(self._suggest(session), finish, urgent=True)
        self.is_suggesting = True

    def _run(self, work: Sliced[Any], on_done: Callable[[Any], None], urgent: bool) -> None:
        if self._job is not None:
            self._job.cancel()
        self.is_suggesting = False
        self._job = self._scheduler.run(work, on_done, owner=self, urgent=urgent)

    def _judge(self, session: MakerSession, won_by: tuple[Any, ...] | None) -> Sliced[None]:
        draft = session.draft
        if won_by is not None and (proof := (yield from session.rules.replay(draft, won_by))):
            session.learn(draft, proof)
        if session.verdict is None:
            session.learn(draft, (yield from session.rules.prove(draft, session.known)))

    def _suggest(self, session: MakerSession) -> Sliced[Suggestion | None]:
        yield from self._judge(session, None)
        assert session.verdict is not None
        self.learned.emit()
        return (yield from session.rules.suggest(session.draft, session.verdict))

    def _improve(self, session: MakerSession) -> None:
        draft = session.draft
        proof = session.verdict

        def finish(better: Solvable) -> None:
            session.learn(draft, better)
            self.learned.emit()

        if isinstance(proof, Solvable) and not proof.is_best:
            self._run(session.rules.improve(draft, proof), finish, urgent=False)
        self.learned.emit()
