import { shorten } from "../../../core/messages/template.ts";
import { isRecord } from "../../json-value.ts";
import type { Decision } from "../dialect.ts";

const maxItems = 12;

/** The plan, notes and criteria of a reply. They cannot change its action, so any shape is taken and bounded. */
export function readMemory({ plan, notes, criteria }: Record<string, unknown>): Decision["memory"] {
  const steps = linesIn(plan);
  const noted = linesIn(notes);
  const proposed = linesIn(criteria);
  const memory = {
    ...(steps.length > 0 && { plan: steps.slice(0, maxItems).map(readPlanItem) }),
    ...(noted.length > 0 && { notes: shorten(noted.join("\n"), 2000) }),
    ...(proposed.length > 0 && { criteria: proposed.slice(0, maxItems).map((text) => shorten(text, 300)) }),
  };
  return Object.keys(memory).length > 0 ? memory : undefined;
}

function linesIn(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(linesIn);
  if (isRecord(value))
    return linesIn(value.text ?? value.step).map((text) => (value.done === true ? `[x] ${text}` : text));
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
