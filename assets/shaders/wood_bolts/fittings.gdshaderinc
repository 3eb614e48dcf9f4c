// What a plank may have in place of wood, or on top of it: steel, iron or a spring.

#include "pattern.gdshaderinc"

const int STEEL = 1;
const int IRON = 2;

// 0 is wood.
uniform int metal = 0;
// 1 turns anticlockwise, and -1 clockwise.
uniform float spring = 0.0;

// Streaks of a window's light. They stand still in the room, so they slide over a moving plate.
float sheen(vec2 in_room) {
	float across = dot(in_room, vec2(0.86, 0.5));
	return 0.5 + 0.32 * sin(across * 3.1) + 0.18 * sin(across * 7.7 + 1.0);
}

// Brushed steel, with an inlay of coloured enamel. `inside` is the distance from the edge.
vec3 steel_color(vec2 at, vec2 in_room, vec2 normal, float inside, float pixel) {
	float brushing = texture(grain, at * vec2(0.02, 1.3)).r - 0.5;
	float light = sheen(in_room) + 0.3 * brushing + 0.75 * dot(normal, vec2(-0.54, 0.84));
	vec3 steel = mix(vec3(0.42, 0.49, 0.6), vec3(0.97, 1.0, 1.0), clamp(light, 0.0, 1.0));
	vec3 enamel = mix(dark, pale, 0.25 + 0.75 * sheen(in_room));
	enamel = mix(enamel, steel * 1.05, 0.6 * patterned(at, pixel));
	enamel += 0.4 * smoothstep(0.8, 1.0, sheen(in_room));
	// A spring takes the middle of the plate, so there the enamel reaches farther out.
	float past_rim = inside - (spring == 0.0 ? 0.165 : 0.09);
	vec3 color = mix(steel, enamel, smoothstep(-pixel, pixel, past_rim));
	return color * mix(0.6, 1.0, smoothstep(0.0, 0.012 + pixel, abs(past_rim)));
}

// Hammered iron, with a raised rim.
vec3 iron_color(vec2 at, vec2 in_room, vec2 normal, float inside, float pixel) {
	float dents = texture(grain, at * vec2(0.9, 0.12)).r - 0.5;
	float light = 0.55 * sheen(in_room) + 0.3 * dents + 0.8 * dot(normal, vec2(-0.54, 0.84));
	float rim = smoothstep(pixel, -pixel, inside - 0.11);
	light += 0.22 * rim + 0.17 * tone;
	vec3 color = mix(vec3(0.2, 0.22, 0.29), vec3(0.62, 0.68, 0.8), clamp(light, 0.0, 1.0));
	return color * mix(0.7, 1.0, smoothstep(0.0, 0.01 + pixel, abs(inside - 0.11)));
}

// A brass coil along the bar, and a dial in its middle whose arrow shows the way that it turns.
vec3 sprung(vec3 color, vec2 at, float half_length, float pixel) {
	const vec3 BRASS = vec3(1.0, 0.8, 0.3);
	const vec3 INK = vec3(0.27, 0.15, 0.08);
	float slot = length(vec2(max(abs(at.x) - half_length + 0.62, 0.0), at.y)) - (metal == 0 ? 0.17 : 0.08);
	float wire = 0.5 + 0.5 * sin((at.x + 0.3 * at.y) * 52.0);
	vec3 coil = mix(INK, BRASS * (1.1 - 12.0 * at.y * at.y), smoothstep(0.15, 0.6, wire));
	color = mix(color, coil, smoothstep(pixel, -pixel, slot));
	float radius = length(at);
	color = mix(color, INK, smoothstep(pixel, -pixel, radius - 0.365));
	vec3 dial = mix(vec3(1.0, 0.96, 0.8), BRASS, smoothstep(0.1, 0.36, radius));
	color = mix(color, dial, smoothstep(pixel, -pixel, radius - 0.335));
	float ahead = atan(at.y, at.x * spring) * 0.18;
	float off = abs(radius - 0.18);
	float shaft = max(off - 0.04, abs(ahead + 0.07) - 0.33);
	float head = max(0.24 - ahead, (off + 0.6 * (ahead - 0.46)) * 0.85);
	return mix(color, INK, smoothstep(pixel, -pixel, min(shaft, head)));
}
