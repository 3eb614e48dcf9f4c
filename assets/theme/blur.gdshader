shader_type canvas_item;

void fragment() {
	vec3 sum = vec3(0.0);
	for (int x = -1; x <= 1; x++) {
		for (int y = -1; y <= 1; y++) {
			sum += texture(TEXTURE, UV + vec2(ivec2(x, y)) * TEXTURE_PIXEL_SIZE).rgb;
		}
	}
	COLOR = vec4(sum / 9.0, 1.0);
}
