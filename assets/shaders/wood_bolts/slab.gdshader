// A bevelled piece of wood with holes drilled on the level's grid: a plank, or the board.
shader_type spatial;
render_mode depth_draw_always, skip_vertex_transform;

#include "grain.gdshaderinc"
#include "outline.gdshaderinc"

const float HOLE_RADIUS = 0.2;
const float CHAMFER = 0.062;
// The camera looks straight on, so that holes line up through every layer. Sliding the underside
// down the screen shows the wood's thickness all the same.
const float OBLIQUE = 0.3;

uniform vec3 bare_wood : source_color = vec3(0.96, 0.84, 0.64);
uniform vec3 bore : source_color = vec3(0.4, 0.23, 0.12);
// The board's holes end in darkness or are plugged; those in a plank show what is under it.
uniform bool is_board = false;
uniform float flash : hint_range(0.0, 1.0) = 0.0;
uniform float dim : hint_range(0.0, 1.0) = 0.0;

group_uniforms set_by_script;
uniform vec2 grid_origin;
// Bit x of row y is set where there is a hole.
uniform int drilled[16];
uniform vec2 grain_axis = vec2(1.0, 0.0);
uniform vec2 grain_offset;
// The two arms of an L meet in a mitre: a point on that line, then its normal.
uniform vec4 mitre;
// Planks get paler from the lowest layer, at -1, to the highest, at 1.
uniform float tone = 0.0;
// How far the board's grid reaches from its middle.
uniform vec2 plug_reach;

group_uniforms;

#include "fittings.gdshaderinc"

varying vec2 in_room;
varying vec3 local;
varying vec3 local_normal;
varying vec2 turn;

vec2 rotated(vec2 v, vec2 by) {
	return vec2(v.x * by.x - v.y * by.y, v.x * by.y + v.y * by.x);
}

void vertex() {
	local = VERTEX;
	local_normal = NORMAL;
	turn = normalize(MODEL_MATRIX[0].xy);
	vec4 world = MODEL_MATRIX * vec4(VERTEX, 1.0);
	in_room = world.xy;
	world.y += VERTEX.z * OBLIQUE;
	VERTEX = (VIEW_MATRIX * world).xyz;
}

bool is_drilled(ivec2 cell) {
	bool on_grid = all(greaterThanEqual(cell, ivec2(0))) && all(lessThan(cell, ivec2(16)));
	return on_grid && ((drilled[cell.y & 15] >> (cell.x & 15)) & 1) == 1;
}

// A dowel sawn off flush. It is faint and flat, so that it passes for neither a hole nor a stop.
vec3 plugged(vec3 board, vec2 on_grid, float pixel) {
	vec2 cell = round(on_grid);
	vec2 at = on_grid - cell;
	float radius = length(at);
	float angle = cell.x * 2.4 + cell.y * 5.1;
	vec2 heart = 0.07 * vec2(cos(angle), sin(angle));
	float rings = sin(length(at - heart) * 62.0) * smoothstep(0.04, 0.01, pixel);
	vec3 dowel = mix(pale, dark, 0.5 + 0.08 * rings + 0.06 * sin(angle * 3.0));
	float lit = dot(at / max(radius, 0.001), vec2(-0.54, 0.84));
	float seam = smoothstep(0.012 + pixel, 0.0, abs(radius - HOLE_RADIUS + 0.01));
	vec3 color = mix(board, dowel, smoothstep(HOLE_RADIUS, HOLE_RADIUS - 0.02, radius));
	return mix(color, bore, (0.23 + 0.07 * lit) * seam);
}

vec3 toned(vec3 color) {
	vec3 lowest = color * vec3(0.89, 0.875, 0.87);
	vec3 highest = mix(color * 1.1, vec3(1.0), 0.13);
	return mix(color, tone < 0.0 ? lowest : highest, abs(tone));
}

// A dark line with a pale one inside it parts a plank from any wood of its own colour.
vec3 edged(vec3 color, float pixel) {
	float inside = -slab_distance(rotated(local.xy, vec2(axis.x, -axis.y)));
	color = mix(color, vec3(1.0, 0.95, 0.85), 0.24 * smoothstep(0.085 + pixel, 0.06, inside));
	vec3 line = mix(dark * 0.42, bore * 0.5, 0.3);
	vec3 side = mix(line, dark * 0.85, smoothstep(-0.28, -0.16, local.z));
	float on_edge = smoothstep(0.022 + pixel, 0.022 - pixel, inside);
	return mix(color, local.z < -0.07 ? side : line, on_edge);
}

vec3 metal_color(vec2 normal, float pixel) {
	vec2 at = rotated(local.xy, vec2(axis.x, -axis.y));
	float inside = -slab_distance(at);
	vec3 face = metal == STEEL
			? steel_color(at, in_room, normal, inside, pixel)
			: iron_color(at, in_room, normal, inside, pixel);
	vec3 line = metal == STEEL ? vec3(0.22, 0.27, 0.37) : vec3(0.11, 0.12, 0.17);
	vec3 side = line * mix(1.0, 2.0, smoothstep(-0.28, -0.16, local.z));
	return mix(face, local.z < -0.07 ? side : line, smoothstep(0.02 + pixel, 0.02 - pixel, inside));
}

void fragment() {
	float pixel = length(fwidth(local.xy)) * 0.6;
	float past_mitre = dot(local.xy - mitre.xy, mitre.zw);
	vec2 along = past_mitre > 0.0 ? vec2(-grain_axis.y, grain_axis.x) : grain_axis;
	vec2 at = rotated(local.xy, vec2(along.x, -along.y)) + grain_offset;
	vec3 color = grain_color(at);
	vec3 normal = normalize(local_normal);
	if (is_board) {
		color = mix(color, dark * 0.8, smoothstep(0.5, 0.0, normal.z) * 0.7);
	} else if (metal == 0) {
		color = edged(toned(color), pixel);
	} else {
		color = metal_color(rotated(normal.xy, turn), pixel);
	}
	if (spring != 0.0) {
		color = sprung(color, rotated(local.xy, vec2(axis.x, -axis.y)), first_box.z, pixel);
	}
	if (metal == 0 && mitre.zw != vec2(0.0)) {
		color *= mix(0.62, 1.0, smoothstep(0.0, 0.008 + pixel, abs(past_mitre)));
	}
	normal.xy = rotated(normal.xy + rotated(grain_lean(at), along) * float(metal == 0), turn);

	vec2 on_grid = local.xy + grid_origin;
	float gloss = 0.22;
	ALPHA = 1.0;
	if (is_drilled(ivec2(round(on_grid)))) {
		vec2 from_hole = rotated(on_grid - round(on_grid), turn);
		float radius = length(from_hole);
		float rim = HOLE_RADIUS + CHAMFER;
		float sunk = smoothstep(rim + 0.012 + pixel, rim - 0.02, radius);
		float inside = smoothstep(HOLE_RADIUS + pixel, HOLE_RADIUS - pixel, radius);
		normal.xy -= from_hole / max(radius, 0.001) * 0.95 * (sunk - inside);
		color = mix(color, mix(color, metal == 0 ? bare_wood : vec3(0.8, 0.87, 0.97), 0.3) * 0.82, sunk);
		float to_floor = length(from_hole + vec2(0.0, 0.055)) - HOLE_RADIUS;
		float past_wall = smoothstep(pixel, -pixel, to_floor);
		vec3 depths = mix(bore, dark, 0.25) * 0.55;
		if (is_board) {
			float sunlit = smoothstep(0.14, 0.3, length(from_hole - vec2(-0.045, 0.06)));
			depths = bore * mix(0.42, mix(0.16, 1.1, sunlit), past_wall);
		} else {
			ALPHA = 1.0 - inside * past_wall;
		}
		color = mix(color, depths, inside);
		gloss *= 1.0 - inside;
	} else if (is_board && all(lessThan(abs(local.xy), plug_reach + 0.5))) {
		color = plugged(color, on_grid, pixel);
	}
	if (ALPHA < 0.02) {
		discard;
	}
	ALBEDO = mix(color, mix(color, bore, 0.6) * 0.45, dim);
	NORMAL = normalize(mat3(VIEW_MATRIX) * normal);
	ROUGHNESS = 0.55;
	SPECULAR = gloss;
	EMISSION = flash * vec3(0.55, 0.42, 0.25);
}
