// The level maker's line round a slab. A white core keeps it clear on wood of any colour.
shader_type spatial;
render_mode unshaded, depth_draw_never;

#include "outline.gdshaderinc"

uniform vec3 glow : source_color;
uniform bool dashed = false;
uniform float liveliness : hint_range(0.0, 1.0) = 1.0;
uniform float strength : hint_range(0.0, 1.0) = 1.0;

varying vec2 offset;

void vertex() {
	offset = VERTEX.xy * length(MODEL_MATRIX[0].xyz);
}

void fragment() {
	float pixel = fwidth(offset.x) * 0.7;
	vec2 at = vec2(dot(offset, axis), dot(offset, vec2(-axis.y, axis.x)));
	float away = abs(slab_distance(at) - 0.04);
	float pulse = liveliness * sin(TIME * 5.0);
	float width = dashed ? 0.04 : 0.06;
	float line = smoothstep(width + pixel, width - pixel, away);
	float halo = dashed ? 0.0 : smoothstep(0.22, 0.03, away) * (0.5 + 0.2 * pulse);
	float dash = dashed ? smoothstep(-0.5, -0.2, cos((at.x + at.y) * 22.0)) : 1.0;
	ALBEDO = mix(vec3(1.0), glow, dashed ? dash : smoothstep(0.004, 0.028, away));
	ALPHA = max(line, halo) * strength;
}
