// Stained timber, shared by the wall, the board and the planks.

uniform sampler2D grain : filter_linear_mipmap, repeat_enable;
uniform sampler2D grain_normal : filter_linear_mipmap, repeat_enable;
uniform vec3 pale : source_color;
uniform vec3 dark : source_color;
uniform vec2 tile_size = vec2(8.0);
uniform float relief : hint_range(0.0, 1.0) = 0.3;

vec3 grain_color(vec2 at) {
	return mix(dark, pale, clamp(texture(grain, at / tile_size).r * 1.25 - 0.1, 0.0, 1.0));
}

// How the normal leans along the fibres and across them.
vec2 grain_lean(vec2 at) {
	return (texture(grain_normal, at / tile_size).xy * 2.0 - 1.0) * vec2(relief, -relief);
}
