shader_type spatial;
render_mode unshaded, cull_disabled;

void fragment() {
	float from_middle = length(UV * 2.0 - 1.0);
	ALBEDO = vec3(1.0, 1.0, 0.94);
	ALPHA = 0.95 * (1.0 - smoothstep(0.6, 1.0, from_middle));
}
