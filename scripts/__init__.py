"""Everything the game runs: scene scripts, and the rules under them."""

from scripts.compatibility import importer

importer.install()
