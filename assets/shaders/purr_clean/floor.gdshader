// A vertex-coloured floor under its dirt. Amounts are cut off at half a layer, which turns the
// coarse grid into crisp edges.
shader_type spatial;
render_mode specular_disabled;

#include "dirt_map.gdshaderinc"

// Red is 1 where dirt can be reached, and green on ramps and low furniture.
uniform sampler2D terrain : filter_linear, repeat_disable;
uniform vec4 film_color;
// For each kind of dirt: its colour and opacity, and how wet, glittery, grainy and cracked it is.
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

// How open the floor is, and how near to something raised, each from 0 to 1.
vec2 surroundings(vec2 at) {
	vec2 uv = (grid_position(at) + 0.5) / GRID;
	vec2 aside = vec2(0.6, -0.6) / GRID;
	vec2 sum = textureLod(terrain, uv + aside, 0.0).rg + textureLod(terrain, uv - aside, 0.0).rg;
	sum += textureLod(terrain, uv + abs(aside), 0.0).rg + textureLod(terrain, uv - abs(aside), 0.0).rg;
	return vec2(smoothstep(1.2, 4.0, sum.r * 255.0), smoothstep(0.0, 2.0, sum.g * 255.0));
}

// 1 on the lines between irregular plates.
float cracks(vec2 at) {
	vec2 bent = at * 1.25 + 1.1 * vec2(noise(at * 1.1), noise(at * 1.1 + 17.0));
	bent.x += 0.5 * floor(bent.y);
	vec2 edge = 0.5 - abs(fract(bent) - 0.5);
	return 1.0 - smoothstep(0.025, 0.055, min(edge.x, edge.y));
}

float above(float layers, float level, float width) {
	return smoothstep(level - width, level + width, layers);
}

// Clean floor is richer in colour, with soft bands of reflected light that move with the view.
vec3 polish(vec3 color, vec2 at, vec2 view, float is_top) {
	float band = sin(7.0 * view.x + 5.0 * view.y + 0.35 * (at.x - at.y));
	float gloss = 0.045 * smoothstep(0.55, 0.7, band) + 0.03 * smoothstep(0.9, 0.95, -band);
	float lightness = dot(color, vec3(0.333));
	// The palest tiles are held back, since they would clip to white in a spotless room.
	float dimming = 1.0 - 0.07 * smoothstep(0.75, 0.95, lightness);
	return dimming * mix(vec3(lightness), color, 1.2) + is_top * gloss;
}

vec4 film_at(vec2 at, float dust) {
	float cloud = 0.6 * noise(at * 0.9) + 0.4 * noise(at * 2.7);
	vec3 film = film_color.rgb * (0.9 + 0.2 * cloud) * (1.0 - 0.2 * specks(at * 5.0, 0.3));
	// Dust heaps up a little where the brush has passed.
	film *= 0.88 + 0.12 * smoothstep(0.55, 0.8, dust);
	return vec4(film, film_color.a * (0.68 + 0.64 * cloud));
}

vec4 stain_at(vec2 at, float stain, float width, vec2 view, bool is_before) {
	vec2 position = grid_position(at);
	vec4 paint = vec4(0.0);
	vec4 finish = vec4(0.0);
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
	float wet = finish.x;
	float grain = finish.z * (noise(at * 14.0) - 0.5);
	stain += 0.5 * grain * min(stain, 1.0);
	float depth = above(stain, 1.5, width) + above(stain, 2.5, width);
	paint.rgb *= 1.0 + 0.14 * grain - wet * 0.07 * depth;
	if (wet > 0.0) {
		float rim = 1.0 - smoothstep(0.6, 0.75, stain);
		float glint = smoothstep(0.72, 0.76, noise(at * vec2(1.3, 3.0) + view * 3.0));
		paint.rgb += wet * 0.2 * (rim + glint);
	}
	if (finish.y > 0.0) {
		vec3 foil = 0.85 + 0.3 * cos(TAU * (hash(floor(at * 9.0)) + vec3(0.0, 0.33, 0.67)));
		paint.rgb = mix(paint.rgb, foil, finish.y * specks(at * 9.0, 0.8));
		paint.rgb += finish.y * stars(at * 2.6, 0.6);
	}
	if (finish.w > 0.0) {
		paint.rgb *= 1.0 - 0.3 * finish.w * max(cracks(at), 1.0 - above(stain, 0.9, width));
	}
	paint.a *= above(stain, 0.5, width) * min(0.66 + 0.2 * wet + 0.24 * depth + finish.w, 1.0);
	return paint;
}

void vertex() {
	world = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
	upward = normalize(MODEL_NORMAL_MATRIX * NORMAL).y;
	before = float(sees_before(CAMERA_VISIBLE_LAYERS));
}

void fragment() {
	vec2 at = world.xz;
	vec4 dirt = dirt_at(at, before > 0.5);
	float is_top = smoothstep(0.6, 0.85, upward);
	vec2 layers = dirt.rg * LAYERS_PER_UNIT * is_top;
	vec2 widths = max(fwidth(layers), 0.015);
	vec3 color = polish(COLOR.rgb, at, VIEW.xy, is_top);
	vec2 around = surroundings(at);
	float light = 0.0;
	float dirty = 0.0;

	float wave = 1.0 - smoothstep(0.0, 2.2, abs(length(at) - celebration));
	float shine = max(dirt.a, wave) * is_top * (1.0 - before);
	if (shine > 0.0) {
		float twinkle = stars(at * 1.5, 0.6) * smoothstep(0.0, 0.5, shine);
		color = mix(mix(color, vec3(1.0, 0.99, 0.92), 0.4 * shine * shine), vec3(1.15), twinkle);
		light = twinkle + 0.4 * shine * shine;
	}
	if (layers.x > 0.38) {
		// Dust thins out towards furniture, so that the only crisp edges are the vacuum's.
		float open = around.x;
		vec4 film = film_at(at, layers.x);
		// Thinner dust lets ramps and low furniture stand out from the floor.
		film.a *= world.y > 0.06 ? 0.5 : 1.0;
		dirty = above(layers.x, 0.5, widths.x);
		// A bright line runs along the edge of the dust.
		color += 0.12 * open * smoothstep(0.38, 0.45, layers.x) * (1.0 - dirty);
		color = mix(color, film.rgb, dirty * open * film.a);
	}
	if (layers.y > 0.3) {
		vec4 stain = stain_at(at, layers.y, widths.y, VIEW.xy, before > 0.5);
		color = mix(color, stain.rgb, stain.a);
		dirty = max(dirty, above(layers.y, 0.5, widths.y));
	}

	// A tinted shadow on the floor, and darker sides, lift low furniture out of the dust.
	float is_low = world.y < 0.06 ? 1.0 : (1.0 - is_top) * (1.0 - smoothstep(0.06, 0.4, world.y));
	color *= mix(vec3(1.0), vec3(0.62, 0.56, 0.68), around.y * is_low);

	float stripes = smoothstep(-0.2, 0.2, sin((at.x + at.y) * 7.0 - TIME * 4.0 * motion));
	float glow = hint_glow * dirty * (1.0 - before) * (0.35 + 0.25 * stripes);
	ALBEDO = mix(color, vec3(1.0, 0.62, 0.1), glow);
	EMISSION = vec3(0.3, 0.28, 0.2) * light * (1.0 - dirty);
	ROUGHNESS = 1.0;
}
