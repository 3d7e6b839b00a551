import type { Binding, Table } from "../../core/records/batch.ts";
import { createError } from "../../core/messages/errors.ts";
import type { FlowParameter } from "../../core/flow.ts";
import { shorten } from "../../core/messages/template.ts";
import { nameKey } from "./header.ts";

/** For each parameter, the column that the person chose, or null to use the flow's default. */
export type ColumnChoices = Readonly<Record<string, string | null>>;

/**
 * Matches columns to parameters by the person's choice, or else by name. A table with no header is matched by
 * position, if the counts agree.
 */
export function bindParameters(
  { columns, headerLine }: Table,
  parameters: readonly FlowParameter[],
  choices: ColumnChoices,
): Binding[] {
  const plain = parameters.filter(({ secret }) => !secret);
  const inOrder = [plain, plain.filter(({ fallback }) => fallback === null)].find(
    ({ length }) => length === columns.length,
  );
  return plain.flatMap((parameter) => {
    const { name } = parameter;
    const column = Object.hasOwn(choices, name)
      ? choices[name] && requireColumn(columns, choices[name])
      : headerLine === 0
        ? inOrder && columns[inOrder.indexOf(parameter)]
        : findColumn(columns, name);
    return column ? [{ parameter: name, column }] : [];
  });
}

export function checkBindings(
  { columns }: Table,
  parameters: readonly FlowParameter[],
  bindings: readonly Binding[],
): void {
  for (const { name, secret } of parameters) {
    const column = secret && findColumn(columns, name);
    if (column) throw createError("table.secretColumn", { column, name });
  }
  const unbound = parameters.filter(
    ({ name, secret }) => !secret && !bindings.some(({ parameter }) => parameter === name),
  );
  const missing = bindings.length === 0 ? unbound : unbound.filter(({ fallback }) => fallback === null);
  if (missing.length === 0) return;
  const name = missing.map((parameter) => parameter.name).join(" or ");
  throw createError("table.missingColumn", { name: shorten(name, 200), columns: listOf(columns) });
}

export function requireColumn(columns: readonly string[], name: string): string {
  const column = findColumn(columns, name);
  if (!column)
    throw createError("table.unknownColumn", { name: shorten(name, 80), columns: listOf(columns) });
  return column;
}

/** Gives each row's values for the bindings. No other cell is kept. */
export function boundRows(
  { columns, rows }: Table,
  bindings: readonly Binding[],
): { line: number; values: string[] }[] {
  const places = bindings.map(({ column }) => columns.indexOf(column));
  return rows.map(({ line, cells }) => ({ line, values: places.map((at) => cells[at] ?? "") }));
}

function findColumn(columns: readonly string[], name: string): string | undefined {
  return columns.find((column) => nameKey(column) === nameKey(name));
}

function listOf(columns: readonly string[]): string {
  return shorten(columns.map((column) => `“${column}”`).join(", "), 300);
}
