// A tiled wall in a pool of light.
shader_type spatial;
render_mode unshaded;

uniform sampler2D tile : source_color, filter_linear_mipmap, repeat_enable;
uniform vec3 lamp : source_color = vec3(1.0);
uniform vec3 shade : source_color = vec3(0.7);
// The lamp's place and its reach, as shares of the window.
uniform vec2 lamp_at = vec2(0.2, 0.3);
uniform float reach = 0.95;

varying vec2 place;

void vertex() {
	place = VERTEX.xy;
}

void fragment() {
	vec3 light = mix(lamp, shade, smoothstep(0.1, reach, distance(SCREEN_UV, lamp_at)));
	ALBEDO = texture(tile, vec2(place.x, -place.y) / 8.0).rgb * light;
}
