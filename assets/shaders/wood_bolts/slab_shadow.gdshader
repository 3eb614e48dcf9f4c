// A slab's shadow, in three slices on the way from its underside to the ground. A surface gets
// only the slices above it, so the deeper it lies, the longer and softer the shadow on it.
shader_type spatial;
render_mode unshaded, blend_mul, depth_draw_never, skip_vertex_transform;

#include "outline.gdshaderinc"
#include "shadow.gdshaderinc"

uniform float strength : hint_range(0.0, 1.0) = 0.62;

group_uniforms set_by_script;
uniform float thickness;
// From the slab's underside down to the ground.
uniform float clearance;

varying vec2 local;
varying flat vec2 shift;
varying flat float blur;
varying flat float slice;

void vertex() {
	slice = float(INSTANCE_ID);
	float drop = thickness + clearance * slice / 2.0;
	float reach = 1.2 * thickness + 0.36 * sqrt(drop - thickness);
	blur = 0.22 * reach;
	mat2 to_slab = mat2(axis, vec2(-axis.y, axis.x));
	shift = SHADOW_SLOPE * reach * mat2(MODEL_MATRIX[0].xy, MODEL_MATRIX[1].xy) * to_slab;
	vec2 low = min(first_box.xy - first_box.zw, second_box.xy - second_box.zw);
	vec2 high = max(first_box.xy + first_box.zw, second_box.xy + second_box.zw);
	local = mix(low, high, VERTEX.xy + 0.5) + shift + 2.0 * VERTEX.xy * (corner_radius + 0.3 + blur);
	VERTEX = (MODELVIEW_MATRIX * vec4(to_slab * local, -drop, 1.0)).xyz;
}

void fragment() {
	float cast = smoothstep(1.5 * blur, -blur, slab_distance(local - shift));
	// A plank that points along the light casts next to nothing, so a halo surrounds it too.
	float contact = smoothstep(0.2, -0.04, slab_distance(local - 0.3 * shift));
	float deeper = 0.27 * min(clearance * 3.0, 1.0) * cast;
	float shade = slice == 0.0 ? max(0.85 * cast, contact) : deeper;
	// The middle is seen only through the slab's holes, where bare wood must not pass for a hole.
	shade *= mix(1.0, slice == 0.0 ? 0.42 : 0.1, smoothstep(-0.08, -0.14, slab_distance(local)));
	ALBEDO = shadow_color(strength * shade);
}
