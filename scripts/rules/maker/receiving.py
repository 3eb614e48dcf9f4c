"""Reads a level from a message or a file, and proves it. Nothing in either is trusted."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from scripts.rules import json_file
from scripts.rules.fields import Field, NewerLevelError
from scripts.rules.jobs import Sliced
from scripts.rules.json_file import Json
from scripts.rules.maker.level_code import MAX_MESSAGE, Flaw, find_level_code
from scripts.rules.maker.library import Entry
from scripts.rules.maker.names import clean_name
from scripts.rules.maker.rules import AnyMaker
from scripts.rules.maker.verdict import Impossible, Solvable, Unfinished, Unsure
from scripts.rules.outcome import Refusal
from scripts.rules.phrase import Phrase
from scripts.rules.text import translatable as _

MAX_FILE_BYTES: Final = 256 * 1024
MAX_NESTING: Final = 8
PNG_SIGNATURE: Final = b"\x89PNG\r\n\x1a\n"

_PICTURE_HEAD: Final = 4096  # A shared picture has its code within so many bytes.
_LONGEST_CAUSE: Final = 200
_NEWER: Final = _("This level is from a newer version of Whiskerworks. Please update to play it.")
_EXPLANATIONS: Final = {
    Flaw.NO_CODE: _("There is no level code in that text. A level code begins with WHSK."),
    Flaw.TOO_LONG: _("That text is too long. Copy only the code."),
    Flaw.CUT_OFF: _("The code is cut off. Copy all of it, to its last letter."),
    Flaw.ALTERED: _("The code has been altered: a letter is wrong or missing. Copy it again."),
    Flaw.NEWER: _NEWER,
    Flaw.SEVERAL: _("That text holds two different codes. Keep only one."),
}


class RejectedError(ValueError):
    """A level cannot be taken. The phrase tells the player why."""

    def __init__(self, why: Phrase) -> None:
        super().__init__(why.render(str).replace("\n", " "))
        self.why = why


@dataclass(frozen=True, slots=True)
class GameMaker:
    """A game that has a level maker."""

    name: str
    code_number: int
    maker: AnyMaker


def read_message(text: str, games: Sequence[GameMaker]) -> Entry:
    """The level whose code, or whose file's text, was pasted. The entry has no id yet."""
    code = find_level_code(text)
    if isinstance(code, Refusal):
        if code.reason is Flaw.NO_CODE and text[:MAX_MESSAGE].lstrip().startswith("{"):
            return read_file(text.encode(errors="replace"), games)
        raise RejectedError(Phrase(_EXPLANATIONS[code.reason]))
    for game in games:
        if game.code_number == code.game:
            try:
                return _entry_of(game, game.maker.unpack(code.packed), code.name)
            except ValueError as error:
                raise _unreadable(error) from None
    raise RejectedError(Phrase(_NEWER))


def read_file(content: bytes, games: Sequence[GameMaker]) -> Entry:
    """The level in a level file, or in a picture that the game has saved."""
    if content.startswith(PNG_SIGNATURE):
        return _read_picture(content, games)
    try:
        data = json_file.parse(content, MAX_FILE_BYTES, MAX_NESTING, unique_keys=True)
        for game in games:
            if game.maker.recognises(data):
                return _entry_of(game, data, Field(data).member("name", "").text())
    except ValueError as error:
        raise _unreadable(error) from None
    raise RejectedError(Phrase(_("That file holds no Whiskerworks level.")))


def judge(maker: AnyMaker, entry: Entry) -> Sliced[Solvable | Unsure]:
    """Replay the entry's proof, or look for one. It raises unless the level may be winnable."""
    try:
        draft = maker.decode_draft(entry.level)
    except ValueError as error:
        raise _unreadable(error) from None
    verdict = yield from maker.prove(draft, entry.proof)
    if isinstance(verdict, Impossible):
        raise RejectedError(
            Phrase(_("This level is impossible.\n{why}"), {"why": verdict.why.text})
        )
    if isinstance(verdict, Unfinished):
        raise RejectedError(
            Phrase(_("This level is unfinished.\n{why}"), {"why": verdict.why.text})
        )
    return verdict


def _entry_of(game: GameMaker, data: Json, name: str) -> Entry:
    """The name is kept out of the draft, so that a renamed level is known for the same one."""
    draft = game.maker.decode_draft(_without_name(data))
    level = game.maker.encode_draft(draft)
    return Entry("", game.name, level, clean_name(name), proof=_without_name(data), received=True)


def _without_name(data: Json) -> Json:
    return {**{key: value for key, value in data.items() if key.lower() != "name"}, "name": ""}


def _read_picture(content: bytes, games: Sequence[GameMaker]) -> Entry:
    head = content[:_PICTURE_HEAD].decode("ascii", errors="ignore")
    if "WHSK-" not in head:
        why = _("That picture carries no level. If it shows a QR code, scan it and paste the text.")
        raise RejectedError(Phrase(why))
    return read_message(head, games)


def _unreadable(error: ValueError) -> RejectedError:
    if isinstance(error, NewerLevelError):
        return RejectedError(Phrase(_NEWER))
    cause = str(error)[:_LONGEST_CAUSE]
    return RejectedError(Phrase(_("This level cannot be read.\n{cause}"), {"cause": cause}))
