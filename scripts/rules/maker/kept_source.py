"""A level of My levels, as the level flow plays it. Its entry keeps the attempt and the result."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, Protocol

from scripts.rules.jobs import Sliced
from scripts.rules.json_file import Json
from scripts.rules.maker.library import Entry, Library
from scripts.rules.maker.receiving import judge
from scripts.rules.maker.rules import AnyMaker
from scripts.rules.maker.verdict import Solvable, Unsure
from scripts.rules.puzzle.guest import GuestSource
from scripts.rules.puzzle.sources import LevelLibrary
from scripts.rules.puzzle.versions import VersionedRules
from scripts.rules.text import translatable as _


class LibraryStore(Protocol):
    """Whatever holds the library. In the game, that is the MyLevels autoload."""

    @property
    def library(self) -> Library: ...

    def update(self, change: Callable[[Library], Library], /) -> None: ...


class EntryProver:
    """Proves one entry, and writes to the library what is learnt of it."""

    def __init__(
        self,
        entry: Entry,
        maker: AnyMaker,
        store: LibraryStore,
        run: Callable[[Sliced[None]], object],
    ) -> None:
        """The entry need not be in the library yet. `run` does a job in the background."""
        self.entry = entry
        self.maker = maker
        self.store = store
        self.run = run
        self._verdict: Solvable | Unsure | None = None

    def prove(self) -> Sliced[Solvable | Unsure]:
        """Raises RejectedError, and then the library stays as it was."""
        if self._verdict is None:
            self._verdict = yield from judge(self.maker, self.entry)
            self._keep(self._verdict)
        return self._verdict

    def adopt_win(self, moves: tuple[Any, ...]) -> Sliced[None]:
        entry = self.entry
        proof = yield from self.maker.replay(self.maker.decode_draft(entry.level), moves)
        if proof is not None:
            file = proof.level
            par = proof.par
            self.store.update(lambda library: library.proved(entry.id, entry.level, file, par))

    def _keep(self, verdict: Solvable | Unsure) -> None:
        if isinstance(verdict, Solvable):
            self.entry = replace(self.entry, proof=verdict.level, par=verdict.par)
        else:
            self.entry = replace(self.entry, proof=None, par=0)
        entry = self.entry
        self.store.update(lambda library: library.judged(entry))


class KeptSource(GuestSource):
    def __init__(self, prover: EntryProver, library: LevelLibrary[Any]) -> None:
        heading = _("Shared level") if prover.entry.received else _("My level")
        super().__init__(library, heading, prover.entry.name)
        self.prover = prover

    def load(self) -> Sliced[Any]:
        maker = self.prover.maker
        verdict = yield from self.prover.prove()
        self.is_proved = isinstance(verdict, Solvable)
        if isinstance(verdict, Solvable):
            rules = self.library.rules
            level = rules.decode_level(verdict.level)
            # Saying which rules the proof is under spares the game a second replay.
            return (
                rules.with_version(level, verdict.rules_version or rules.version)
                if isinstance(rules, VersionedRules)
                else level
            )
        return maker.level_of(maker.decode_draft(self.prover.entry.level))

    def saved_attempt(self) -> Json:
        kept = self.prover.store.library.find(self.prover.entry.id)
        return kept.attempt if kept is not None else None

    def save_attempt(self, attempt: Mapping[str, Json]) -> None:
        """A saved puzzle holds its level's file, which cannot be read without a solution."""
        entry = self.prover.entry
        saved = attempt if self.is_proved and attempt.get("steps") else None
        self.prover.store.update(lambda library: library.played(entry.id, entry.level, saved))

    def note_win(self, moves: tuple[Any, ...], cost: int) -> None:
        """A friend's par stands, to be beaten. One's own falls to one's best."""
        entry = self.prover.entry
        self.prover.store.update(lambda library: library.won(entry.id, entry.level, cost))
        if not self.is_proved or (not entry.received and cost < entry.par):
            self.prover.run(self.prover.adopt_win(moves))
