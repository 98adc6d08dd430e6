/** The one place that chooses the engine. */
export { engine } from "./http";
