shader_type spatial;
render_mode unshaded, blend_mul, depth_draw_never;

#include "shadow.gdshaderinc"

void fragment() {
	vec2 at = vec2(UV.x - 0.5, 0.5 - UV.y);
	float cast = smoothstep(0.37, 0.2, length(at - SHADOW_SLOPE * 0.14));
	float contact = smoothstep(0.345, 0.27, length(at));
	ALBEDO = shadow_color(0.6 * cast + 0.35 * contact);
}
