// A glass marble, painted on a flat slab. Its pattern rolls with it, and its highlights stay.
shader_type spatial;
render_mode unshaded, depth_draw_always;

#include "outline.gdshaderinc"
#include "pattern.gdshaderinc"

uniform vec3 pale : source_color;
uniform vec3 dark : source_color;
uniform float flash : hint_range(0.0, 1.0) = 0.0;
uniform float dim : hint_range(0.0, 1.0) = 0.0;

varying vec2 local;
varying vec2 in_room;

void vertex() {
	local = VERTEX.xy / corner_radius;
	in_room = mat2(normalize(MODEL_MATRIX[0].xy), normalize(MODEL_MATRIX[1].xy)) * local;
}

void fragment() {
	float pixel = length(fwidth(local)) * 0.6;
	float radius = length(local);
	float bulge = sqrt(max(1.0 - radius * radius, 0.0));
	vec3 normal = vec3(in_room, bulge);
	float lit = dot(normal, normalize(vec3(-0.45, 0.6, 0.66)));
	vec3 color = mix(dark * 0.62, pale * 1.12, smoothstep(-0.25, 0.95, lit));
	float marked = patterned(local * 0.62 / (1.0 + 0.6 * bulge), pixel * 0.4);
	color = mix(color, vec3(1.0, 0.98, 0.94) * (0.78 + 0.22 * lit), 0.55 * marked);
	// Light that has passed through the glass gathers on its far side.
	color += pale * 0.4 * smoothstep(0.55, 0.0, length(in_room - vec2(0.35, -0.5)));
	color = mix(color, dark * 0.4, smoothstep(0.9 - pixel, 0.94 + pixel, radius));
	color = mix(color, vec3(1.0), smoothstep(0.26, 0.12, length(in_room - vec2(-0.34, 0.42))));
	ALBEDO = color + flash * vec3(0.4, 0.32, 0.2);
	ALPHA = smoothstep(1.0, 1.0 - pixel, radius);
}
