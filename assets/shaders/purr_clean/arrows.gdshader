// Arrows that move with a belt or a turntable. They let the dirt under them show through.
shader_type spatial;
render_mode unshaded;

// The same numbers stand in the rules' floors.py.
const float BELT_SPEED = 2.0;
const float TURNTABLE_SPEED = 0.6;

uniform bool is_round = false;
uniform float motion = 1.0;

varying flat vec2 size;

void vertex() {
	size = vec2(length(MODEL_MATRIX[0].xyz), length(MODEL_MATRIX[2].xyz));
}

void fragment() {
	vec2 point = (UV - 0.5) * size;
	float time = TIME * motion;
	float inside = min(size.x / 2.0 - abs(point.x), size.y / 2.0 - abs(point.y));
	float across = point.x;
	float along = (point.y - BELT_SPEED * time) / 1.4;
	if (is_round) {
		float radius = 2.0 * length(point);
		float lane = floor(radius / 1.6);
		inside = size.x - radius;
		across = (fract(radius / 1.6) - 0.5) * 1.6 + step(lane, 0.5);
		along = (atan(point.y, point.x) - TURNTABLE_SPEED * time) / TAU * (lane * 6.0 + 3.0);
	}
	float chevron = abs(fract(along + 0.55 * abs(across)) - 0.5);
	float arrow = (1.0 - smoothstep(0.07, 0.09, chevron)) * (1.0 - smoothstep(0.45, 0.48, abs(across)));
	float rail = 1.0 - smoothstep(0.1, 0.12, inside);
	ALBEDO = mix(mix(vec3(0.36, 0.3, 0.62), vec3(1.0, 0.86, 0.3), arrow), vec3(0.46, 0.36, 0.76), rail);
	ALPHA = max(max(rail, 0.85 * arrow), 0.16) * smoothstep(0.0, 0.02, inside);
}
