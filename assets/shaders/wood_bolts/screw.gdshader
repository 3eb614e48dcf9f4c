// Polished metal in the instance's colour. It mirrors a made-up workshop: a window at the top
// left, a pale ceiling, and a dark floor with a warm bounce.
shader_type spatial;

varying vec3 local;
varying vec3 local_normal;

void vertex() {
	local = VERTEX;
	local_normal = NORMAL;
}

float lamp(vec3 ray, vec3 towards, float focus) {
	return pow(max(dot(ray, normalize(towards)), 0.0), focus);
}

void fragment() {
	vec3 metal = COLOR.rgb;
	vec3 ray = reflect(vec3(0.0, 0.0, -1.0), NORMAL);
	float sky = smoothstep(-0.75, 0.7, dot(ray, vec3(-0.4, 0.8, 0.25)));
	vec3 color = mix(metal * metal * 0.5, metal, sky);
	color += metal * 0.5 * lamp(ray, vec3(0.7, -0.75, -0.25), 5.0);
	color = mix(color, vec3(1.0, 0.98, 0.92), 0.92 * lamp(ray, vec3(-0.5, 0.66, 0.56), 13.0));
	float radius = length(local.xy);
	float dome = 0.19 - 1.4 * radius * radius;
	bool on_head = local.z > 0.03;
	if (on_head && radius < 0.2) {
		color *= mix(1.0, 0.2, smoothstep(0.012, 0.075, dome - local.z));
	}
	if (on_head) {
		color *= mix(0.55, 1.0, smoothstep(0.1, 0.5, local_normal.z));
	}
	ALBEDO = metal * 0.25;
	METALLIC = 1.0;
	ROUGHNESS = 0.35;
	EMISSION = color;
}
