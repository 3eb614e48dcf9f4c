// A recess in the board, lined with felt in its piece's colour: a plate's pocket or a marble's cup.
shader_type spatial;
render_mode unshaded, depth_draw_never;

#include "outline.gdshaderinc"
#include "pattern.gdshaderinc"

const float HOLE_RIM = 0.25;
const vec3 SHADE = vec3(0.25, 0.14, 0.09);

uniform vec3 pale : source_color;
uniform vec3 dark : source_color;
uniform bool is_cup = false;
// A ring of light runs outward from 0 to 1 when the piece arrives.
uniform float ripple : hint_range(0.0, 1.0) = 1.0;

group_uniforms set_by_script;
uniform vec2 centre;
uniform vec2 turn = vec2(1.0, 0.0);
// Bit x of row y is set where the board has a hole.
uniform int drilled[16];

varying vec2 offset;

void vertex() {
	offset = VERTEX.xy * length(MODEL_MATRIX[0].xyz);
}

vec2 along_piece(vec2 v) {
	v = vec2(dot(v, turn), dot(v, vec2(-turn.y, turn.x)));
	return vec2(dot(v, axis), dot(v, vec2(-axis.y, axis.x)));
}

void fragment() {
	float pixel = length(fwidth(offset)) * 0.6;
	vec2 at = along_piece(offset);
	float widening = is_cup ? 0.06 : 0.025;
	float edge = slab_distance(at) - widening;
	float sunlit = slab_distance(along_piece(offset + vec2(-0.09, 0.15))) - widening;
	vec3 wood = vec3(0.6, 0.52, 0.44);
	vec3 color = is_cup ? dark * 0.62 : mix(wood, dark, 0.55);
	color = mix(color, mix(color, pale, 0.5) + 0.07, patterned(at, pixel) * (is_cup ? 0.45 : 1.0));
	// A cup darkens toward its bottom, so that it reads as a hollow and not as a button.
	color *= is_cup ? mix(0.5, 1.0, smoothstep(-0.42, 0.0, edge)) : 1.0;
	color = mix(color, SHADE, 0.7 * smoothstep(-0.05, 0.07, sunlit));
	color = mix(color, SHADE, 0.55 * smoothstep(-0.06, 0.0, edge));

	// The ring is dashed, so that it passes for no piece.
	float width = 0.075;
	float along = is_cup ? atan(at.y, at.x) * 9.0 : at.x * 17.0 + at.y * at.y * 22.0;
	float dash = smoothstep(-0.35, -0.05, cos(along));
	vec3 ring = mix(pale, dark * 0.7, smoothstep(0.25, 0.5, abs(edge / width - 0.5)));
	ring = mix(vec3(1.0, 0.96, 0.86), ring, dash);
	color = mix(color, ring, smoothstep(-pixel, pixel, edge));
	float alpha = smoothstep(pixel, -pixel, edge - width);

	float glow = smoothstep(0.1, 0.0, abs(edge - 0.1 - 0.4 * ripple)) * (1.0 - ripple);
	ALBEDO = mix(vec3(1.0, 0.98, 0.85), color, alpha);
	vec2 on_grid = centre + offset;
	ivec2 cell = ivec2(round(on_grid));
	if (all(greaterThanEqual(cell, ivec2(0))) && ((drilled[cell.y & 15] >> (cell.x & 15)) & 1) == 1) {
		alpha *= smoothstep(-pixel, pixel, length(on_grid - vec2(cell)) - HOLE_RIM);
	}
	ALPHA = max(alpha, glow);
}
