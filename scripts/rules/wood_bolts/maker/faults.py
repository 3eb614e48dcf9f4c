"""What is wrong with a draft, in a player's words."""

from scripts.rules.jobs import Sliced
from scripts.rules.maker.verdict import Remark
from scripts.rules.phrase import Phrase
from scripts.rules.text import translatable as _
from scripts.rules.wood_bolts.hardware_checks import Fault, Flaw, marble_world, placement_faults
from scripts.rules.wood_bolts.level import Level
from scripts.rules.wood_bolts.maker.draft import plank_count, screw_cells
from scripts.rules.wood_bolts.overlap import is_held

_TEXTS = {
    Flaw.FITTED_IRON: _("Iron can have neither a pocket nor a spring."),
    Flaw.NO_MAGNET: _("Iron needs a magnet."),
    Flaw.SPRING_SHAPE: _("Only a level or upright bar can have a spring."),
    Flaw.SPRING_SCREWS: _("A bar with a spring needs two screws."),
    Flaw.IN_POCKET: _("A plate cannot start in its pocket."),
    Flaw.POCKET_OUTSIDE: _("The pocket would reach past the board."),
    Flaw.POCKET_ON_HOLE: _("A pocket and a hole cannot share a place."),
    Flaw.IN_CUP: _("A marble cannot start in its cup."),
    Flaw.MARBLE_IN_PIECE: _("A marble is in the way."),
    Flaw.MARBLE_IN_SCREW: _("A marble is in the way."),
    Flaw.CUP_ON_HOLE: _("A cup cannot be so close to a hole."),
    Flaw.ROLLING: _("The marked marble needs a level plank to rest on."),
    Flaw.TWIN_MARBLE: _("Each marble needs a colour of its own."),
    Flaw.TWIN_PLATE: _("Each plate needs a colour of its own."),
    Flaw.NO_IRON: _("Turn a plank into iron first."),
    Flaw.MAGNET_ON_HOLE: _("The magnet cannot be so close to a hole."),
}


def forbidden_fault(draft: Level) -> Fault | None:
    """A fault that no draft may have. Missing screws are allowed, since they can follow."""
    for fault in placement_faults(draft):
        if fault.flaw is not Flaw.SPRING_SCREWS:
            return fault
    return None


def remark_on(fault: Fault) -> Remark:
    pieces = tuple(piece for piece in (fault.piece, fault.cell) if piece is not None)
    return Remark(Phrase(_TEXTS[fault.flaw]), pieces)


def loose_planks(draft: Level) -> list[int]:
    screws = screw_cells(draft)
    return [i for i in range(plank_count(draft)) if not is_held(draft.planks[i], screws)]


def find_missing(draft: Level) -> Sliced[Remark | None]:
    """What the draft lacks before it can be played, if anything."""
    if not plank_count(draft):
        return Remark(Phrase(_("Drag from one dot to another to lay a plank.")))
    if loose := loose_planks(draft):
        return Remark(Phrase(_("Each marked plank needs two screws.")), tuple(loose))
    for fault in placement_faults(draft):
        return remark_on(fault)
    for index in range(plank_count(draft), len(draft.planks)):
        world = marble_world(draft, index)
        while world.awake:
            world.step()
            yield
        if world.changes():
            return remark_on(Fault(Flaw.ROLLING, index))
    return None
