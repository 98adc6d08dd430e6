import { type MapDocument, tableAt } from "../../engine/types";

/** The color that a dungeon's recipe gives to a role or a key. */
export function statedColor(map: MapDocument, table: "roles" | "keys", id: string): string {
  const { color } = tableAt(tableAt(map.recipe, table), id);
  return typeof color === "string" ? color : table === "keys" ? "#e07b39" : "#8b93a1";
}
