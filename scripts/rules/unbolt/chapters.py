"""Unbolt's chapters, and what its levels pay. Chapters with a mechanic of their own open first."""

from scripts.rules.puzzle.chapters import Chapter
from scripts.rules.puzzle.pay import Tariff
from scripts.rules.text import translatable as _

CHAPTERS = (
    Chapter(_("The Garden Bench"), _("Straps, sleeves and padlocks"), "garden", 1, 0),
    Chapter(_("Seaside Pier"), _("Plan each change of tool"), "pier", 11, 8),
    Chapter(_("Autumn Orchard"), _("One obstacle holds the next"), "orchard", 21, 14),
    Chapter(_("Snow Day"), _("The tallest towers"), "snow", 31, 17),
    Chapter(_("Up in the Treehouse"), _("Parts tip as bolts come out"), "treehouse", 41, 3),
    Chapter(_("The Clock Tower"), _("Each bolt turns the ring"), "clock_tower", 51, 6),
    Chapter(_("The Tinker's Yard"), _("The cat needs bolts in order"), "yard", 61, 11),
    Chapter(_("Lantern Fair"), _("Everything at once"), "fair", 71, 20),
)
TARIFF = Tariff(
    levels={1: 15, 10: 36, 40: 78}
    | {41: 24, 50: 66, 51: 24, 60: 66, 61: 24, 70: 66, 71: 48, 80: 84},
    difficulties=(18, 24, 33, 42, 51, 60, 69, 78),
)
