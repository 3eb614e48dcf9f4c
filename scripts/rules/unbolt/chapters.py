"""Unbolt's chapters. Those with a mechanic of their own open first."""

from scripts.rules.puzzle.chapters import Chapter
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
