"""Wood Bolts' chapters. Those with hardware of their own open first."""

from scripts.rules.puzzle.chapters import Chapter
from scripts.rules.text import translatable as _

CHAPTERS = (
    Chapter(_("The Shed"), _("Planks swing and fall"), "shed", 1, 0),
    Chapter(_("The Boathouse"), _("Layer upon layer"), "boathouse", 16, 12),
    Chapter(_("The Potting Room"), _("Few holes to spare"), "potting_room", 31, 18),
    Chapter(_("Mountain Cabin"), _("The grandest pictures"), "cabin", 46, 21),
    Chapter(_("The Tin Shop"), _("Guide each plate to its pocket"), "tin_shop", 61, 3),
    Chapter(_("The Toy Shop"), _("Roll each marble into its cup"), "toy_shop", 71, 6),
    Chapter(_("The Little Station"), _("Magnets pull iron their way"), "station", 81, 9),
    Chapter(_("The Observatory"), _("Springs make bars climb"), "observatory", 91, 15),
)
