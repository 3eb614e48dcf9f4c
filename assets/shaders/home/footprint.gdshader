// A rounded patch for each of `cells`. Stripes say, without colour, that the place is taken.
shader_type spatial;
render_mode unshaded, shadows_disabled;

uniform vec2 cells = vec2(1.0);
uniform vec4 color : source_color = vec4(1.0);
uniform bool striped = false;
uniform float nearness = 1.0; // Below 1, it is drawn as if nearer, and so over the furniture.

void vertex() {
	vec3 seen = (MODELVIEW_MATRIX * vec4(VERTEX, 1.0)).xyz;
	POSITION = PROJECTION_MATRIX * vec4(seen * nearness, 1.0);
}

void fragment() {
	vec2 place = UV * cells;
	vec2 corner = max(abs(fract(place) - 0.5) - 0.33, 0.0);
	float inside = smoothstep(0.14, 0.11, length(corner));
	float stripe = striped ? step(0.5, fract((place.x + place.y) * 2.5)) : 0.0;
	ALBEDO = mix(color.rgb, vec3(1.0), stripe);
	ALPHA = color.a * inside;
}
