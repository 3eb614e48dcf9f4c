"""Chooses the line of advice under the work."""

from collections.abc import Callable

from scripts.rules.maker.session import MakerSession
from scripts.rules.maker.verdict import Impossible, Unfinished, Unsure
from scripts.rules.text import translatable as _

_UNSURE = _("The search found no solution in time. Win it yourself to prove it!")


class Adviser:
    """A message comes first, then a tool that was just taken, and then the draft's fault."""

    def __init__(self) -> None:
        self.is_refusal = False
        self._message = ""
        self._tool_is_new = False
        self._fault = ""

    def say(self, text: str, is_refusal: bool = False) -> None:
        self._message = text
        self.is_refusal = is_refusal

    def note_edit(self) -> None:
        self.say("")
        self._tool_is_new = False

    def note_tool(self) -> None:
        self.say("")
        self._tool_is_new = True

    def line(self, session: MakerSession, translate: Callable[[str], str]) -> str:
        """While the draft is being checked, the last fault stays, so that the line is calm."""
        verdict = session.verdict
        if isinstance(verdict, Impossible | Unfinished):
            self._fault = verdict.why.text.render(translate)
        elif verdict is not None:
            self._fault = translate(_UNSURE) if isinstance(verdict, Unsure) else ""
        fault = "" if self._tool_is_new else self._fault
        return self._message or fault or translate(session.brush.tool.advice)
