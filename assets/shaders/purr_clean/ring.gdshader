// A dashed ring on the floor, as thick at any radius.
shader_type spatial;
render_mode unshaded;

uniform vec3 color = vec3(0.2, 0.76, 0.72);
uniform float fill = 0.14;

varying flat float radius;

void vertex() {
	radius = length(MODEL_MATRIX[0].xyz);
}

void fragment() {
	vec2 point = UV * 2.0 - 1.0;
	float inside = (1.0 - length(point)) * radius;
	float band = smoothstep(0.0, 0.02, inside) * (1.0 - smoothstep(0.14, 0.16, inside));
	float dash = smoothstep(-0.1, 0.1, sin(atan(point.y, point.x) * round(radius * 9.0)));
	ALBEDO = mix(vec3(1.0), color, max(dash, 1.0 - band));
	ALPHA = max(band, fill * step(0.0, inside));
}
