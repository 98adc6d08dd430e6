shader_type spatial;

#include "blocks.gdshaderinc"

void vertex() {
	PASS_ON
}

void fragment() {
	LIGHT_UP(COLOR.rgb * grain(place, outward, length(VERTEX)))
}
