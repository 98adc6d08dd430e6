import { effect } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Point } from "../engine/cells";
import { type Position, position, travel } from "../state/focus";
import type { Camera } from "./camera";

/**
 * Keeps a camera and the page's position in step. A position counts in `units` of the scene.
 * While there is none, the camera is at `home`.
 */
export function usePosition(camera: Camera | null, units: Point | null, home: (camera: Camera) => void, inputs: unknown[]): void {
  useLayoutEffect(() => {
    if (!camera || !units) return;
    const [across, down] = units;
    let own: Position | undefined;
    camera.onMove = () => travel((own = [camera.centre[0] / across, camera.centre[1] / down, camera.canvas.clientWidth / camera.zoom / across]));
    return effect(() => {
      const wanted = position.value;
      if (wanted === null) home(camera);
      else if (wanted !== own) camera.place([wanted[0] * across, wanted[1] * down], camera.canvas.clientWidth / wanted[2] / across);
    });
  }, [camera, ...(units ?? [0, 0]), ...inputs]);
}
