// Crumbs, leaves and prints. Each looks up its own cell of dirt, so no script moves any of them:
// it trembles as the nozzle nears, and flies into it when the cell is cleaned.
shader_type spatial;
render_mode world_vertex_coords, cull_disabled, specular_disabled;

#include "dirt_map.gdshaderinc"

const int LUMP = 0;
const int PAW = 1;
const int LEAF = 2;
const int SCRAP = 3;

uniform vec3 nozzle;
uniform float motion = 1.0;

varying flat int shape;
varying flat float before;
varying vec2 at;

void vertex() {
	vec3 home = MODEL_MATRIX[3].xyz;
	int kind = int(INSTANCE_CUSTOM.x + 0.5);
	float phase = INSTANCE_CUSTOM.z;
	shape = int(INSTANCE_CUSTOM.y + 0.5);
	before = float(sees_before(CAMERA_VISIBLE_LAYERS));
	at = VERTEX.xz;

	vec4 cell = dirt_in_cell(round(grid_position(home.xz)), before > 0.5);
	bool is_own = kind == 0 || kind_of(cell) == kind;
	bool is_dirty = (kind == 0 ? cell.r : cell.g) * LAYERS_PER_UNIT >= 0.5;
	vec3 offset = VERTEX - home;
	if (!is_own) {
		VERTEX = home;
	} else if (shape != PAW) {
		float flight = is_dirty ? 0.0 : min((1.0 - cell.a) * (5.0 + 4.0 * phase), 1.0);
		float pull = motion * (1.0 - smoothstep(0.5, 1.7, distance(home, nozzle)));
		vec3 centre = mix(home, nozzle, 0.16 * pull + 0.84 * flight * flight);
		centre.y += 0.09 * pull * abs(sin(TIME * 22.0 + phase * 40.0));
		centre.y += motion * (0.25 + 0.55 * phase) * sin(flight * PI);
		offset.y += offset.x * sin(flight * 9.0 + pull * 2.0) * motion;
		VERTEX = centre + offset * (1.0 - pow(flight, 3.0));
	}
}

float paw(vec2 point) {
	point.x = abs(point.x);
	float pad = length((point - vec2(0.0, -0.35)) * vec2(0.85, 1.05)) - 0.45;
	float inner_toe = length((point - vec2(0.27, 0.58)) * vec2(1.0, 0.8)) - 0.21;
	float outer_toe = length((point - vec2(0.72, 0.2)) * vec2(1.0, 0.85)) - 0.2;
	return min(pad, min(inner_toe, outer_toe));
}

void fragment() {
	vec2 point = UV * 2.0 - 1.0;
	vec3 color = COLOR.rgb;
	float outside = -1.0;
	if (shape == PAW) {
		float layers = dirt_at(at, before > 0.5).g * LAYERS_PER_UNIT;
		outside = max(paw(point), 0.5 - layers);
		color = mix(mix(color, vec3(0.93, 0.82, 0.72), 0.55), color, step(1.5, layers));
	} else if (shape == LEAF) {
		outside = abs(point.x) - 0.55 * (1.0 - point.y * point.y) * (1.0 - 0.3 * point.y);
		color *= abs(point.x) < 0.05 ? 0.82 : 1.0 + 0.05 * sign(point.x);
	} else if (shape == SCRAP) {
		outside = abs(point.x) - 0.55;
	}
	if (outside > 0.0) {
		discard;
	}
	ALBEDO = color;
	ROUGHNESS = 1.0;
}
