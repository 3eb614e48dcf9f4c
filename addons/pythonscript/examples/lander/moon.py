from godot import Color, PackedFloat32Array, Resource, export, exposed


@exposed(class_name="Moon")
class Moon(Resource):
    """One level. Make another with New Resource, and add it to Main's list."""

    title = export(str, placeholder="Its name")
    gravity = export(float, default=40.0, range=(0, 100), or_greater=True, suffix="px/s²")
    heights = export(PackedFloat32Array, group="Ground")
    """The ground, from left to right."""
    pad = export(int, group="Ground")
    """The pad lies between this height and the next."""
    color = export(Color, default=Color.GRAY, color_no_alpha=True, group="Ground")
