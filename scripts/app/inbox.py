from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from godot import Error, FileAccess, Node, exposed

from scripts.app.catalogue import Game, find_game
from scripts.app.makers import all_makers, maker_of
from scripts.rules.jobs import Sliced
from scripts.rules.maker.kept_source import EntryProver, KeptSource
from scripts.rules.maker.library import Entry
from scripts.rules.maker.receiving import (
    MAX_FILE_BYTES,
    RejectedError,
    read_file,
    read_message,
)
from scripts.rules.phrase import Phrase
from scripts.rules.puzzle.sources import MakeSource
from scripts.rules.text import translatable as _
from scripts.services.autoload import autoload
from scripts.services.my_levels import MyLevels, new_id
from scripts.services.scheduler import LOADING, Job, Scheduler
from scripts.services.sound import Sound
from scripts.ui.overlays import Overlays

Tell = Callable[[str], None]


@exposed
class Inbox(Node):
    """Takes a level from a code, a file or My levels, proves it, and has it played.

    `tell` shows a translated line. The work is dropped if `asker` is freed before it is done.
    """

    _my_levels = autoload(MyLevels)
    _overlays = autoload(Overlays)
    _scheduler = autoload(Scheduler)
    _sound = autoload(Sound)

    def __init__(self) -> None:
        self.on_proved: Callable[[Game, MakeSource], None] = lambda *_: None
        self._job: Job | None = None

    def _ready(self) -> None:
        self.get_window().files_dropped.connect(self._on_files_dropped)

    def play_text(self, text: str, asker: Node, tell: Tell) -> None:
        self._play(lambda: self._admit(read_message(text, all_makers())), asker, tell)

    def play_file(self, path: str, asker: Node, tell: Tell) -> None:
        self._play(partial(self._read, path), asker, tell)

    def play_entry(self, entry: Entry, asker: Node, tell: Tell) -> None:
        self._play(lambda: entry, asker, tell)

    def source_of_file(self, path: Path) -> tuple[Game, MakeSource]:
        """The level flow proves this one, as it loads it. Raises RejectedError."""
        entry = self._read(str(path))
        return find_game(entry.game), partial(KeptSource, self.prover_of(entry))

    def prover_of(self, entry: Entry) -> EntryProver:
        maker = maker_of(entry.game).maker
        return EntryProver(entry, maker, self._my_levels, self._scheduler.run)

    def _play(self, get_entry: Callable[[], Entry], asker: Node, tell: Tell) -> None:
        if self._job is not None:
            self._job.cancel()
        self._job = self._scheduler.run(self._prove_and_play(get_entry, tell), owner=asker)
        self._job.budget = LOADING

    def _prove_and_play(self, get_entry: Callable[[], Entry], tell: Tell) -> Sliced[None]:
        try:
            prover = self.prover_of(get_entry())
            if self._overlays.is_open:
                tell(self.tr("Checking the level…"))
            yield from prover.prove()
        except RejectedError as error:
            self._sound.play("ui/refuse")
            tell(error.why.render(self.tr))
            return
        self.on_proved(find_game(prover.entry.game), partial(KeptSource, prover))

    def _read(self, path: str) -> Entry:
        # The engine opens it, since Android's dialog gives an address that is no path.
        file = FileAccess.open(path, FileAccess.READ)
        if file is None:
            if FileAccess.get_open_error() == Error.ERR_FILE_NOT_FOUND:
                raise RejectedError(Phrase(_("There is no such file.")))
            raise RejectedError(Phrase(_("That file cannot be opened.")))
        # One byte past the limit is enough for the reader to refuse a huge file.
        content = bytes(file.get_buffer(min(file.get_length(), MAX_FILE_BYTES + 1)))
        return self._admit(read_file(content, all_makers()))

    def _admit(self, entry: Entry) -> Entry:
        """A level that is already here keeps its entry, with its result and its attempt."""
        library = self._my_levels.library
        if (twin := library.twin_of(entry)) is not None:
            return replace(twin, proof=twin.proof or entry.proof)
        if library.is_full:
            self._overlays.notice("My levels is full, so this level is not kept.")
        return replace(entry, id=new_id())

    def _on_files_dropped(self, paths: Sequence[str]) -> None:
        self._overlays.toast("Checking the level…")
        self.play_file(paths[0], self, self._overlays.notice)
