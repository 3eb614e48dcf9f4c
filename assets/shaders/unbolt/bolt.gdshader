shader_type spatial;

// The idle bob and the highlight's pulse run here, so that a resting contraption runs no script.
uniform float liveliness = 1.0;
uniform float phase = 0.0;
uniform float highlight = 0.0;
uniform vec4 flash : source_color = vec4(0.0);

varying float behind_face;

void vertex() {
	behind_face = -VERTEX.z;
	VERTEX.y += sin(TIME * 1.8 + phase) * 0.006 * liveliness;
	VERTEX.xy *= 1.0 + highlight * (0.07 + 0.03 * sin(TIME * 4.0) * liveliness);
}

void fragment() {
	float pulse = highlight * (0.8 + 0.2 * sin(TIME * 4.0) * liveliness);
	float rim = 1.0 - max(dot(NORMAL, VIEW), 0.0);
	vec3 lit = mix(COLOR.rgb, vec3(1.0), pulse * rim * rim * 0.4);
	// A flash spares the cap's face, whose colour says which tool is needed.
	float flashed = flash.a * smoothstep(0.03, 0.05, behind_face);
	ALBEDO = mix(lit, flash.rgb, flashed);
	EMISSION = ALBEDO * (0.3 + 0.2 * pulse + 0.3 * flashed);
	ROUGHNESS = 0.45;
}
