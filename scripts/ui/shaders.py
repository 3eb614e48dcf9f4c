"""Reaches the shader that paints a mesh."""

from godot import GeometryInstance3D, ShaderMaterial


def shader_of(mesh: GeometryInstance3D) -> ShaderMaterial:
    material = mesh.material_override
    assert isinstance(material, ShaderMaterial)
    return material


def set_uniforms(material: ShaderMaterial, **values: object) -> None:
    for name, value in values.items():
        material.set_shader_parameter(name, value)
