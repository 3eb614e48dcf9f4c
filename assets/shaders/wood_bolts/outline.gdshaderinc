// A slab's outline, which its wood and its shadow share.

uniform float corner_radius;
// The slab is two rounded boxes along this axis: centre, then half size.
uniform vec2 axis = vec2(1.0, 0.0);
uniform vec4 first_box;
uniform vec4 second_box;

float box_distance(vec2 at, vec4 box) {
	vec2 outside = abs(at - box.xy) - box.zw;
	return length(max(outside, 0.0)) + min(max(outside.x, outside.y), 0.0);
}

// The point is measured along the axis and across it. The result is negative inside the wood.
float slab_distance(vec2 at) {
	return min(box_distance(at, first_box), box_distance(at, second_box)) - corner_radius;
}
