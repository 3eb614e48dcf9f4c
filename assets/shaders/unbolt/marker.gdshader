shader_type spatial;
render_mode unshaded;

uniform float pulse = 0.0;

void vertex() {
	VERTEX.xy *= 1.0 + pulse * (1.0 + sin(TIME * 5.0));
}

void fragment() {
	ALBEDO = COLOR.rgb;
}
