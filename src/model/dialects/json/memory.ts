import { shorten } from "../../../core/messages/template.ts";
import { isRecord } from "../../../core/json-value.ts";
import type { Decision } from "../dialect.ts";

const maxItems = 12;

/** The plan, notes and criteria of a reply. They cannot change its action, so any shape is taken. */
export function readMemory({
  plan,
  notes,
  add_notes: addNotes,
  criteria,
}: Record<string, unknown>): Decision["memory"] {
  const steps = linesIn(plan);
  const noted = linesIn(notes);
  const added = linesIn(addNotes);
  const proposed = linesIn(criteria);
  const memory = {
    ...(steps.length > 0 && { plan: steps.slice(0, maxItems).map(readPlanItem) }),
    ...(noted.length > 0 && { notes: noted.join("\n") }),
    ...(added.length > 0 && { addNotes: added.join("\n") }),
    ...(proposed.length > 0 && { criteria: proposed.slice(0, maxItems).map((text) => shorten(text, 300)) }),
  };
  return Object.keys(memory).length > 0 ? memory : undefined;
}

function linesIn(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(linesIn);
  if (isRecord(value)) {
    const text = value.text ?? value.step;
    // Facts may come as an object of names and values.
    if (text === undefined) return Object.keys(value).length > 0 ? [JSON.stringify(value)] : [];
    return linesIn(text).map((line) => (value.done === true ? `[x] ${line}` : line));
  }
  if (typeof value === "number") return [String(value)];
  return typeof value === "string"
    ? value
        .split("\n")
        .map((line) => line.trim())
        .filter(Boolean)
    : [];
}

function readPlanItem(line: string): { text: string; done: boolean } {
  const [marks = "", tick = " "] = /^(?:[-*] )?(?:\[([ xX✓])\] *)?/.exec(line) ?? [];
  return { text: shorten(line.slice(marks.length), 200), done: tick !== " " };
}
