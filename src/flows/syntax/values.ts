import { createError, type CodedError } from "../../core/messages/errors.ts";
import type { FlowPoint, FlowText } from "../../core/flow.ts";
import { shorten } from "../../core/messages/template.ts";
import type { Entry, Value } from "./parse.ts";
import { isSlowPattern } from "./pattern.ts";
import { isParameterName, namesIn, scriptIn } from "./text-names.ts";

export type Reader<Result> = (entry: Entry) => Result;
type Readers = Record<string, Reader<unknown>>;
export type Options<Table extends Readers> = { [Name in keyof Table]?: ReturnType<Table[Name]> };

/** Reads each option with its reader, and refuses any other. A lone text is the option `short`. */
export function readOptions<Table extends Readers>(
  owner: Entry,
  table: Table,
  short?: keyof Table & string,
): Options<Table> {
  if (short !== undefined && owner.value.kind === "text")
    return { [short]: table[short]?.(owner) } as Options<Table>;
  if (short !== undefined && owner.value.kind === "list")
    throw createError("flowFile.notText", placeOf(owner));
  const pairs = entriesOf(owner).map((entry) => {
    const read = Object.hasOwn(table, entry.name) ? table[entry.name] : undefined;
    if (read) return [entry.name, read(entry)];
    const known = Object.keys(table);
    throw (
      misspelling(entry, known) ??
      createError("flowFile.option", { ...placeOf(entry), owner: owner.name, known: known.join(", ") })
    );
  });
  return Object.fromEntries(pairs) as Options<Table>;
}

export function misspelling(entry: Entry, names: readonly string[]): CodedError | null {
  const known = names.find((name) => fold(name) === fold(entry.name));
  return known === undefined ? null : createError("flowFile.spelling", { ...placeOf(entry), known });
}

export function placeOf({ line, name }: Entry): { line: number; name: string } {
  return { line, name: excerpt(name) };
}

export function required<Result>(value: Result | undefined, name: string, owner: Entry): Result {
  // `inputText: #1` has only a comment after its colon.
  if (name === "text" && owner.value.kind === "nothing")
    throw createError("flowFile.notText", placeOf(owner));
  if (value === undefined) throw createError("flowFile.needs", { line: owner.line, owner: owner.name, name });
  return value;
}

export function incomplete({ line, name }: Entry, known: readonly string[]): CodedError {
  return createError("flowFile.missing", { line, owner: name, known: known.join(", ") });
}

export function entriesOf(entry: Entry): Entry[] {
  if (entry.value.kind === "nothing") return [];
  if (entry.value.kind !== "map") throw createError("flowFile.notOptions", placeOf(entry));
  return entry.value.entries;
}

export function itemsOf(entry: Entry): Value[] {
  if (entry.value.kind !== "list") throw createError("flowFile.notList", placeOf(entry));
  return entry.value.items;
}

export function plainText(entry: Entry): string {
  if (entry.value.kind !== "text") throw createError("flowFile.notText", placeOf(entry));
  return entry.value.text;
}

export function flowText(entry: Entry): FlowText {
  const text = plainText(entry);
  const script = scriptIn(text);
  if (script !== null)
    throw createError("flowFile.script", { line: entry.value.line, value: excerpt(script) });
  return text;
}

export function pattern(entry: Entry): FlowText {
  const text = flowText(entry);
  if (isSlowPattern(text))
    throw createError("flowFile.slowPattern", { line: entry.line, value: excerpt(text) });
  return text;
}

export function parameterName(entry: Entry): string {
  if (!isParameterName(entry.name)) throw createError("flowFile.parameterName", placeOf(entry));
  return entry.name;
}

export function wholeNumber(min: number, max: number): Reader<number> {
  return (entry) => {
    const text = entry.value.kind === "nothing" ? "" : flowText(entry);
    const number = /^-?\d[\d_]*$/.test(text) ? Number(text.replaceAll("_", "")) : NaN;
    if (number >= min && number <= max) return number;
    throw createError("flowFile.number", { ...placeOf(entry), value: excerpt(text), min, max });
  };
}

export function numberOrParameter(min: number, max: number): Reader<number | FlowText> {
  return (entry) =>
    entry.value.kind === "text" && namesIn(entry.value.text).length > 0
      ? flowText(entry)
      : wholeNumber(min, max)(entry);
}

/** In any letter case. */
export function oneOf<Result>(choices: Record<string, Result>, known = Object.keys(choices)): Reader<Result> {
  return (entry) => {
    const text = entry.value.kind === "nothing" ? "" : plainText(entry);
    const found = Object.entries(choices).find(([name]) => fold(name) === fold(text));
    if (found) return found[1];
    throw createError("flowFile.choice", {
      ...placeOf(entry),
      value: excerpt(text),
      known: known.join(", "),
    });
  };
}

/** Maestro reads YAML 1.1, which has three spellings of each. */
export const flag = oneOf({ true: true, false: false, yes: true, no: false, on: true, off: false }, [
  "true",
  "false",
]);

export function point(entry: Entry): FlowPoint {
  const text = flowText(entry).trim();
  const percent = /^(\d+(?:\.\d+)?) *% *, *(\d+(?:\.\d+)?) *%$/.exec(text);
  const [, x = NaN, y = NaN] = (percent ?? /^(\d{1,5}) *, *(\d{1,5})$/.exec(text))?.map(Number) ?? [];
  if (Number.isNaN(x) || (percent && Math.max(x, y) > 100))
    throw createError("flowFile.point", { line: entry.line, value: excerpt(text) });
  return { x, y, unit: percent ? "percent" : "pixels" };
}

function fold(name: string): string {
  return name.toLowerCase().replace(/[ _-]/g, "");
}

function excerpt(text: string): string {
  return shorten(text, 60);
}
