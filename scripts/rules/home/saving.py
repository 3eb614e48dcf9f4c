"""The home in the profile, and the changes that decorating makes to it. Each is one write."""

from contextlib import suppress
from dataclasses import replace

from scripts.rules.fields import Field, FieldError
from scripts.rules.home.home import Home, Placement
from scripts.rules.home.pieces import PIECES, Kind, Piece
from scripts.rules.home.prices import PRICES
from scripts.rules.home.spaces import COLUMNS, ROWS, SPACES, WORKSHOP, Space
from scripts.rules.json_file import Json
from scripts.rules.profile.progress import Progress

SECTION = "home"
STARTERS = (
    Placement(PIECES["braided_rug"], WORKSHOP, 3, 2),
    Placement(PIECES["cat_cushion"], WORKSHOP, 7, 2),
)

_SPACES = {space.id: space for space in SPACES}

# Many parts of the hub ask after each change, and a section is never changed in place.
_last_read: tuple[object, Home] = None, Home()


def read_home(progress: Progress) -> Home:
    """A piece whose saved place is damaged or impossible counts as put away."""
    global _last_read
    section, home = _last_read
    if section is not progress.section(SECTION):
        home = _parse_home(progress)
        _last_read = progress.section(SECTION), home
    return home


def _parse_home(progress: Progress) -> Home:
    opened = read_names(progress, "restored")
    home = Home(
        tuple(space for space in SPACES if space is WORKSHOP or space.id in opened),
        frozenset((*read_names(progress, "owned"), *(one.piece.id for one in STARTERS))),
    )
    entries = progress.section(SECTION).get("placed")
    if not isinstance(entries, list | tuple):
        return replace(home, placed=STARTERS)
    placed: dict[Piece, Placement] = {}
    paints: dict[Space, Placement] = {}
    for entry in entries:
        with suppress(FieldError):
            one = _read_placement(Field(entry))
            so_far = Home(home.restored, home.owned, tuple(placed.values()))
            if one.piece.id in home.owned and so_far.obstacle(one) is None:
                if one.piece.kind is Kind.PAINT:
                    paints[one.space] = one
                else:
                    placed[one.piece] = one
    return replace(home, placed=tuple(placed.values()), paints=tuple(paints.values()))


def price(home: Home, piece: Piece) -> int | None:
    """What is left to pay for it. None means that it cannot be bought."""
    if piece.id in home.owned:
        return 0
    return None if piece.is_gift else PRICES[piece.tier]


def place(progress: Progress, placement: Placement) -> Progress:
    """Put a piece there, and pay for it if it is new. If either is impossible, nothing changes."""
    home, wallet = read_home(progress), progress.wallet
    cost = price(home, placement.piece)
    if cost is None or cost > wallet.coins or home.obstacle(placement) is not None:
        return progress
    paid = progress.with_wallet(replace(wallet, coins=wallet.coins - cost))
    home = replace(home.with_placed(placement), owned=home.owned | {placement.piece.id})
    return _with_placements(give(paid, placement.piece), home)


def put_away(progress: Progress, placement: Placement) -> Progress:
    """The piece stays the player's."""
    return _with_placements(progress, read_home(progress).without(placement))


def give(progress: Progress, piece: Piece) -> Progress:
    return add_names(progress, "owned", (piece.id,))


def read_names(progress: Progress, key: str) -> tuple[str, ...]:
    """One of the section's lists of names, in the order in which they were added."""
    names = progress.section(SECTION).get(key)
    if not isinstance(names, list | tuple):
        return ()
    return tuple(dict.fromkeys(name.strip().lower() for name in names if isinstance(name, str)))


def add_names(progress: Progress, key: str, names: tuple[str, ...]) -> Progress:
    known = read_names(progress, key)
    joined = list(dict.fromkeys((*known, *names)))
    return progress if len(joined) == len(known) else _with_value(progress, key, joined)


def _read_placement(entry: Field) -> Placement:
    values = entry.as_dict()
    piece = PIECES.get(Field(values.get("piece")).text().lower())
    if piece is None:
        raise entry.error("names no known piece")
    return Placement(
        piece,
        _SPACES[Field(values.get("space")).choice(_SPACES)],
        Field(values.get("column")).integer(0, COLUMNS - 1),
        Field(values.get("row")).integer(0, ROWS - 1),
        Field(values.get("turns")).integer(0, 3),
    )


def _with_placements(progress: Progress, home: Home) -> Progress:
    global _last_read
    entries = [
        {
            "piece": one.piece.id,
            "space": one.space.id,
            "column": one.column,
            "row": one.row,
            "turns": one.turns,
        }
        for one in (*home.placed, *home.paints)
    ]
    progress = _with_value(progress, "placed", entries)
    _last_read = progress.section(SECTION), home  # A full house takes milliseconds to read back.
    return progress


def _with_value(progress: Progress, key: str, value: Json) -> Progress:
    return progress.with_section(SECTION, {**progress.section(SECTION), key: value})
