// A slab's shadow, in three slices on the way from its underside to the ground. A surface gets
// only the slices above it, so the deeper it lies, the longer and softer the shadow on it.
shader_type spatial;
render_mode unshaded, blend_mul, depth_draw_never, skip_vertex_transform;

#include "shadow.gdshaderinc"

uniform float strength : hint_range(0.0, 1.0) = 0.62;

group_uniforms set_by_script;
uniform float thickness;
// From the slab's underside down to the ground.
uniform float clearance;
uniform float corner_radius;
// The slab is two rounded boxes along this axis: centre, then half size.
uniform vec2 axis = vec2(1.0, 0.0);
uniform vec4 first_box;
uniform vec4 second_box;

varying vec2 local;
varying flat vec2 shift;
varying flat float blur;
varying flat float slice;

void vertex() {
	slice = float(INSTANCE_ID);
	float drop = thickness + clearance * slice / 2.0;
	float reach = thickness + 0.42 * sqrt(drop - thickness);
	blur = 0.3 * reach;
	mat2 to_slab = mat2(axis, vec2(-axis.y, axis.x));
	shift = SHADOW_SLOPE * reach * mat2(MODEL_MATRIX[0].xy, MODEL_MATRIX[1].xy) * to_slab;
	vec2 low = min(first_box.xy - first_box.zw, second_box.xy - second_box.zw);
	vec2 high = max(first_box.xy + first_box.zw, second_box.xy + second_box.zw);
	local = mix(low, high, VERTEX.xy + 0.5) + shift + 2.0 * VERTEX.xy * (corner_radius + 0.3 + blur);
	VERTEX = (MODELVIEW_MATRIX * vec4(to_slab * local, -drop, 1.0)).xyz;
}

float box_distance(vec2 at, vec4 box) {
	vec2 outside = abs(at - box.xy) - box.zw;
	return length(max(outside, 0.0)) + min(max(outside.x, outside.y), 0.0);
}

float slab_distance(vec2 at) {
	return min(box_distance(at, first_box), box_distance(at, second_box)) - corner_radius;
}

void fragment() {
	float cast = smoothstep(1.5 * blur, -blur, slab_distance(local - shift));
	float contact = smoothstep(0.13, -0.06, slab_distance(local));
	float deeper = 0.45 * min(clearance * 3.0, 1.0) * cast;
	float shade = slice == 0.0 ? 0.8 * cast + 0.45 * contact : deeper;
	// The middle is seen only through the slab's holes, where bare wood must not pass for a hole.
	shade *= mix(1.0, slice == 0.0 ? 0.42 : 0.1, smoothstep(-0.08, -0.14, slab_distance(local)));
	ALBEDO = shadow_color(strength * shade);
}
