/** A dungeon's rooms and ways as a graph. The room of the inspected cell is ringed. */
import type { JSX } from "preact";
import { centre } from "../engine/cells";
import type { Link, MapDocument, Marker } from "../engine/types";
import { inspected } from "../state/focus";
import { statedColor } from "../views/dungeon/colors";
import { textOf } from "../views/dungeon/player";

/** The radius of a room, in cells. */
const ROOM = 2.2;

function Way({ map, way }: { map: MapDocument; way: Link }): JSX.Element {
  const [[x, y], [u, v], needs] = [centre(map.space, way.from), centre(map.space, way.to), textOf(way, "needs")];
  const color = needs ? statedColor(map, "keys", needs) : "currentColor";
  const middle = `translate(${(x + u) / 2} ${(y + v) / 2}) rotate(${(Math.atan2(v - y, u - x) * 180) / Math.PI})`;
  return (
    <g fill={color}>
      {needs && <title>Needs {needs}</title>}
      <line x1={x} y1={y} x2={u} y2={v} stroke={color} stroke-width={needs ? 1.3 : 0.45} stroke-dasharray={way.secret ? "0.7 1" : undefined} />
      {way.one_way && <path d="M-1.2-1.4 1.6 0-1.2 1.4z" transform={middle} />}
    </g>
  );
}

function Room({ map, room }: { map: MapDocument; room: Marker }): JSX.Element {
  const [[x, y], role] = [centre(map.space, room.cell), textOf(room, "role")];
  const keys = map.markers.filter((it) => it.type === "key" && it.room === room.room).map((key) => textOf(key, "name"));
  const isChosen = typeof inspected.value === "number" && map.layers.room?.cells[inspected.value] === room.room;
  return (
    <g class="room" aria-current={isChosen} onClick={() => (inspected.value = room.cell)}>
      <title>{[textOf(room, "name"), role, ...keys.map((key) => `has ${key}`)].filter(Boolean).join(", ")}</title>
      <circle cx={x} cy={y} r={ROOM} fill={statedColor(map, "roles", role)} stroke={isChosen ? "white" : "none"} stroke-width={0.9} />
      {keys.map((key, rank) => <rect key={rank} x={x + 1 + 2.2 * rank} y={y - 3.2} width={2} height={2} fill={statedColor(map, "keys", key)} stroke="#14161a" stroke-width={0.3} />)}
    </g>
  );
}

export function Plan({ map }: { map: MapDocument }): JSX.Element | null {
  if (map.kind !== "dungeon" || map.space.shape === "graph") return null;
  return (
    <section aria-label="Plan">
      <h2>Plan</h2>
      <svg class="plan" role="img" aria-label="Rooms and connections" viewBox={`-1 -1 ${map.space.width + 2} ${map.space.height + 2}`}>
        {map.links.filter(({ type }) => type === "way").map((way, index) => <Way key={index} map={map} way={way} />)}
        {map.markers.filter(({ type }) => type === "room").map((room) => <Room key={room.cell} map={map} room={room} />)}
      </svg>
    </section>
  );
}
