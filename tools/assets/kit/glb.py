"""Writes named nodes as binary glTF. The same model always gives the same bytes.

No library does this job in less code. trimesh writes one primitive for each mesh and has no unlit
material, but a node here has a primitive for each finish, and lamps and windows are unlit.
pygltflib only mirrors the format's JSON as classes: packing the vertices, views and accessors
would stay here, and it would save just the five lines that frame the file.
"""

import json
import struct
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tools.assets.kit.mesh import Mesh, merge, rotation_matrix

MODELS = Path(__file__).resolve().parents[3] / "assets" / "models"


def _surface(roughness: float, alpha: float = 1) -> dict[str, Any]:
    factors = {"baseColorFactor": [1, 1, 1, alpha], "metallicFactor": 0}
    return {"pbrMetallicRoughness": {**factors, "roughnessFactor": roughness}}


FINISHES = {
    "matte": _surface(0.9),
    "satin": _surface(0.55),
    "gloss": _surface(0.3),
    "glass": {**_surface(0.15, alpha=0.35), "alphaMode": "BLEND"},
    "unlit": {**_surface(1), "extensions": {"KHR_materials_unlit": {}}},
}

_COMPONENT_TYPES = {"uint8": 5121, "uint16": 5123, "uint32": 5125, "float32": 5126}
_VERTICES, _INDICES = 34962, 34963


@dataclass(frozen=True)
class Node:
    """A part that a scene can find by name and animate. Its mesh is relative to `at`, its pivot."""

    name: str
    mesh: Mesh | None = None
    children: Sequence["Node"] = ()
    at: Sequence[float] = (0, 0, 0)
    rotation: Sequence[float] = (0, 0, 0)
    scale: float = 1


def write_glb(path: Path, *nodes: Node) -> None:
    """In Godot the nodes become children of the imported scene's root."""
    document = _Document()
    roots = [document.add_node(node) for node in nodes]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(document.encode(roots))


def write_skinned_glb(path: Path, root: Node) -> None:
    """Each node becomes a bone of one matte mesh, so a jointed figure costs one draw call.

    The nodes may be neither turned nor scaled.
    """
    document = _Document()
    roots = document.add_skinned(root)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(document.encode(roots))


class _Document:
    def __init__(self) -> None:
        names = "nodes", "meshes", "materials", "accessors", "bufferViews"
        self._lists: dict[str, list[dict[str, Any]]] = {name: [] for name in names}
        self._buffer = bytearray()
        self._mesh_indices: dict[Mesh, int] = {}

    def add_node(self, node: Node) -> int:
        entry: dict[str, Any] = {"name": node.name}
        if any(node.at) or any(node.rotation) or node.scale != 1:
            matrix = np.eye(4)
            matrix[:3, :3] = rotation_matrix(*node.rotation) * node.scale
            matrix[:3, 3] = node.at
            entry["matrix"] = (matrix.T.round(6) + 0.0).ravel().tolist()
        if node.mesh:
            entry["mesh"] = self._add_mesh(node.name, node.mesh)
        if node.children:
            entry["children"] = [self.add_node(child) for child in node.children]
        return self._add("nodes", entry)

    def add_skinned(self, root: Node) -> list[int]:
        binds: list[NDArray[Any]] = []
        parts: list[tuple[Mesh, int]] = []

        def add_bone(node: Node, parent: NDArray[Any]) -> int:
            origin = parent + node.at
            entry: dict[str, Any] = {"name": node.name, "translation": list(map(float, node.at))}
            if node.children:
                entry["children"] = [add_bone(child, origin) for child in node.children]
            if node.mesh:
                parts.append((node.mesh.move(*origin), len(binds)))
            binds.append(np.append(np.eye(4)[:3], [*-origin, 1]))
            return self._add("nodes", entry)

        skeleton = add_bone(root, np.zeros(3))
        matrices = self._add_array(np.array(binds, np.float32), type="MAT4")
        del self._lists["bufferViews"][-1]["target"]
        self._lists["skins"] = [
            {"joints": list(range(len(binds))), "inverseBindMatrices": matrices}
        ]
        bones = np.concatenate([np.full(len(mesh.points), bone) for mesh, bone in parts])
        whole = merge(mesh for mesh, _ in parts).finish("matte")
        mesh = self._add("meshes", {"primitives": [self._add_surface(whole, "matte", bones)]})
        return [skeleton, self._add("nodes", {"name": "Skin", "mesh": mesh, "skin": 0})]

    def encode(self, roots: list[int]) -> bytes:
        document = {
            "asset": {"version": "2.0", "generator": "Whiskerworks model kit"},
            "extensionsUsed": ["KHR_materials_unlit"],
            "scene": 0,
            "scenes": [{"nodes": roots}],
            "buffers": [{"byteLength": len(self._buffer)}],
            **self._lists,
        }
        text = json.dumps(document, separators=(",", ":")).encode()
        text += b" " * (-len(text) % 4)
        body = struct.pack("<I4s", len(text), b"JSON") + text
        body += struct.pack("<I4s", len(self._buffer), b"BIN") + self._buffer
        return struct.pack("<4sII", b"glTF", 2, 12 + len(body)) + body

    def _add(self, kind: str, entry: dict[str, Any]) -> int:
        self._lists[kind].append(entry)
        return len(self._lists[kind]) - 1

    def _add_mesh(self, name: str, mesh: Mesh) -> int:
        if mesh not in self._mesh_indices:
            surfaces = [self._add_surface(mesh, str(finish)) for finish in np.unique(mesh.finishes)]
            self._mesh_indices[mesh] = self._add("meshes", {"name": name, "primitives": surfaces})
        return self._mesh_indices[mesh]

    def _add_surface(
        self, mesh: Mesh, finish: str, bones: NDArray[Any] | None = None
    ) -> dict[str, Any]:
        # Colours stay sRGB although glTF asks for linear ones: the Compatibility renderer reads
        # vertex colours as sRGB, and would show linear ones too dark.
        columns = mesh.points.round(5), mesh.normals.round(3), (mesh.colors * 255).round()
        corners = np.concatenate(columns, axis=2)[mesh.finishes == finish].reshape(-1, 9) + 0.0
        if bones is not None:
            corners = np.column_stack([corners, np.repeat(bones, 3)])
        vertices, index = np.unique(corners, axis=0, return_inverse=True)
        points, normals = vertices[:, :3].astype(np.float32), vertices[:, 3:6].astype(np.float32)
        colors = np.column_stack([vertices[:, 6:9], np.full(len(vertices), 255)]).astype(np.uint8)
        extent = {"min": points.min(axis=0).tolist(), "max": points.max(axis=0).tolist()}
        index_type = np.uint16 if len(vertices) < 0xFFFF else np.uint32
        attributes = {
            "POSITION": self._add_array(points, type="VEC3", **extent),
            "NORMAL": self._add_array(normals, type="VEC3"),
            "COLOR_0": self._add_array(colors, type="VEC4", normalized=True),
        }
        if bones is not None:
            first = np.tile(np.array([1, 0, 0, 0], np.uint8), (len(vertices), 1))
            joints = first * vertices[:, 9:].astype(np.uint8)
            attributes["JOINTS_0"] = self._add_array(joints, type="VEC4")
            attributes["WEIGHTS_0"] = self._add_array(first * 255, type="VEC4", normalized=True)
        return {
            "attributes": attributes,
            "indices": self._add_array(index.ravel().astype(index_type), type="SCALAR"),
            "material": self._add_material(finish),
        }

    def _add_material(self, finish: str) -> int:
        if finish not in FINISHES:
            raise ValueError(f"unknown finish {finish!r}: choose from {', '.join(FINISHES)}")
        entry, materials = {"name": finish, **FINISHES[finish]}, self._lists["materials"]
        return materials.index(entry) if entry in materials else self._add("materials", entry)

    def _add_array(self, array: NDArray[Any], **accessor: Any) -> int:
        view = {"buffer": 0, "byteOffset": len(self._buffer), "byteLength": array.nbytes}
        view["target"] = _INDICES if array.ndim == 1 else _VERTICES
        self._buffer += array.tobytes() + bytes(-array.nbytes % 4)
        accessor["bufferView"] = self._add("bufferViews", view)
        accessor["componentType"] = _COMPONENT_TYPES[array.dtype.name]
        return self._add("accessors", {**accessor, "count": len(array)})
