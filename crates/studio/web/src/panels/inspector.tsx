import type { JSX } from "preact";
import type { Column, MapDocument, Zone } from "../engine/types";
import { IconButton } from "../icons";
import { inspected } from "../state/focus";
import { goThrough } from "../views/world/gateways";
import { figure, spoken } from "../words";
import { entryOf } from "./legend";
import { type Pair, Pairs } from "./report";

interface Findings {
  title: string;
  rows: Pair[];
  /** The parameters that did not choose the biome or the terrain. */
  more?: Pair[];
}

function ofCell(map: MapDocument, cell: number): Findings {
  const layers = Object.entries(map.layers).map(([name, layer]): Pair => {
    const value = layer.cells[cell] ?? 0;
    return [name, entryOf(layer, value)?.name ?? figure(value)];
  });
  const markers = map.markers.filter((marker) => marker.cell === cell).map((marker): Pair => {
    const fields = Object.entries(marker).filter(([key]) => key !== "type" && key !== "cell");
    return [marker.type, fields.map(([key, value]) => `${key} ${typeof value === "string" ? value : JSON.stringify(value)}`).join(", ") || "here"];
  });
  const { space } = map;
  const place = space.shape === "graph" ? cell : `${cell % space.width}, ${Math.floor(cell / space.width)}`;
  return { title: `Cell ${place}`, rows: [...markers, ...layers] };
}

function ofColumn({ at, block, ground, water, biome, terrain, parameters }: Column): Findings {
  const why = (zone: Zone | null) => (zone?.written_at ? `Chosen by the rule at ${zone.written_at}` : undefined);
  const because = { ...terrain.because, ...biome?.because };
  const readings = Object.entries(parameters).map(([name, { value, categories }]): Pair => {
    return [name, name in because ? `${figure(value)}, ${because[name]}` : figure(value), categories.join(", ")];
  });
  const rows: Pair[] = [
    ["biome", biome?.name ?? "none", why(biome)],
    ["terrain", terrain.name, why(terrain)],
    ["block", `${block ?? "none"} at y ${at[1]}`],
    ["ground", ground === at[1] ? "here" : `${Math.abs(ground - at[1])} ${Math.abs(ground - at[1]) === 1 ? "block" : "blocks"} ${ground > at[1] ? "above" : "below"}`],
    ["water", water > ground ? `${water - ground} deep` : "none"],
    ...readings.filter(([name]) => name in because),
  ];
  return { title: `x ${at[0]}, z ${at[2]}`, rows, more: readings.filter(([name]) => !(name in because)) };
}

/** All that is known of one cell. */
export function Inspector({ map }: { map: MapDocument }): JSX.Element {
  const chosen = inspected.value;
  if (chosen === null) return <p class="hint">Click the map, or press Enter on it, to inspect a cell.</p>;
  const { title, rows, more } = typeof chosen === "number" ? ofCell(map, chosen) : ofColumn(chosen);
  const { name = "", to } = (typeof chosen === "number" ? undefined : chosen.gateway) ?? {};
  return (
    <section class="inspector" aria-label="Inspector" aria-live="polite">
      <h2>{title} <IconButton icon="close" label="Close the inspector" onClick={() => (inspected.value = null)} /></h2>
      {to && <p>{spoken(name)} leads to {spoken(to.dimension)}, at {to.at.join(", ")}. <button onClick={() => goThrough(to)}>Go through</button></p>}
      <Pairs rows={rows} />
      {more && (
        <details>
          <summary>Other parameters</summary>
          <Pairs rows={more} />
        </details>
      )}
    </section>
  );
}
