/** Which control suits a setting, from its schema and its present value. */
import { type Json, type Schema, type Table, isTable } from "../engine/types";

export type Shape =
  | { is: "flag" | "color" | "text" | "toml" }
  | { is: "number"; whole: boolean; minimum?: number; maximum?: number }
  | { is: "choice"; names: string[]; labels?: string[] }
  | { is: "table"; keys: [string, Schema][] };

/** The alternatives of a schema, with references followed and `null` left out. */
function alternatives(schema: Schema, root: Schema): Schema[] {
  if (schema.$ref) return alternatives(root.$defs?.[schema.$ref.replace("#/$defs/", "")] ?? {}, root);
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return choices.flatMap((each) => alternatives(each, root));
  return schema.type === "null" ? [] : [schema];
}

function namesOf(options: (Schema | undefined)[]): string[] {
  const values = options.flatMap((option) => option?.enum ?? [option?.const]).filter((value) => value !== null);
  return values.every((value) => typeof value === "string") ? values : [];
}

function tableShape(options: Schema[], value: Table): Shape {
  const types = namesOf(options.map((option) => option.properties?.type));
  const chosen = options.find((option) => option.properties && option.properties.type?.const === value.type);
  const table = chosen ?? options.find((option) => option.properties ?? option.additionalProperties) ?? {};
  if (table.properties) {
    const properties = types.length > 0 ? { ...table.properties, type: { enum: types } } : table.properties;
    return { is: "table", keys: Object.entries(properties) };
  }
  const each = typeof table.additionalProperties === "object" ? table.additionalProperties : {};
  return { is: "table", keys: Object.keys(value).map((key) => [key, each]) };
}

export function shapeOf(schema: Schema, value: Json | undefined, root: Schema): Shape {
  const options = alternatives(schema, root);
  if (isTable(value)) return tableShape(options, value);
  if (JSON.stringify(schema).includes('"#/$defs/Color"') && !Array.isArray(value)) return { is: "color" };
  const names = namesOf(options);
  if (names.length > 0) return { is: "choice", names };

  const types = new Set(options.flatMap((option) => option.type ?? []).filter((type) => type !== "null"));
  const only = (type: string) => types.size === 1 && types.has(type);
  if (only("boolean")) return { is: "flag" };
  if (only("integer") || only("number")) {
    return { is: "number", whole: only("integer"), minimum: options[0]?.minimum, maximum: options[0]?.maximum };
  }
  return { is: typeof value === "string" || only("string") ? "text" : "toml" };
}
