"""Writes each cat's model and portrait, and what all of them share."""

from tools.assets.companions import cats
from tools.assets.companions.cat import Cat
from tools.assets.home import portrait
from tools.assets.home.cats import neighbours, performers
from tools.assets.home.cats.library import Channels, channels, library
from tools.assets.home.cats.motions import Stance
from tools.assets.home.cats.rig import rig
from tools.assets.home.cats.signs import signs
from tools.assets.kit import MODELS, Mesh, Node, merge, write_glb
from tools.assets.kit.glb import write_skinned_glb

_FOLDER = MODELS / "home/cats"
_SITTING = Stance(head=(-6, 0, -7), tail=(0, 0, -18))


def build(name: str) -> Node:
    module = next(module for module in (cats, neighbours, performers) if hasattr(module, name))
    cat: Cat = getattr(module, name)()
    return rig(cat)


def write_cat(name: str) -> None:
    root = build(name)
    write_skinned_glb(_FOLDER / f"{name}.glb", root)
    portrait.save(portrait.draw(posed(root, channels(_SITTING)), 192, 8, 10), f"cats/{name}")


def write_motions() -> None:
    write_glb(_FOLDER / "signs.glb", *signs())
    (_FOLDER / "motions.tres").write_text(library(), "utf-8")


def posed(bone: Node, values: Channels) -> Mesh:
    """What the engine would draw."""
    parts = [posed(child, values) for child in bone.children] + ([bone.mesh] if bone.mesh else [])
    scaled = merge(parts).scale(*values.get((bone.name, "scale"), (1, 1, 1)))
    turned = scaled.rotate(*values.get((bone.name, "rotation"), (0, 0, 0)))
    return turned.move(*values.get((bone.name, "position"), bone.at))
