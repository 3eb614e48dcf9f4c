// Draws the held piece where it is, but as if nearer, so that no other furniture hides it.
shader_type spatial;
render_mode shadows_disabled;

void vertex() {
	POSITION = PROJECTION_MATRIX * vec4((MODELVIEW_MATRIX * vec4(VERTEX, 1.0)).xyz * 0.4, 1.0);
}

void fragment() {
	ALBEDO = COLOR.rgb;
	ROUGHNESS = 0.9;
}
