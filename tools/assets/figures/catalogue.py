"""The designs. Each module of `designs` is one, and gives its figure its name."""

import importlib
import pkgutil

from tools.assets.figures import designs
from tools.assets.figures.design import Design

NAMES = tuple(module.name for module in pkgutil.iter_modules(designs.__path__))


def make(name: str) -> Design:
    design = Design(name)
    importlib.import_module(f"{designs.__name__}.{name}").build(design)
    return design
