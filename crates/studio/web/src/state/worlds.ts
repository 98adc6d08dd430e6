/** What a world's recipe says of one of its dimensions. */
import { type Description, type Job, type Region, type Source, type Table, isTable, tableAt } from "../engine/types";

/** Blocks and cells along the side of the area that a report, a thumbnail and the first view are about. */
const OVERVIEW = { blocks: 4096, cells: 128 };

function settingsOf({ recipe, dimensions }: Description, dimension: string | undefined): Table {
  const own = tableAt(recipe, "dimensions")[dimension ?? dimensions[0] ?? ""];
  return isTable(own) ? own : recipe;
}

/** The ids in one table of the dimension that is shown. Other kinds of map have none. */
export function idsOf({ description, job }: { description: Description; job: Job }, table: string): string[] {
  return description.kind === "world" ? Object.keys(tableAt(settingsOf(description, job.dimension), table)) : [];
}

/** The area about the origin, or all of a world with a near border. */
function overview(settings: Table): Region {
  const { size } = tableAt(settings, "border");
  const wanted = Array.isArray(size) ? Math.min(OVERVIEW.blocks, 1.5 * Math.max(...size.map(Number))) : OVERVIEW.blocks;
  const scale = Math.ceil(wanted / OVERVIEW.cells);
  const half = Math.ceil(wanted / scale / 2) * scale;
  return { area: [-half, -half, 2 * half, 2 * half], scale };
}

/** The job for a recipe's map, or for a world's overview. A dimension that it lacks gives the main one. */
export function jobOf(description: Description, source: Source, seed: string, wanted: string | null): Job {
  if (description.kind !== "world") return { source, seed };
  const dimension = description.dimensions.slice(1).find((name) => name === wanted);
  return { source, seed, dimension, region: overview(settingsOf(description, dimension)) };
}

/** The gateways that end in the dimension that is shown, each with its spacing there. */
export function gatewaysOf({ description, job }: { description: Description; job: Job }): Record<string, number> {
  const [gateways, here] = [tableAt(description.recipe, "gateways"), job.dimension ?? description.dimensions[0] ?? ""];
  const spacings = Object.keys(gateways).map((name) => [name, Number(tableAt(tableAt(tableAt(gateways, name), "ends"), here).spacing)] as const);
  return Object.fromEntries(spacings.filter(([, spacing]) => spacing > 0));
}
