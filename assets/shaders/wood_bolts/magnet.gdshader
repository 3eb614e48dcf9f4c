// A horseshoe magnet let into the board, and the rings of its pull, which drift toward it.
shader_type spatial;
render_mode unshaded, depth_draw_never;

uniform float liveliness : hint_range(0.0, 1.0) = 1.0;
// It swells by this share when iron strikes it.
uniform float jolt : hint_range(0.0, 1.0) = 0.0;

group_uniforms set_by_script;
// The way that its poles point.
uniform vec2 facing = vec2(0.0, -1.0);
// The board's corners, measured from the magnet.
uniform vec4 bounds;

varying vec2 offset;

void vertex() {
	offset = VERTEX.xy;
}

vec2 along_poles(vec2 v) {
	return vec2(dot(v, vec2(-facing.y, facing.x)), dot(v, facing)) / (1.0 + 0.22 * jolt);
}

float horseshoe(vec2 v) {
	vec2 at = along_poles(v);
	float across = at.y < 0.0 ? length(at) : abs(at.x);
	vec2 outside = vec2(abs(across - 0.39) - 0.13, at.y - 0.52);
	return length(max(outside, 0.0)) + min(max(outside.x, outside.y), 0.0) - 0.05;
}

void fragment() {
	float pixel = length(fwidth(offset)) * 0.6;
	float radius = length(offset);
	float wave = abs(fract(radius / 1.15 + TIME * 0.3 * liveliness) - 0.5) * 1.15;
	float dashes = smoothstep(-0.3, 0.1, sin(atan(offset.y, offset.x) * 28.0));
	vec2 margin = min(offset - bounds.xy, bounds.zw - offset);
	float field = smoothstep(0.03 + pixel, 0.03 - pixel, wave) * dashes;
	field *= smoothstep(0.7, 1.2, radius) * smoothstep(10.0, 1.0, radius);
	field *= smoothstep(0.0, 0.3, min(margin.x, margin.y));
	vec4 result = vec4(0.33, 0.45, 0.78, 0.55 * field);
	if (radius < 1.1) {
		float shadow = smoothstep(0.1, -0.06, horseshoe(offset - vec2(0.07, -0.12)));
		result = mix(result, vec4(0.27, 0.14, 0.1, 0.5), shadow);
		float edge = horseshoe(offset);
		float lit = (horseshoe(offset + vec2(-0.027, 0.042)) - edge) / 0.05;
		float bevel = smoothstep(-0.16, -0.02, edge);
		float tip = smoothstep(-pixel, pixel, along_poles(offset).y - 0.27);
		vec3 color = mix(vec3(0.92, 0.24, 0.25), vec3(0.84, 0.89, 0.96), tip);
		color *= 1.0 + 0.26 * lit * bevel;
		color += 0.5 * smoothstep(0.6, 1.0, lit) * smoothstep(0.04, 0.0, abs(edge + 0.085));
		color = mix(color, vec3(0.3, 0.1, 0.11), smoothstep(-0.025 - pixel, -0.025 + pixel, edge));
		result = mix(result, vec4(color, 1.0), smoothstep(pixel, -pixel, edge));
	}
	ALBEDO = result.rgb;
	ALPHA = result.a;
}
