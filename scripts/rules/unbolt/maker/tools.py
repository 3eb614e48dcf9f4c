"""The tools of Unbolt's maker, from which the screen builds its palette."""

from scripts.rules.maker.tools import Choice, Dial, Tool
from scripts.rules.text import translatable as _

RADII = {"huge": 1.3, "large": 1.15, "medium": 1.0, "small": 0.85, "tiny": 0.7}

COLOR = Dial(
    "color",
    _("Colour"),
    (
        Choice("red", _("Red"), "#f7626b"),
        Choice("blue", _("Blue"), "#4da6f5"),
        Choice("green", _("Green"), "#52cf85"),
        Choice("yellow", _("Yellow"), "#ffd23f"),
        Choice("purple", _("Purple"), "#b07df0"),
    ),
)
FITTING = Dial(
    "fitting",
    _("Extras"),
    (
        Choice("strap", _("Strap"), icon="unbolt_strap"),
        Choice("sleeve", _("Sleeve"), icon="unbolt_sleeve"),
        Choice("padlock", _("Padlock"), icon="unbolt_padlock"),
        Choice("key", _("Key"), icon="unbolt_key"),
        Choice("weight", _("Weight"), icon="unbolt_weight"),
    ),
)
SIZE = Dial(
    "size",
    _("Size"),
    (
        Choice("huge", _("Huge"), icon="unbolt_huge"),
        Choice("large", _("Large"), icon="unbolt_large"),
        Choice("medium", _("Medium"), icon="unbolt_medium"),
        Choice("small", _("Small"), icon="unbolt_small"),
        Choice("tiny", _("Tiny"), icon="unbolt_tiny"),
    ),
)
SHAPE = Dial(
    "shape",
    _("Shape"),
    (
        Choice("flower", _("Flower"), icon="unbolt_flower"),
        Choice("gear", _("Gear"), icon="unbolt_gear"),
        Choice("round", _("Round"), icon="unbolt_round"),
        Choice("square", _("Square"), icon="unbolt_square"),
        Choice("pentagon", _("Pentagon"), icon="unbolt_pentagon"),
        Choice("hexagon", _("Hexagon"), icon="unbolt_hexagon"),
        Choice("octagon", _("Octagon"), icon="unbolt_octagon"),
    ),
)
PAINT = Dial(
    "paint",
    _("Paint"),
    (
        Choice("rose", _("Rose"), "#ffc5d1"),
        Choice("mint", _("Mint"), "#b4ebcf"),
        Choice("sky", _("Sky"), "#bbe5f6"),
        Choice("lilac", _("Lilac"), "#d0c2f2"),
        Choice("cream", _("Cream"), "#fdf0d9"),
        Choice("oak", _("Oak"), "#ebc085"),
        Choice("walnut", _("Walnut"), "#cc935d"),
    ),
)
KIND = Dial(
    "kind",
    _("Figure"),
    (
        Choice("all", _("All")),
        Choice("covers", _("Covers")),
        Choice("arms", _("Arms")),
        Choice("rings", _("Rings")),
    ),
)
REORDER = Dial("reorder", _("Order"), (Choice("swap", _("Swap")), Choice("move", _("Move"))))

FITTING_ADVICE = {
    "strap": _("Strap: tap a bolt, then one that must come out first."),
    "sleeve": _("Sleeve: it hides a bolt until the plate above drops."),
    "padlock": _("Padlock: it holds a bolt until the key is out."),
    "key": _("Key: this bolt opens every padlock."),
    "weight": _("Weight: on an arm, this bolt counts as two."),
}

BOLTS = Tool(
    "bolts", _("Bolts"), "unbolt_bolt", _("Tap + to add a bolt. Drag to turn the table."), (COLOR,)
)
HARDWARE = Tool(
    "hardware",
    _("Extras"),
    "unbolt_padlock",
    _("Tap a bolt to fit it, and again to take it off."),
    (FITTING,),
)
ERASE = Tool(
    "erase", _("Erase"), "tool_erase", _("Tap hardware, a bolt or a plate to take it away.")
)
PLATES = Tool(
    "plates", _("Plates"), "unbolt_plates", _("Tap a plate to give it this size."), (SIZE,)
)
FIGURE = Tool(
    "figure",
    _("Figure"),
    "unbolt_figure",
    _("Start again from a figure. Undo brings yours back."),
    (KIND,),
)
ORDER = Tool(
    "order",
    _("Order"),
    "unbolt_order",
    _("Tap a colour of the order, and then its new place."),
    (REORDER,),
)
SHAPES = Tool(
    "shapes", _("Shape"), "unbolt_flower", _("Tap a plate to give it this shape."), (SHAPE,)
)
PAINTS = Tool("paints", _("Paint"), "tool_paint", _("Tap a plate to paint it."), (PAINT,))
TOOLS = BOLTS, HARDWARE, ERASE, PLATES, FIGURE, ORDER, SHAPES, PAINTS
