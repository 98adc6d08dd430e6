import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MapDocument, ReportTable } from "../engine/types";
import { Icon } from "../icons";
import { figure, spoken } from "../words";

const MOST_LISTED_AT_FIRST = 8;

export type Pair = [name: string, value: string, more?: string];

export function Pairs({ rows }: { rows: Pair[] }): JSX.Element {
  return (
    <dl>
      {rows.map(([name, value, more], row) => (
        <div key={row} title={more}>
          <dt>{spoken(name)}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Promises({ map: { promises } }: { map: MapDocument }): JSX.Element | null {
  if (promises.length === 0) return null;
  const kept = promises.filter(({ held }) => held).length;
  return (
    <details aria-label="Promises" open={promises.length <= MOST_LISTED_AT_FIRST || kept < promises.length}>
      <summary>Promises <small class={kept === promises.length ? "held" : "broken"}>{kept} of {promises.length} kept</small></summary>
      <ul class="promises">
        {promises.map(({ name, held, detail }) => (
          <li key={name} class={held ? "held" : "broken"} title={detail}>
            <Icon name={held ? "held" : "close"} /> {spoken(name)}{!held && `: ${detail ?? "broken"}`}
          </li>
        ))}
      </ul>
    </details>
  );
}

export function Metrics({ map: { metrics, space } }: { map: MapDocument }): JSX.Element {
  const blocks = space.shape !== "graph" && space.scale ? space.width * space.scale : null;
  // The legend has the share of each of a world's biomes.
  const rows = Object.entries(metrics).filter(([name]) => !(blocks && name.startsWith("biome.")));
  return (
    <section aria-label="Metrics">
      <h2>Metrics {blocks && <small>{blocks} blocks around 0, 0</small>}</h2>
      <Pairs rows={rows.map(([name, value]) => [name, figure(value)])} />
    </section>
  );
}

/** The report's tables, such as what each player of a hex map starts with. A solution has no figures to compare. */
export function Tables({ map }: { map: MapDocument }): JSX.Element {
  return <>{map.tables?.filter(({ name }) => name !== "solution").map((table) => <Chart key={table.name} table={table} />)}</>;
}

/** One column of a table as bars from zero, with each row's distance from the mean. */
function Chart({ table }: { table: ReportTable }): JSX.Element | null {
  const numeric = table.columns.filter((_, column) => column > 0 && table.rows.every((row) => typeof row[column] === "number"));
  const [chosen, choose] = useState("");
  const name = numeric.includes(chosen) ? chosen : numeric[0];
  if (name === undefined) return null;
  const values = table.rows.map((row) => Number(row[table.columns.indexOf(name)]));
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  const along = (value: number) => `${(100 * value) / (Math.max(...values) || 1)}%`;
  const apart = (value: number) => (mean === 0 ? "" : `${value >= mean ? "+" : "−"}${Math.abs((value / mean - 1) * 100).toFixed(1)}%`);
  return (
    <section aria-label={`Chart of ${table.name}`} class="chart">
      <h2>
        {spoken(table.name)}
        <select aria-label="Measure" value={name} onChange={(event) => choose(event.currentTarget.value)}>
          {numeric.map((column) => <option key={column} value={column}>{spoken(column)}</option>)}
        </select>
      </h2>
      <ul>
        {values.map((value, row) => (
          <li key={row}>
            <span>{table.rows[row]?.[0]}</span>
            <span class="bar"><i style={{ width: along(value) }} /><b title="The mean" style={{ left: along(mean) }} /></span>
            <span>{figure(value)}</span>
            <small>{apart(value)}</small>
          </li>
        ))}
      </ul>
    </section>
  );
}
