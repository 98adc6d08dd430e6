shader_type spatial;
render_mode cull_disabled, depth_draw_always;

#include "blocks.gdshaderinc"

varying vec2 flow;

void vertex() {
	PASS_ON
	// A fluid's byte is 0 if it is still, and else its angle from the east.
	float angle = (CUSTOM0.r * 255.0 - 128.0) / 127.0 * PI;
	flow = CUSTOM0.r > 0.0 ? vec2(cos(angle), sin(angle)) : vec2(0.0);
	shade.b = 1.0;
}

void fragment() {
	// Ripples drift the way that the fluid runs.
	vec2 drift = mod(place.xz, 1024.0) - flow * TIME * 1.5;
	float ripple = sin(drift.x * 2.1 + sin(drift.y * 1.3 + TIME)) * sin(drift.y * 1.7 + drift.x * 0.4);
	LIGHT_UP(COLOR.rgb * (1.0 + 0.04 * ripple * smoothstep(90.0, 10.0, length(VERTEX))))
	ALPHA = COLOR.a;
}
