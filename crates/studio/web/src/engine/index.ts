/** The one place that chooses the engine. */
export { engine } from "./http";
export { anotherToken } from "./token";
