// What the materials of blocks share. UV2 has the sky light and the block light, and CUSTOM0.r how open a corner lies.

uniform vec3 lamp_color : source_color = vec3(1.0, 0.85, 0.62);
// What is seen of a block that has no light at all.
uniform float least_light = 0.07;

varying vec3 shade;
varying vec3 place;
varying vec3 outward;

#define PASS_ON shade = vec3(UV2, CUSTOM0.r); outward = NORMAL; place = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;

// The renderers differ in whether a material's colors are linear.
vec3 as_wanted(vec3 color, bool is_srgb) {
	return is_srgb ? color : pow(color, vec3(2.2));
}

// A slight change from block to block, which fades before it could flicker.
float grain(vec3 at, vec3 normal, float away) {
	vec3 block = mod(floor(at - 0.05 * normal), 289.0);
	float chance = fract(sin(dot(block, vec3(12.9898, 78.233, 37.719))) * 437.585);
	return 1.0 + 0.1 * (chance - 0.5) * smoothstep(160.0, 40.0, away);
}

float brightness(float level) {
	return mix(level * level, level, 0.45);
}

// The scene's lights stand for the sky, so a night is a dark sun. Lamps glow by themselves.
#define LIGHT_UP(own) \
	vec3 lit = own * mix(0.6, 1.0, shade.b); \
	ALBEDO = as_wanted(lit * brightness(shade.r), OUTPUT_IS_SRGB); \
	EMISSION = as_wanted(lit * (lamp_color * 1.1 * brightness(shade.g) * (1.0 - 0.85 * brightness(shade.r) * shade.r) + least_light * (1.0 - shade.r)), OUTPUT_IS_SRGB); \
	SPECULAR = 0.0;
