shader_type spatial;

#include "blocks.gdshaderinc"

void vertex() {
	PASS_ON
}

void fragment() {
	// Three blades, the highest in the middle.
	float height = UV.x > 0.333 && UV.x < 0.667 ? 1.0 : 0.7;
	if (abs(fract(UV.x * 3.0) - 0.5) * 2.2 > 1.0 - (1.0 - UV.y) / height) {
		discard;
	}
	LIGHT_UP(COLOR.rgb * mix(1.1, 0.85, UV.y))
}
