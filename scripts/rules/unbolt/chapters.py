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
    levels={1: 15, 2: 21, 10: 30, 40: 63}
    | {41: 30, 50: 48, 51: 30, 60: 48, 61: 39, 70: 54, 71: 42, 80: 57},
    difficulties=(21, 24, 39, 45, 48, 51, 54, 57),
)
