"""Changes one value of a JSON document. Changed bytes alone would seldom get past the syntax."""

import json
from collections.abc import Iterator
from copy import deepcopy
from random import Random
from typing import Any

_AWKWARD_VALUES: tuple[Any, ...] = (
    *(None, True, False, [], {}, [[]], [None], {"": None}),
    *(0, 1, -1, 0.5, -0.0, 1e-320, 1e308, 2**30, 2**31 - 1, 2**31, 2**64, 10**400),
    *("", " ", "0", "\0", "\ud800", "İß", "木", "{0}%s[b]", "x" * 1000),
    *("daily 9999-12-31", "daily 0001-01-01", f"endless {2**30}", f"campaign {2**30}"),
)


def mutated(data: bytes, random: Random) -> bytes | None:
    """The document with one value changed, or None if the data is not JSON."""
    try:
        root = [json.loads(data)]
        places = list(_places(root))
    except (ValueError, RecursionError):
        return None
    parent, key = random.choice(places)
    value = parent[key]
    donor, donor_key = random.choice(places)
    match random.randrange(6):
        case 0 if parent is not root:
            del parent[key]
        case 1 if isinstance(parent, list) and parent is not root:
            parent.insert(key, deepcopy(value))
        case 1 if isinstance(parent, dict):
            parent[random.choice((key.upper(), str(random.choice(_AWKWARD_VALUES))))] = parent.pop(
                key
            )
        case 2:
            parent[key] = deepcopy(donor[donor_key])
        case 3 | 4 if type(value) in (int, float):
            parent[key] = random.choice((value + 1, value - 1, -value, 0))
        case _:
            parent[key] = random.choice(_AWKWARD_VALUES)
    return json.dumps(root[0]).encode()


def _places(parent: Any) -> Iterator[tuple[Any, Any]]:
    for key in parent if isinstance(parent, dict) else range(len(parent)):
        yield parent, key
        if isinstance(parent[key], dict | list):
            yield from _places(parent[key])
