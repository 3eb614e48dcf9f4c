shader_type spatial;
render_mode unshaded, cull_disabled;

uniform vec4 tint : source_color = vec4(1.0, 1.0, 0.94, 0.95);

void fragment() {
	float from_middle = length(UV * 2.0 - 1.0);
	ALBEDO = tint.rgb;
	ALPHA = tint.a * (1.0 - smoothstep(0.6, 1.0, from_middle));
}
