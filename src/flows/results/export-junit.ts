import { unicodeEscape } from "../../core/encoding.ts";
import type { BatchRecord, BatchRow, RowState } from "../../core/records/batch.ts";
import { shorten } from "../../core/messages/template.ts";
import { unseenHeading } from "./export-csv.ts";

/** A failure is a row that went wrong. An error is one that gave no answer. */
const elements: Record<RowState, "failure" | "error" | "skipped" | null> = {
  completed: null,
  failed: "failure",
  blocked: "error",
  unknown: "error",
  cancelled: "skipped",
  running: "skipped",
  pending: "skipped",
};

export function toJunit(batch: BatchRecord, rows: readonly BatchRow[]): string {
  const count = (element: string): number => rows.filter(({ state }) => elements[state] === element).length;
  const totals = {
    name: batch.name,
    tests: rows.length,
    failures: count("failure"),
    errors: count("error"),
    time: seconds(rows.reduce((sum, { durationMs }) => sum + (durationMs ?? 0), 0)),
  };
  const timestamp = new Date(batch.createdAt).toISOString().slice(0, 19);
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites${attributes(totals)}>`,
    `  <testsuite${attributes({ ...totals, skipped: count("skipped"), timestamp })}>`,
    ...rows.flatMap((row) => testCase(batch, row)),
    "  </testsuite>",
    "</testsuites>",
    "",
  ].join("\n");
}

function testCase({ name, bindings }: BatchRecord, row: BatchRow): string[] {
  const { index, values, state, summary, errorCode, sessionId, durationMs, data, unseen = [] } = row;
  const title = shorten(`Row ${index}: ${values.join(", ")}`, 200);
  const output = [
    ...bindings.map(({ column }, at) => `${column}: ${values[at] ?? ""}`),
    ...(data === undefined ? [] : [`Data: ${JSON.stringify(data)}`]),
    ...(unseen.length > 0 ? [`${unseenHeading}: ${JSON.stringify(unseen)}`] : []),
    ...(sessionId ? [`Session: ${sessionId}`] : []),
  ];
  const element = elements[state];
  const type = errorCode ? `${state}: ${errorCode}` : state;
  const result =
    element === "skipped"
      ? `<skipped${attributes({ message: summary || "Not run" })}/>`
      : element && `<${element}${attributes({ message: summary, type })}>${escape(summary)}</${element}>`;
  return [
    `    <testcase${attributes({ name: title, classname: name, time: seconds(durationMs ?? 0) })}>`,
    ...(result ? [`      ${result}`] : []),
    `      <system-out>${escape(output.join("\n"))}</system-out>`,
    "    </testcase>",
  ];
}

function attributes(values: Record<string, string | number>): string {
  // A parser would turn a bare tab or line break in an attribute into a space.
  return Object.entries(values)
    .map(([name, value]) => ` ${name}="${escape(String(value)).replace(/[\t\n]/g, reference)}"`)
    .join("");
}

/** XML 1.0 cannot hold most control characters in any form, so they are spelled out. */
function escape(text: string): string {
  return text
    .replace(/[^\t\n\r -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu, unicodeEscape)
    .replace(/[&<>"\r]/g, reference);
}

function reference(character: string): string {
  return `&#${character.charCodeAt(0)};`;
}

function seconds(ms: number): string {
  return (ms / 1000).toFixed(3);
}
