shader_type spatial;
render_mode cull_disabled, depth_draw_always;

#include "blocks.gdshaderinc"

void vertex() {
	PASS_ON
}

void fragment() {
	// Ripples drift the way that the fluid runs.
	vec2 drift = mod(place.xz, 1024.0) - UV2 * TIME * 1.5;
	float ripple = sin(drift.x * 2.1 + sin(drift.y * 1.3 + TIME)) * sin(drift.y * 1.7 + drift.x * 0.4);
	LIGHT_UP(COLOR.rgb * (1.0 + 0.04 * ripple * smoothstep(90.0, 10.0, length(VERTEX))))
	ALPHA = COLOR.a;
}
