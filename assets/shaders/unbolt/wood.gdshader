shader_type spatial;

uniform vec3 paint : source_color = vec3(1.0);
uniform float grain = 0.055;
// Lifts the sides of a plate that lie in the shadow of the one above.
uniform float glow = 0.0;
// The grain's lines are the level surfaces of dot(position, across).
uniform vec3 across = vec3(0.0, 11.0, 2.0);

varying vec3 place;

void vertex() {
	place = VERTEX;
}

void fragment() {
	float wander = sin(place.x * 1.7 + place.z * 2.3) * 0.45 + sin(place.x * 4.1 - place.z * 3.1) * 0.12;
	float ring = dot(place, across) + wander;
	float line = smoothstep(0.45, 1.0, sin(ring * TAU + sin(ring * 2.4) * 1.6));
	line *= 1.0 - smoothstep(0.2, 0.6, fwidth(ring));
	ALBEDO = COLOR.rgb * paint * (1.0 - line * grain * vec3(0.7, 1.0, 1.3));
	EMISSION = ALBEDO * glow * (1.0 - abs((INV_VIEW_MATRIX * vec4(NORMAL, 0.0)).y));
	ROUGHNESS = 0.8;
}
