import { DoubleSide, FrontSide, ShaderMaterial, type Vector3 } from "three";
import type { Surface } from "../../engine/types";

const VERTEX = `
attribute vec4 tint;
attribute vec4 shade;
varying vec4 lit;
varying vec3 seen;
varying vec2 spot;

void main() {
  vec2 light = shade.rg * mix(shade.rg, vec2(1.0), 0.45);
  float sun = 0.7 + 0.42 * max(dot(normal, vec3(-0.48, 0.8, 0.36)), 0.0);
  // A designer must be able to see in a cave, and under a roof.
  vec3 sum = max(vec3(light.r * sun), vec3(1.0, 0.85, 0.62) * light.g + 0.3 * sun);
  lit = vec4(tint.rgb * sum * mix(0.6, 1.0, shade.b), tint.a);
  spot = uv;
  seen = (modelViewMatrix * vec4(position, 1.0)).xyz;
  gl_Position = projectionMatrix * vec4(seen, 1.0);
}`;

const FRAGMENT = `
uniform vec3 sky;
uniform float far;
varying vec4 lit;
varying vec3 seen;
varying vec2 spot;

void main() {
  #ifdef PLANT
  if (abs(fract(spot.x * 3.0) - 0.5) * 2.0 > spot.y * 1.3 - 0.3) discard;
  #endif
  gl_FragColor = vec4(mix(lit.rgb, sky, smoothstep(0.15 * far, far, length(seen))), lit.a);
}`;

/** A material for each surface. All fade into the sky at the distance `far`. */
export function materials(sky: Vector3, far: { value: number }): Record<Surface, ShaderMaterial> {
  const material = (surface: Surface) =>
    new ShaderMaterial({
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      uniforms: { sky: { value: sky }, far },
      defines: { PLANT: surface === "plant" },
      transparent: surface === "clear" || surface === "fluid",
      side: surface === "plant" || surface === "fluid" ? DoubleSide : FrontSide,
    });
  return { solid: material("solid"), cutout: material("cutout"), plant: material("plant"), clear: material("clear"), fluid: material("fluid") };
}
