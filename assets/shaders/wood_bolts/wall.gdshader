// Upright boards with a groove between them, in a pool of light.
shader_type spatial;

#include "grain.gdshaderinc"

uniform float board_width = 2.3;

varying vec2 world;

void vertex() {
	world = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xy;
}

void fragment() {
	float board = round(world.x / board_width);
	float across = world.x - board * board_width;
	vec2 at = vec2(world.y + board * 3.7, world.x + board * 1.9);
	float to_groove = board_width / 2.0 - abs(across);
	vec3 color = grain_color(at) * (0.94 + 0.06 * sin(board * 12.9));
	color *= mix(0.42, 1.0, smoothstep(0.012, 0.045, to_groove));
	color *= mix(1.06, 0.7, smoothstep(0.15, 0.95, length(SCREEN_UV - vec2(0.36, 0.3))));
	vec2 lean = grain_lean(at).yx + vec2(sign(across) * 0.7 * smoothstep(0.09, 0.04, to_groove), 0.0);
	ALBEDO = color;
	NORMAL = normalize(mat3(VIEW_MATRIX) * vec3(lean, 1.0));
	ROUGHNESS = 0.7;
	SPECULAR = 0.1;
}
