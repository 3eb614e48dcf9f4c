// A glowing ring, on a quad 1.4 across. A dark edge keeps it clear on pale wood.
shader_type spatial;
render_mode unshaded, depth_draw_never;

uniform vec3 core : source_color = vec3(1.0);
uniform vec3 glow : source_color;
uniform vec3 edge : source_color;
uniform float radius = 0.34;
// Above 0, the ring is broken into four corners.
uniform float gaps : hint_range(0.0, 0.6) = 0.0;
uniform float appear : hint_range(0.0, 1.2) = 1.0;
uniform float liveliness : hint_range(0.0, 1.0) = 1.0;

void fragment() {
	vec2 at = (UV - 0.5) * 1.4;
	float pixel = fwidth(at.x) * 0.7;
	float pulse = liveliness * sin(TIME * 5.0);
	float away = abs(length(at) - radius * mix(0.5, 1.0, appear) - 0.014 * pulse);
	away = length(vec2(away, max(gaps * radius - min(abs(at.x), abs(at.y)), 0.0)));
	float line = smoothstep(0.058 + pixel, 0.058 - pixel, away);
	float halo = smoothstep(0.2, 0.02, away) * (0.62 + 0.14 * pulse);
	vec3 color = mix(core, glow, smoothstep(0.008, 0.036, away));
	color = mix(color, edge, smoothstep(0.042 - pixel, 0.042 + pixel, away));
	ALBEDO = mix(glow, color, line);
	ALPHA = max(line, halo) * min(appear, 1.0);
}
