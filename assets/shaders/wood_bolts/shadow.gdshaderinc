// Shadows are drawn from each caster's shape, because the Compatibility renderer's shadow maps
// are neither soft nor true in colour. They multiply what lies under them.

// How far a shadow moves for each unit that it drops. It matches the scene's Sun.
const vec2 SHADOW_SLOPE = vec2(0.42, -0.66);
const vec3 SHADOW_TINT = vec3(0.4, 0.27, 0.26);

vec3 shadow_color(float strength) {
	return mix(vec3(1.0), SHADOW_TINT * SHADOW_TINT, strength);
}
