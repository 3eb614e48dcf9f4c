"""Short ways to word a remark or a refusal."""

from scripts.rules.maker.verdict import Remark
from scripts.rules.outcome import Refusal
from scripts.rules.phrase import Phrase


def remark(text: str, *pieces: object, **values: object) -> Remark:
    return Remark(Phrase(text, values), pieces)


def refusal(text: str, *pieces: object, **values: object) -> Refusal[Remark]:
    return Refusal(Remark(Phrase(text, values), pieces))
