import type { ComponentChildren, JSX, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { IconButton } from "../icons";
import { Camera } from "./camera";

/** A camera for a `Stage`, once its canvas is there. */
export function useCamera(): [RefObject<HTMLCanvasElement | null>, Camera | null] {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [camera, setCamera] = useState<Camera | null>(null);
  useLayoutEffect(() => {
    if (!canvas.current) return;
    const made = new Camera(canvas.current);
    setCamera(made);
    return () => made.dispose();
  }, []);
  return [canvas, camera];
}

interface Props {
  label: string;
  canvas: RefObject<HTMLCanvasElement | null>;
  camera?: Camera | null;
  fit?: () => void;
  /** What lies over the canvas. */
  children?: ComponentChildren;
}

/** The canvas that fills the middle of the page. */
export function Stage({ label, canvas, camera, fit, children }: Props): JSX.Element {
  return (
    <div class="stage">
      <canvas ref={canvas} role="application" aria-label={label} tabIndex={0} />
      {children}
      {camera && (
        // A click leaves the keys with the map.
        <div class="zoom" onClick={(event) => event.detail > 0 && canvas.current?.focus({ focusVisible: false })}>
          <IconButton icon="plus" label="Zoom in" onClick={() => camera.zoomBy(2)} />
          <IconButton icon="minus" label="Zoom out" onClick={() => camera.zoomBy(1 / 2)} />
          {fit && <IconButton icon="fit" label="Show all" onClick={fit} />}
        </div>
      )}
    </div>
  );
}
