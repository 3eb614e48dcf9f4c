"""Keeps the level in the making in My levels."""

from scripts.rules.maker.session import MakerSession
from scripts.rules.maker.verdict import Solvable
from scripts.services.my_levels import MyLevels


class DraftSaver:
    """A level gets its entry at its first edit, so that a mere look leaves nothing behind."""

    def __init__(self, levels: MyLevels, game: str, entry_id: str | None, name: str) -> None:
        self.entry_id = entry_id
        self._levels = levels
        self._game = game
        self._name = name

    @property
    def name(self) -> str:
        entry = self._levels.library.find(self.entry_id or "")
        if entry is not None:
            self._name = entry.name
        return self._name

    def save(self, session: MakerSession) -> str | None:
        """Returns the entry's id, or None if the library is full."""
        level = session.rules.encode_draft(session.draft)
        entry_id = self.entry_id or ""
        if self._levels.library.find(entry_id) is None:
            self.entry_id = self._levels.add(self._game, level, self._name)
        else:
            self._levels.update(lambda library: library.edited(entry_id, level))
        self.save_proof(session)
        return self.entry_id

    def save_proof(self, session: MakerSession) -> None:
        entry_id = self.entry_id
        proof = session.verdict
        if entry_id is not None and isinstance(proof, Solvable):
            level = session.rules.encode_draft(session.draft)
            self._levels.update(lambda each: each.proved(entry_id, level, proof.level, proof.par))
