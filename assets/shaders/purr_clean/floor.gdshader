// A vertex-coloured floor under its dirt. Amounts are cut off at half a layer, which turns the
// coarse grid into crisp edges.
shader_type spatial;
render_mode specular_disabled;

#include "dirt_map.gdshaderinc"

// 1 where dirt can be reached, and 0 under furniture.
uniform sampler2D reachable : filter_linear, repeat_disable;
uniform vec4 film_color;
// For each kind of dirt: its colour and opacity, and how wet, glittery and grainy it is.
uniform vec4 kind_colors[32];
uniform vec4 kind_finishes[32];
uniform float hint_glow = 0.0;
// How far the shine of a spotless room has spread from the middle.
uniform float celebration = -10.0;
uniform float motion = 1.0;

varying vec3 world;
varying float upward;
varying flat float before;

float hash(vec2 point) {
	vec3 mixed = fract(point.xyx * 0.1031);
	mixed += dot(mixed, mixed.yzx + 33.33);
	return fract((mixed.x + mixed.y) * mixed.z);
}

float noise(vec2 point) {
	vec2 corner = floor(point);
	vec2 blend = smoothstep(0.0, 1.0, fract(point));
	return mix(
		mix(hash(corner), hash(corner + vec2(1.0, 0.0)), blend.x),
		mix(hash(corner + vec2(0.0, 1.0)), hash(corner + 1.0), blend.x),
		blend.y
	);
}

// Scattered dots, at most one in each square of the given grid.
float specks(vec2 point, float share) {
	vec2 square = floor(point);
	float chance = hash(square);
	vec2 offset = fract(point) - 0.3 - 0.4 * vec2(hash(square + 7.0), hash(square + 19.0));
	float radius = 0.1 + 0.16 * chance / share;
	return step(chance, share) * (1.0 - smoothstep(radius - 0.06, radius, length(offset)));
}

// Four-pointed stars that twinkle.
float stars(vec2 point, float share) {
	vec2 square = floor(point);
	float chance = hash(square + 3.0);
	vec2 offset = abs(fract(point) - 0.35 - 0.3 * vec2(hash(square + 5.0), hash(square + 11.0)));
	float size = 0.42 + 0.16 * sin(TIME * 6.0 * motion + chance * 90.0);
	return step(chance, share) * (1.0 - smoothstep(size - 0.06, size, sqrt(offset.x) + sqrt(offset.y)));
}

// Dust thins out towards furniture, so that the only crisp edges are the vacuum's.
float openness(vec2 at) {
	vec2 uv = (grid_position(at) + 0.5) / GRID;
	vec2 aside = vec2(0.6, -0.6) / GRID;
	float sum = texture(reachable, uv + aside).r + texture(reachable, uv - aside).r;
	sum += texture(reachable, uv + abs(aside)).r + texture(reachable, uv - abs(aside)).r;
	return smoothstep(1.2, 4.0, sum * 255.0);
}

float above(float layers, float level) {
	float width = max(fwidth(layers), 0.015);
	return smoothstep(level - width, level + width, layers);
}

void vertex() {
	world = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
	upward = normalize(MODEL_NORMAL_MATRIX * NORMAL).y;
	before = float(sees_before(CAMERA_VISIBLE_LAYERS));
}

void fragment() {
	vec2 at = world.xz;
	bool is_before = before > 0.5;
	vec4 dirt = dirt_at(at, is_before);
	float is_top = smoothstep(0.6, 0.85, upward);
	float grain = noise(at * 14.0) - 0.5;
	float cloud = 0.6 * noise(at * 0.9) + 0.4 * noise(at * 2.7);
	float dust = dirt.r * LAYERS_PER_UNIT * is_top + 0.04 * grain;
	float stain = dirt.g * LAYERS_PER_UNIT * is_top;

	// Clean floor is richer in colour, with soft bands of reflected light that move with the view.
	vec3 color = mix(vec3(dot(COLOR.rgb, vec3(0.333))), COLOR.rgb, 1.18);
	vec2 mirrored = VIEW.xy * vec2(7.0, 5.0);
	float band = sin(mirrored.x + mirrored.y + 0.35 * (at.x - at.y));
	color += is_top * (0.05 * smoothstep(0.55, 0.7, band) + 0.035 * smoothstep(0.9, 0.95, -band));
	float wave = 1.0 - smoothstep(0.0, 2.2, abs(length(at) - celebration));
	float shine = max(dirt.a, wave) * is_top * (1.0 - before);
	color = mix(color, vec3(1.0, 0.99, 0.92), 0.5 * shine * shine);
	float twinkle = stars(at * 1.5, 0.6) * smoothstep(0.0, 0.5, shine);
	color = mix(color, vec3(1.15), twinkle);
	// A bright line runs along the edge of the dust.
	float open = openness(at);
	color += 0.12 * open * smoothstep(0.38, 0.45, dust);

	vec3 film = film_color.rgb * (0.9 + 0.2 * cloud + 0.05 * grain);
	film *= 1.0 - 0.2 * specks(at * 5.0, 0.25);
	film += 0.1 * specks(at * 7.0 + 40.0, 0.25);
	// Dust heaps up a little where the brush has passed.
	film *= 0.88 + 0.12 * smoothstep(0.55, 0.8, dust);
	float dusty = above(dust, 0.5);
	color = mix(color, film, dusty * open * film_color.a * (0.68 + 0.64 * cloud));

	vec4 paint = vec4(0.0);
	vec4 finish = vec4(0.0);
	if (stain > 0.3) {
		vec2 position = grid_position(at);
		float total = 0.0001;
		for (int corner = 0; corner < 4; corner++) {
			vec2 cell = floor(position) + vec2(float(corner & 1), float(corner >> 1));
			vec4 texel = dirt_in_cell(cell, is_before);
			vec2 nearness = 1.0 - abs(position - cell);
			float weight = nearness.x * nearness.y * texel.g;
			paint += weight * kind_colors[kind_of(texel)];
			finish += weight * kind_finishes[kind_of(texel)];
			total += weight;
		}
		paint /= total;
		finish /= total;
	}
	float wet = finish.x;
	stain += finish.z * 0.5 * grain * min(stain, 1.0);
	float depth = above(stain, 1.5) + above(stain, 2.5);
	paint.rgb *= 1.0 + finish.z * (0.12 * grain + 0.2 * (cloud - 0.5)) - wet * 0.07 * depth;
	paint.rgb += wet * 0.2 * (1.0 - smoothstep(0.6, 0.75, stain));
	paint.rgb += wet * 0.22 * smoothstep(0.72, 0.76, noise(at * vec2(1.3, 3.0) + VIEW.xy * 3.0));
	vec3 foil = 0.85 + 0.3 * cos(6.28 * (hash(floor(at * 9.0)) + vec3(0.0, 0.33, 0.67)));
	paint.rgb = mix(paint.rgb, foil, finish.y * specks(at * 9.0, 0.8));
	paint.rgb += finish.y * stars(at * 2.6, 0.6);
	float stained = above(stain, 0.5);
	color = mix(color, paint.rgb, stained * paint.a * min(0.66 + 0.2 * wet + 0.24 * depth, 1.0));

	float glow = hint_glow * max(dusty, stained) * (1.0 - before);
	float stripes = smoothstep(-0.2, 0.2, sin((at.x + at.y) * 7.0 - TIME * 4.0 * motion));
	ALBEDO = mix(color, vec3(1.0, 0.8, 0.25), glow * (0.35 + 0.25 * stripes));
	EMISSION = vec3(0.3, 0.28, 0.2) * (twinkle + 0.5 * shine * shine) * (1.0 - dusty);
	ROUGHNESS = 1.0;
}
