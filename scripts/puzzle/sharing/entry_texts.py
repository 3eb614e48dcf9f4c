"""What is said about an entry of My levels."""

from godot import Object

from scripts.rules.maker.library import Entry


def name_of(entry: Entry, node: Object) -> str:
    """Show it only where nothing translates it."""
    return entry.name or node.tr("Untitled")


def result_of(entry: Entry, node: Object) -> str:
    if entry.proof is None:
        return node.tr("Not proved yet") if entry.received else node.tr("Draft")
    if entry.best is None:
        return node.tr("Par {par}").format(par=entry.par)
    return node.tr("Par {par} • Best {best}").format(par=entry.par, best=entry.best)
