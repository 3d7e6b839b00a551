import { parseArgs } from "node:util";
import { dataRowNames } from "./data/rows.ts";
import { settlingRowNames } from "./early-settles.ts";
import { nodeCounts, operationNames, routeNames } from "./operations/measure.ts";
import type { Choice } from "./part.ts";
import { columns } from "./profile.ts";

export interface Arguments {
  json: string | undefined;
  parts: string[];
  choice: Choice;
}

export const usage = `Usage: npm run bench -- [--json FILE] [--only PART,…] [--columns 50,900,dump] [--repeats N]
  [--rows NAME,…] [--routes ${routeNames.join(",")}] [--nodes ${nodeCounts.join(",")}]`;

export function readArguments(partNames: string[]): Arguments {
  const text = { type: "string" } as const;
  const { values } = parseArgs({
    options: { json: text, only: text, rows: text, routes: text, nodes: text, columns: text, repeats: text },
  });
  const pick = (option: keyof typeof values, known: readonly string[]): string[] => {
    const picked = values[option]?.split(",").map((name) => name.trim()) ?? [...known];
    const unknown = picked.find((name) => !known.includes(name));
    if (unknown !== undefined)
      throw new Error(`--${option} has no "${unknown}". It has ${known.join(", ")}.`);
    return [...new Set(picked)];
  };
  if (values.repeats !== undefined && !/^[1-9]\d*$/.test(values.repeats))
    throw new Error(`--repeats must be a whole number from 1, not "${values.repeats}".`);
  const rows = pick("rows", [...new Set([...operationNames, ...dataRowNames, ...settlingRowNames])]);
  const columnNames = pick(
    "columns",
    columns.map(({ name }) => name),
  );
  return {
    json: values.json,
    parts: pick("only", partNames),
    choice: {
      hasRow: (name) => rows.includes(name),
      routes: pick("routes", routeNames),
      nodes: pick("nodes", nodeCounts.map(String)).map(Number),
      columns: columns.filter(({ name }) => columnNames.includes(name)),
      repeats: values.repeats === undefined ? undefined : Number(values.repeats),
    },
  };
}
