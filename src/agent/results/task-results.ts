import { canonicalJson } from "../../core/canonical-json.ts";
import { isRecord } from "../../core/json-value.ts";
import { createError } from "../../core/messages/errors.ts";
import { note, type Note } from "../../core/messages/notes.ts";
import { quote } from "../../core/messages/template.ts";
import { maxDataLength, type OutputSchema, type Results } from "../../core/output.ts";
import type { SessionRecord } from "../../core/records/records.ts";
import { OutputValidator } from "./output-schema.ts";
import { SeenText } from "./seen-text.ts";
import { valuesIn } from "./values.ts";

/** Data that matches the task's schema, with the pointers to its values that were on no screen. */
export interface CheckedData {
  data: unknown;
  unseen: string[];
}

type StoredResults = Pick<SessionRecord, "data" | "rows" | "unseen">;

/** Gathers and checks the data of one task, or of one part of a flow. */
export class TaskResults {
  readonly seen = new SeenText();
  #output: OutputSchema | undefined;
  #validator: OutputValidator | undefined;
  /** By their canonical JSON. */
  readonly #rows = new Map<string, unknown>();
  #rowsLength = 0;
  /** The last result that `finish` gave, unless rows came after it. */
  #given: CheckedData | undefined;

  constructor(stored: Results) {
    this.begin(stored.output);
    this.#add(stored.rows ?? []);
    this.vouchFor(stored);
  }

  get output(): OutputSchema | undefined {
    return this.#output;
  }

  get rows(): unknown[] {
    return [...this.#rows.values()];
  }

  /** The fields of the session's record. Until the task has ended, it may have to go on from its rows after a reload. */
  stored(hasEnded: boolean): StoredResults {
    const { rows } = this;
    if (rows.length === 0) return this.#given ?? {};
    if (!this.#given) return { rows, unseen: this.#unseenIn(rows) };
    return hasEnded && this.rowsMissingFrom(this.#given.data) === 0 ? this.#given : { ...this.#given, rows };
  }

  get hasData(): boolean {
    return this.#given !== undefined;
  }

  /** Starts afresh, with this schema for the data. */
  begin(output: OutputSchema | undefined): void {
    this.#output = output;
    this.#validator = output && new OutputValidator(output);
    this.#rows.clear();
    this.#rowsLength = 0;
    this.#given = undefined;
    this.seen.clear();
  }

  /** What was found on a screen before a reload, or by an earlier task, still counts as seen. */
  vouchFor({ data, rows, unseen }: Results): void {
    const marked = new Set(unseen);
    for (const { pointer, value } of valuesIn(data ?? rows))
      if (!marked.has(pointer)) this.seen.vouchFor(value);
  }

  /** Throws, and adds none of them, if a row does not match the schema. */
  collect(rows: readonly unknown[]): Note {
    const problems = this.#validator?.problemsInRows(rows);
    if (problems) throw createError("data.rowsMismatch", { problems });
    if (this.#rowsLength + JSON.stringify(rows).length > maxDataLength)
      throw createError("data.full", { max: maxDataLength });
    const added = this.#add(rows);
    this.#given = undefined;
    const counts = { added: added.length, known: rows.length - added.length, total: this.#rows.size };
    const unseen = valuesIn(added).filter(({ value }) => !this.seen.has(value));
    if (unseen.length === 0) return note("verdict.collected", counts);
    const examples = unseen.slice(0, 3).map(({ value }) => quote(String(value), 60));
    return note("verdict.collectedUnseen", {
      ...counts,
      unseen: unseen.length,
      examples: examples.join(", "),
    });
  }

  /** Takes the data of a `finish`, or else the rows. Throws if the schema asks for something else. */
  accept(given: unknown): CheckedData | undefined {
    const validator = this.#validator;
    const data = this.#withRows(given);
    // The data of an earlier `finish` was refused, and must not pass for this one's.
    this.#given = undefined;
    if (data === undefined) {
      if (validator) throw createError("data.missing");
      return undefined;
    }
    const problems = validator?.problemsIn(data);
    if (problems) throw createError("data.mismatch", { problems });
    return (this.#given = { data, unseen: this.#unseenIn(data) });
  }

  /** How many of the collected rows would not be in the data, if `finish` gave this. */
  rowsMissingFrom(given: unknown): number {
    const data = this.#withRows(given);
    const lists = [data, ...(isRecord(data) ? Object.values(data) : [])].filter(Array.isArray);
    const kept = new Set(lists.flat().map((row) => canonicalJson(row)));
    return [...this.#rows.keys()].filter((key) => !kept.has(key)).length;
  }

  #withRows(given: unknown): unknown {
    const { rows } = this;
    return rows.length === 0 ? given : (this.#validator?.withRows(given, rows) ?? given ?? rows);
  }

  #add(rows: readonly unknown[]): unknown[] {
    return rows.filter((row) => {
      const key = canonicalJson(row);
      if (this.#rows.has(key)) return false;
      this.#rows.set(key, row);
      this.#rowsLength += key.length + 1;
      return true;
    });
  }

  #unseenIn(data: unknown): string[] {
    return valuesIn(data).flatMap(({ pointer, value }) => (this.seen.has(value) ? [] : pointer));
  }
}
