import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { DatabaseDump } from "./database-dump.ts";

/** Files that each format version wrote. docs/reference/stored-formats.md says how to add one. */
export const fixtureFolder = fileURLToPath(new URL("../fixtures/", import.meta.url));

/** Remembered in every database among them. It opens nothing. */
export const fixtureKey = "fixture-key-4711";

export function fixtureNames(prefix: string): string[] {
  return readdirSync(fixtureFolder).filter((name) => name.startsWith(`${prefix}-`));
}

export function fixtureFile(name: string): File {
  return new File([readFileSync(fixtureFolder + name)], name);
}

export function fixtureDatabase(name: string): DatabaseDump {
  return JSON.parse(readFileSync(fixtureFolder + name, "utf8")) as DatabaseDump;
}

export function recordsIn<Value>({ stores }: DatabaseDump, store: string): Value[] {
  return stores[store]?.entries.map(([, value]) => value as Value) ?? [];
}
