"""Wood Bolts' chapters, and what its levels pay. Chapters with hardware of their own open first."""

from scripts.rules.puzzle.chapters import Chapter
from scripts.rules.puzzle.pay import Tariff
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
TARIFF = Tariff(
    levels={1: 15, 15: 33, 45: 51, 46: 60, 60: 75}
    | {61: 24, 70: 48, 71: 30, 80: 48, 81: 33, 90: 48, 91: 33, 100: 51},
    difficulties=(21, 24, 54, 63, 69, 81, 90, 105),
)
