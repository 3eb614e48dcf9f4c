shader_type spatial;

// Lifts the upright faces that lie in another part's shadow.
uniform float glow = 0.2;
// Falls from 1 to 0 while a part shows that it hides a bolt.
uniform float flash = 0.0;

void fragment() {
	float beat = flash * (0.65 + 0.35 * cos((1.0 - flash) * 2.0 * TAU));
	// Pale paint cannot get any lighter, so the flash is amber.
	ALBEDO = mix(COLOR.rgb, vec3(1.0, 0.72, 0.3), 0.8 * beat);
	float upright = 1.0 - abs((INV_VIEW_MATRIX * vec4(NORMAL, 0.0)).y);
	EMISSION = ALBEDO * (glow * upright + 0.3 * beat);
	ROUGHNESS = 0.6;
}
