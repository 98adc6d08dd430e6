/** Playing a route map: a way from the start, one linked node at a time. */
import type { JSX } from "preact";
import type { Point } from "../../engine/cells";
import type { MapDocument } from "../../engine/types";
import { IconButton } from "../../icons";

/** The radius of the rings on the nodes, in the picture's pixels. */
const RING = 25;

export interface Way {
  nodes: number[];
  /** Why the last click added none. */
  refused?: string;
}

export function startOf(map: MapDocument): number[] {
  return map.kind === "route" ? [map.layers.row?.cells.indexOf(0) ?? 0] : [];
}

function choices(map: MapDocument, way: number[]): number[] {
  return map.links.filter((link) => link.type === "path" && link.from === way.at(-1)).map((link) => link.to);
}

/** A node ahead extends the way, one on it goes back there, and any other is refused. */
export function moveTo(map: MapDocument, nodes: number[], node: number): Way {
  if (nodes.includes(node)) return { nodes: nodes.slice(0, nodes.indexOf(node) + 1) };
  if (choices(map, nodes).includes(node)) return { nodes: [...nodes, node] };
  const [row = 0, own = 0] = [node, nodes.at(-1) ?? 0].map((it) => map.layers.row?.cells[it]);
  if (row <= own) return { nodes, refused: "Paths lead only forward" };
  return { nodes, refused: row > own + 1 ? `That room is ${row - own} rows ahead` : "No path leads there from here" };
}

export function drawWay(context: CanvasRenderingContext2D, map: MapDocument, way: number[], at: (node: number) => Point): void {
  Object.assign(context, { lineWidth: RING / 4, lineCap: "round", strokeStyle: "#e8452c" });
  const ring = (node: number) => {
    context.beginPath();
    context.arc(...at(node), RING, 0, 2 * Math.PI);
    context.stroke();
  };
  way.forEach(ring);
  context.beginPath();
  for (const [step, node] of way.slice(1).entries()) {
    const [[x, y], [u, v]] = [at(way[step] ?? node), at(node)];
    const rim = RING / Math.hypot(u - x, v - y);
    context.moveTo(x + (u - x) * rim, y + (v - y) * rim);
    context.lineTo(u - (u - x) * rim, v - (v - y) * rim);
  }
  context.stroke();
  context.strokeStyle = "#1f9d55";
  choices(map, way).forEach(ring);
}

export function WayTools({ map, way: { nodes: way, refused }, walk }: { map: MapDocument; way: Way; walk: (way: Way) => void }): JSX.Element {
  const rooms = map.layers.type;
  const room = (node: number) => rooms?.legend?.[rooms.cells[node] ?? 0];
  const ahead = choices(map, way).sort((a, b) => a - b);
  return (
    <div role="group" aria-label="Way" class="strip">
      <output aria-label="Progress">{refused && <b class="changed">{refused}. </b>}{ahead.length > 0 ? `Move ${way.length}: click a green ring, or` : `Reached ${room(way.at(-1) ?? 0)?.name} in ${way.length - 1} moves`}</output>
      {ahead.map((node, place) => (
        <button key={place} onClick={() => walk({ nodes: [...way, node] })}><i class="swatch" style={{ backgroundColor: room(node)?.color }} />{room(node)?.name}</button>
      ))}
      <span class="passed">{way.map((node) => <i key={node} class="swatch" title={room(node)?.name} style={{ backgroundColor: room(node)?.color }} />)}</span>
      <IconButton icon="reset" label="Start again" disabled={way.length === 1} onClick={() => walk({ nodes: startOf(map) })} />
    </div>
  );
}
