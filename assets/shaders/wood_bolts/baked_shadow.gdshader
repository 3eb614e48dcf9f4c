shader_type spatial;
render_mode unshaded, blend_mul, depth_draw_never;

#include "shadow.gdshaderinc"

uniform sampler2D silhouette : filter_linear, repeat_disable;

void fragment() {
	ALBEDO = shadow_color(0.7 * texture(silhouette, UV).r);
}
