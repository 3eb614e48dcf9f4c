"""Writes a design's model, and the data that the rules and the scene read."""

import json
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from scripts.unbolt.figures.measures import SURPRISE
from tools.assets.figures.checks import stances
from tools.assets.figures.design import Design, Part, Seat
from tools.assets.figures.joints import Joint, chain, placed, placement
from tools.assets.kit import MODELS, Node, write_glb

DATA = MODELS.parent / "figures"
_BAND = 0.4


def write(design: Design) -> None:
    meshes = {name: part.mesh for name, part in design.parts.items()}
    if design.surprise:
        meshes[SURPRISE] = design.surprise.mesh
    nodes = [Node(name, mesh.finish("matte")) for name, mesh in meshes.items()]
    write_glb(MODELS / "figures" / f"{design.name}.glb", *nodes)
    DATA.mkdir(exist_ok=True)
    (DATA / f"{design.name}.json").write_text(_one_item_a_line(describe(design)), "utf-8")


def describe(design: Design) -> dict[str, Any]:
    numbers: dict[Joint | None, int] = {joint: n for n, joint in enumerate(design.joints, 1)}
    parts = [_part(part, numbers.get(part.joint)) for part in design.parts.values()]
    if surprise := design.surprise:
        perch = _rounded(surprise.perch)
        parts.append({"name": SURPRISE, "after": list(surprise.inside), "perch": perch})
    return _filled(
        name=design.name,
        parts=parts,
        seats=[_seat(design, seat, numbers.get(seat.joint)) for seat in design.seats],
        arms=[
            {"name": arm, "left": _load(design, arm, -1), "right": _load(design, arm, 1)}
            for arm in design.arms
        ],
        rings=[
            {"name": ring.name, "notches": ring.notches, "open": list(ring.open)}
            for ring in design.rings
        ],
        joints=[_joint(joint, numbers.get(joint.parent)) for joint in design.joints],
        outline=_outline(design),
    )


def _part(part: Part, joint: int | None) -> dict[str, Any]:
    hook = part.hides
    hides = {"arm": hook.arm, "side": hook.side} if hook and hook.arm else None
    return _filled(name=part.name, after=part.after, joint=joint, hides=hides)


def _seat(design: Design, seat: Seat, joint: int | None) -> dict[str, Any]:
    aim = seat.aim
    guards = [
        part.name
        for part in design.parts.values()
        if part.hides and part.hides in chain(seat.joint)
    ]
    return (
        _filled(name=seat.name, part=seat.part.name, under=design.under(seat))
        | ({"ring": aim.ring.name, "notch": aim.notch} if aim.ring else {})
        | _filled(guards=guards, joint=joint, at=_rounded(seat.at), yaw=aim.yaw, pitch=aim.pitch)
    )


def _load(design: Design, arm: str, side: int) -> list[str]:
    def hangs_there(part: Part) -> bool:
        return any(joint.arm == arm and joint.side == side for joint in chain(part.joint))

    return [part.name for part in design.parts.values() if not part.is_frame and hangs_there(part)]


def _joint(joint: Joint, parent: int | None) -> dict[str, Any]:
    entry = _filled(parent=parent, pivot=_rounded(joint.pivot), sways=joint.sways)
    if joint.arm:
        return entry | {"arm": joint.arm, "tipped": _rounded(joint.tipped)}
    return entry | {"axis": _rounded(joint.axis), "degrees": _rounded(joint.degrees)}


def _outline(design: Design) -> list[Any]:
    """In each band of height, the point furthest from the axis. Last comes the highest point."""
    points = np.concatenate(
        [
            placed(part.mesh.points[:, 0], placement(part.joint, stance))
            for stance in stances(design)
            for part in design.parts.values()
        ]
    )
    reach = np.hypot(points[:, 0], points[:, 2])
    bands = points[:, 1].clip(0) // _BAND
    chosen = [np.where(bands == band, reach, -1).argmax() for band in np.unique(bands)]
    return list(_rounded(points[[*chosen, points[:, 1].argmax()]], 2))


def _rounded(numbers: ArrayLike, digits: int = 3) -> Any:
    return (np.round(np.asarray(numbers, dtype=float), digits) + 0.0).tolist()


def _filled(**values: Any) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value}


def _one_item_a_line(data: dict[str, Any]) -> str:
    def text(value: Any) -> str:
        if not isinstance(value, list):
            return json.dumps(value)
        return "[\n" + ",\n".join(f"    {json.dumps(item)}" for item in value) + "\n  ]"

    return "{\n" + ",\n".join(f'  "{key}": {text(value)}' for key, value in data.items()) + "\n}\n"
