"""Small figures for the tests. Seat n is called `sn`, and fastens its own part, `pn`."""

from hypothesis import strategies as st

from scripts.rules.unbolt.codec import decode_level
from scripts.rules.unbolt.parts import Color

_COLORS = {color[0]: color.value for color in Color}


def figure_draft(bolts, arms=(), ring=None, under=None, order="", dish=1, **more):
    """`bolts` are initials, with capitals for heavy ones. A ring is (notches, open stations)."""
    seats = [{"name": f"s{n}", "part": f"p{n}"} for n in range(len(bolts))]
    for seat, covers in (under or {}).items():
        seats[seat]["under"] = [f"p{n}" for n in covers]
    figure = {"name": "toy", "parts": [{"name": seat["part"]} for seat in seats], "seats": seats}
    figure["arms"] = [
        {"name": f"a{n}", "left": [f"p{s}" for s in left], "right": [f"p{s}" for s in right]}
        for n, (left, right) in enumerate(arms)
    ]
    if ring:
        figure["rings"] = [{"name": "wheel", "notches": ring[0], "open": list(ring[1])}]
        for notch, seat in enumerate(seats[: ring[0]]):
            seat.update(ring="wheel", notch=notch)
    data = {
        "figure": figure,
        "bolts": {f"s{n}": _COLORS[letter.lower()] for n, letter in enumerate(bolts)},
        "heavy": [f"s{n}" for n, letter in enumerate(bolts) if letter.isupper()],
    }
    if order:
        data.update(order=[_COLORS[letter] for letter in order], dish=dish)
    return data | more


def figure(bolts, **parts):
    return decode_level(figure_draft(bolts, **parts), proven=False)


@st.composite
def small_figures(draw):
    """Six bolts with any mix of ring, arm, weight, cover and order. Some are hopeless."""
    bolts = draw(st.text("rgb", min_size=6, max_size=6))
    parts = {}
    if draw(st.booleans()):
        parts["order"] = "".join(draw(st.permutations(bolts)))
        parts["dish"] = draw(st.integers(1, 2))
    if draw(st.booleans()):
        parts["ring"] = 3, draw(st.sampled_from([(0,), (0, 1), (2,)]))
    if draw(st.booleans()) or not parts:
        parts["arms"] = [((2, 3), (4, 5))]
        bolts = bolts[:5] + draw(st.sampled_from([bolts[5], bolts[5].upper()]))
    return figure(bolts, under=draw(st.sampled_from([{}, {0: [5]}, {4: [1, 2]}])), **parts)
