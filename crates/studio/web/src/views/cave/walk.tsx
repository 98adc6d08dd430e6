import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Grid, Job, MapDocument } from "../../engine/types";
import { useKept } from "../../state/kept";
import { spoken } from "../../words";
import { Stage, useCamera } from "../canvas";
import { Explorer } from "./explorer";
import { CaveScene } from "./scene";

export function Walk({ map, grid, job }: { map: MapDocument; grid: Grid; job: Job }): JSX.Element {
  const [canvas, camera] = useCamera();
  const [explorer] = useKept("explorer", map, () => new Explorer(map, grid));
  const [, changed] = useState({});

  useLayoutEffect(() => {
    if (camera) Object.assign(camera, { zoom: 44, limits: [16, 120] }).canvas.focus();
  }, [camera]);
  useLayoutEffect(() => {
    if (!camera) return;
    const scene = (camera.scene = new CaveScene(camera, job, explorer, () => changed({})));
    return () => scene.close();
  }, [camera, explorer]);

  const biome = explorer.biome();
  return (
    <>
      <div class="tools hint">Walk with the arrows or WASD; press + and − to zoom.</div>
      <Stage label="Cave" canvas={canvas} camera={camera}>
        <p class="caption biome">
          <output aria-label="Biome">{typeof biome?.label === "string" ? biome.label : spoken(biome?.name ?? "")}</output>
          <small role="note" aria-label="Explored">At {explorer.position().join(", ")}; {explorer.explored.size} cells explored</small>
        </p>
      </Stage>
    </>
  );
}
