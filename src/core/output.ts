import * as v from "valibot";
import { isRecord } from "./json-value.ts";

/** A JSON Schema for a task's data. */
export type OutputSchema = Record<string, unknown>;

/** A task's data as a table. */
export interface DataTable {
  columns: string[];
  /** A cell is `unseen` when its value, or a part of it, was on no screen that Tapline read. */
  rows: { text: string; unseen: boolean }[][];
}

/** What a session keeps of its results. */
export interface Results {
  output?: OutputSchema | undefined;
  data?: unknown;
  rows?: unknown[] | undefined;
  unseen?: string[] | undefined;
}

export const maxDataLength = 1_000_000;
export const maxColumns = 50;
const maxSchemaLength = 8000;
const maxDepth = 20;

/** The name of the one column of data that has no fields. */
const plainColumn = "value";

/** Anything that survives being written as JSON, up to a length. */
export function jsonValue(maxLength: number): v.GenericSchema {
  return v.pipe(
    v.unknown(),
    v.check(
      (value) => isJson(value, maxDepth) && JSON.stringify(value).length <= maxLength,
      `must be JSON of at most ${maxLength} characters and ${maxDepth} levels`,
    ),
  );
}

export const outputSchema: v.GenericSchema<OutputSchema> = v.custom<OutputSchema>(
  (schema) => isRecord(schema) && v.is(jsonValue(maxSchemaLength), schema),
  `must be a JSON Schema, as an object of at most ${maxSchemaLength} characters and ${maxDepth} levels`,
);

/** The schema of a table. A cell is text as the screen shows it, or null where the screen has none. */
export function schemaForColumns(columns: readonly string[]): OutputSchema {
  const properties = Object.fromEntries(
    columns.map((name) => [name, { type: ["string", "number", "null"] }]),
  );
  return {
    type: "array",
    items: { type: "object", properties, required: columns, additionalProperties: false },
  };
}

/** The data, or else the rows collected so far. Undefined when there are neither. */
export function tableOf({ output, data, rows, unseen = [] }: Results): DataTable | undefined {
  const whole = data === undefined ? rows : data;
  if (whole === undefined) return undefined;
  const field = onlyListIn(whole);
  const list = field === undefined ? whole : (whole as Record<string, unknown>)[field];
  const base = field === undefined ? "" : pointerTo("", field);
  const items = Array.isArray(list)
    ? list.map((item: unknown, index) => ({ item, pointer: pointerTo(base, index) }))
    : [{ item: list, pointer: base }];
  const present = items.flatMap(({ item }) => (isRecord(item) ? Object.keys(item) : [plainColumn]));
  const columns = [...new Set([...columnsOf(output), ...present])];
  const marked = new Set(unseen.flatMap(withParents));
  return {
    columns,
    rows: items.map(({ item, pointer }) =>
      columns.map((column) =>
        isRecord(item)
          ? { text: cellText(ownValue(item, column)), unseen: marked.has(pointerTo(pointer, column)) }
          : {
              text: column === plainColumn ? cellText(item) : "",
              unseen: column === plainColumn && marked.has(pointer),
            },
      ),
    ),
  };
}

/** The names of the fields that the schema gives a row. */
export function columnsOf(output: OutputSchema | undefined): string[] {
  const field = output && listFieldOf(output);
  const list = field === undefined ? output : propertiesOf(output)[field];
  const row = isRecord(list) && isRecord(list.items) ? list.items : list;
  const names = Object.keys(propertiesOf(row));
  // An object puts a name such as "2024" first, so a list of all the names gives the better order.
  const required = isRecord(row) && Array.isArray(row.required) ? [...new Set(row.required)] : [];
  const listed = required.filter((name): name is string => names.includes(name as string));
  return listed.length === names.length ? listed : names;
}

/** For a schema such as `{products: [...]}`: the one field that the object has, if it is a list. */
export function listFieldOf(output: OutputSchema): string | undefined {
  const [[name, schema] = [], ...others] = Object.entries(propertiesOf(output));
  return others.length === 0 && isRecord(schema) && schema.type === "array" ? name : undefined;
}

/** Extends a JSON Pointer. */
export function pointerTo(parent: string, key: string | number): string {
  return `${parent}/${String(key).replaceAll("~", "~0").replaceAll("/", "~1")}`;
}

function withParents(pointer: string): string[] {
  const keys = pointer.split("/");
  return keys.map((_, at) => keys.slice(0, at + 1).join("/"));
}

function propertiesOf(schema: unknown): Record<string, unknown> {
  return isRecord(schema) && isRecord(schema.properties) ? schema.properties : {};
}

function onlyListIn(data: unknown): string | undefined {
  const [[name, value] = [], ...others] = isRecord(data) ? Object.entries(data) : [];
  return others.length === 0 && Array.isArray(value) ? name : undefined;
}

/** A column may be named "constructor". */
function ownValue(row: Record<string, unknown>, column: string): unknown {
  return Object.hasOwn(row, column) ? row[column] : undefined;
}

export function cellText(value: unknown): string {
  if (value === undefined || value === null) return "";
  return typeof value === "string" ? value : JSON.stringify(value);
}

function isJson(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null)
    return (
      value === null || typeof value === "string" || typeof value === "boolean" || Number.isFinite(value)
    );
  const isPlain = Array.isArray(value) || Object.prototype.toString.call(value) === "[object Object]";
  return isPlain && depth > 0 && Object.values(value).every((inner) => isJson(inner, depth - 1));
}
