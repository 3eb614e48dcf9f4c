// The quarter turn that a sprung bar is about to make: from its quad's x axis to its y axis.
shader_type spatial;
render_mode unshaded, depth_draw_never, cull_disabled;

const vec3 CORE = vec3(1.0, 0.98, 0.85);
const vec3 EDGE = vec3(0.62, 0.35, 0.05);

// From the pivot to the bar's far hole.
uniform float reach = 2.0;

varying vec2 at;

void vertex() {
	at = VERTEX.xy;
}

void fragment() {
	float pixel = length(fwidth(at)) * 0.6;
	float radius = length(at);
	float ahead = atan(at.y, at.x) * reach;
	float end = reach * PI / 2.0 - 0.3;
	float off = abs(radius - reach);
	float shaft = max(off - 0.06, max(0.5 - ahead, ahead - end + 0.3));
	float head = max(end - 0.36 - ahead, (off + 0.6 * (ahead - end)) * 0.85);
	float arrow = min(shaft, head);
	float swept = smoothstep(pixel, -pixel, max(radius - reach - 0.38, -min(at.x, at.y)));
	float on_arrow = smoothstep(0.03 + pixel, 0.03 - pixel, arrow);
	ALBEDO = mix(CORE, EDGE, on_arrow * smoothstep(-pixel, pixel, arrow + 0.005));
	ALPHA = max(on_arrow, 0.3 * swept * smoothstep(0.3, 0.6, at.y + 0.3));
}
