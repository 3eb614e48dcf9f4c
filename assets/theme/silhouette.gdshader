// Shows only the outline of something that is not yet won.
shader_type canvas_item;

void fragment() {
	COLOR = vec4(0.80, 0.74, 0.83, COLOR.a);
}
