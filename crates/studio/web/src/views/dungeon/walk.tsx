/** A dungeon from inside. What the player has taken or opened is covered with its bare tiles. */
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Grid, Job, MapDocument, Picture } from "../../engine/types";
import { IconButton } from "../../icons";
import { inspected } from "../../state/focus";
import { useKept } from "../../state/kept";
import { useAnswer } from "../../state/latest";
import type { Camera, Scene } from "../camera";
import { Stage, useCamera } from "../canvas";
import { statedColor } from "./colors";
import { Player, textOf } from "./player";

function draw(context: CanvasRenderingContext2D, player: Player, [whole, bare]: Picture[]): void {
  if (!whole || !bare) return;
  const { width, height } = player.grid;
  const side = whole.image.width / width;
  Object.assign(context, { imageSmoothingEnabled: false }).drawImage(whole.image, 0, 0, width, height);
  for (const [x, y] of [...player.gone].flatMap((marker) => player.cellsOf(marker)).map((cell) => player.position(cell))) {
    context.drawImage(bare.image, x * side, y * side, side, side, x, y, 1, 1);
  }
  const [[x, y], half] = [player.position(), player.wide / 2];
  context.beginPath();
  context.arc(x + half, y + half, half - 0.15, 0, 2 * Math.PI);
  Object.assign(context, { fillStyle: "#fff6dc", strokeStyle: "#14161a", lineWidth: 0.09 }).fill();
  context.stroke();
}

function follow(camera: Camera, player: Player): void {
  const [x, y] = player.position();
  camera.centre = [x + player.wide / 2, y + player.wide / 2];
  inspected.value = player.cell;
  camera.redraw();
}

export function Delve({ map, grid, job }: { map: MapDocument; grid: Grid; job: Job }): JSX.Element {
  const [canvas, camera] = useCamera();
  const [player, setPlayer] = useKept("player", map, () => new Player(map, grid));
  const [, changed] = useState({});
  const pictures = useAnswer((engine) => Promise.all(["map", "tiles"].map((view) => engine.picture(job, { view }))), [job]);

  useLayoutEffect(() => {
    if (camera) Object.assign(camera, { zoom: 32, limits: [8, 128] });
  }, [camera]);
  useLayoutEffect(() => {
    if (!camera) return;
    camera.scene = {
      draw: (context) => draw(context, player, pictures ?? []),
      steer(direction) {
        player.step(direction);
        follow(camera, player);
        changed({});
      },
    } satisfies Scene;
    follow(camera, player);
  }, [camera, player, pictures]);
  useLayoutEffect(() => camera?.canvas.focus(), [camera]);

  return (
    <>
      <div class="tools hint">Walk with the arrows or WASD; press + and − to zoom.</div>
      <Stage label="Dungeon" canvas={canvas} camera={camera} />
      <div class="strip">
        <output aria-label="News">{player.news || `At ${player.position().join(", ")}`}</output>
        <span class="passed pack" role="group" aria-label="Pack">
          {player.pack.map((key) => (
            <span key={key.cell}><i class="swatch" style={{ backgroundColor: statedColor(map, "keys", textOf(key, "name")) }} />{textOf(key, "name")}</span>
          ))}
        </span>
        <IconButton icon="reset" label="Start again" disabled={player.steps === 0} onClick={() => setPlayer(new Player(map, grid))} />
      </div>
    </>
  );
}
