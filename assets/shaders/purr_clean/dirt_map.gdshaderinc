// The rules' grid of dirt, a texel for each cell: dust, stain, the stain's kind, and shine.
uniform sampler2D dirt_now : filter_linear, repeat_disable;
// The same as the room was found. A camera that sees the "before" layer is shown this one.
uniform sampler2D dirt_before : filter_linear, repeat_disable;

const vec2 GRID = vec2(73.0, 57.0);
const float SPACING = 0.25;
const float LAYERS_PER_UNIT = 255.0 / 64.0;

bool sees_before(uint camera_layers) {
	return camera_layers == 524289u;
}

vec2 grid_position(vec2 world) {
	return world / SPACING + (GRID - 1.0) / 2.0;
}

vec4 dirt_at(vec2 world, bool before) {
	vec2 uv = (grid_position(world) + 0.5) / GRID;
	return before ? textureLod(dirt_before, uv, 0.0) : textureLod(dirt_now, uv, 0.0);
}

vec4 dirt_in_cell(vec2 cell, bool before) {
	ivec2 texel = ivec2(clamp(cell, vec2(0.0), GRID - 1.0));
	return before ? texelFetch(dirt_before, texel, 0) : texelFetch(dirt_now, texel, 0);
}

int kind_of(vec4 texel) {
	return int(texel.b * 255.0 + 0.5);
}
