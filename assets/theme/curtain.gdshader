shader_type canvas_item;

// From 0, shut, to 1, where the cat's head is larger than the window.
uniform float opening : hint_range(0.0, 1.0) = 1.0;

float ear(vec2 p) {
	p = mat2(vec2(0.85, 0.53), vec2(-0.53, 0.85)) * p;
	return max(abs(p.x) * 0.87 + (p.y - 1.5) * 0.5, 0.4 - p.y);
}

void fragment() {
	vec2 window = 1.0 / SCREEN_PIXEL_SIZE;
	float radius = max(opening * length(window) * 0.62, 0.001);
	vec2 p = (UV - 0.5) * window / radius;
	p = vec2(abs(p.x), -p.y);
	float head = length(p * vec2(0.9, 1.05)) - 1.0;
	float outside = min(head, ear(p)) * radius;
	COLOR.a *= smoothstep(-1.0, 1.0, outside);
}
