// A piece and its home share a pattern as well as a colour: stripes, dots, checks or none.

// It is the colour's place in level.COLORS.
uniform int pattern = 0;

// The result is 1 on the pattern. It looks the same after a half turn.
float patterned(vec2 at, float pixel) {
	float away = 1.0;
	if (pattern == 0) {
		away = (abs(fract((at.x + at.y) / 0.42 + 0.5) - 0.5) - 0.17) * 0.3;
	} else if (pattern == 1) {
		away = length(fract(at / 0.25) - 0.5) * 0.25 - 0.062;
	} else if (pattern == 2) {
		vec2 wave = sin(at * PI / 0.24);
		away = wave.x * wave.y * 0.08;
	}
	return smoothstep(pixel, -pixel, away);
}
