// Draws only what lies on one side of an upright edge, which shines as it crosses a room.
shader_type spatial;

uniform float edge = 0.0;
uniform float side = 1.0;
uniform vec4 tint : source_color = vec4(1.0);

varying vec3 place;

void vertex() {
	place = VERTEX;
}

void fragment() {
	float beyond = side * (place.x + 0.22 * place.y + 0.12 * sin(place.y * 3.0) - edge);
	if (beyond < 0.0) {
		discard;
	}
	ALBEDO = COLOR.rgb * tint.rgb;
	ROUGHNESS = 0.9;
	EMISSION = vec3(0.7, 0.6, 0.3) * smoothstep(0.4 - 0.3 * side, 0.0, beyond);
}
