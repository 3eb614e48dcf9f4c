// Arrowheads that march along a quad's x axis, from a screw to a hole.
shader_type spatial;
render_mode unshaded, depth_draw_never;

uniform vec3 core : source_color = vec3(1.0);
uniform vec3 edge : source_color;
uniform float liveliness : hint_range(0.0, 1.0) = 1.0;

const float SPACING = 0.36;

varying float span;

void vertex() {
	span = length(MODEL_MATRIX[0].xyz);
}

void fragment() {
	float along = UV.x * span;
	float marched = along - TIME * 0.7 * liveliness;
	vec2 at = vec2((fract(marched / SPACING) - 0.5) * SPACING - 0.05, abs(UV.y - 0.5));
	vec2 wing = vec2(-0.1, 0.11);
	float away = length(at - wing * clamp(dot(at, wing) / dot(wing, wing), 0.0, 1.0));
	float pixel = fwidth(UV.y) * 0.7;
	ALBEDO = mix(core, edge, smoothstep(0.036 - pixel, 0.036 + pixel, away));
	ALPHA = smoothstep(0.066 + pixel, 0.066 - pixel, away);
	ALPHA *= smoothstep(0.26, 0.42, min(along, span - along));
}
