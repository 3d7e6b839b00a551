import { shorten } from "../messages/template.ts";
import { systemClock } from "./clock.ts";

/** Enough for the last few dozen steps, and short enough to paste into a bug report. */
const maxEntries = 600;
const maxEntryLength = 400;

export interface LogEntry {
  at: number;
  /** What wrote it, such as `step` or `shell`. */
  source: string;
  text: string;
}

/**
 * The engine's most recent operations, in memory only. It is meant for a public bug report, so callers give
 * it stages, timings and error keys, and never text from the user, the screen or the model.
 */
export class DiagnosticLog {
  readonly #entries: LogEntry[] = [];

  /** Oldest first. */
  get entries(): readonly LogEntry[] {
    return this.#entries;
  }

  add(source: string, text: string): void {
    const entry = { at: systemClock.now(), source, text: shorten(withoutPersonalData(text), maxEntryLength) };
    if (this.#entries.push(entry) > maxEntries) this.#entries.shift();
  }
}

/** Android's own errors quote the address, the app or the number that they are about. The names of exceptions, encoders and the system's own classes stay. */
function withoutPersonalData(text: string): string {
  return text
    .replace(/\b([a-z][a-z\d+.-]*:\/\/|(?:tel|sms|smsto|mailto|geo):|dat=)\S+/gi, "$1…")
    .replace(/[\w.+-]+@[\w-]+(?:\.[\w-]+)+/g, "…@…")
    .replace(
      /(?<![\w.])(?!(?:java|android|c2|omx|com\.genymobile)\.)(?:[a-z]\w*(?:\.[a-z]\w*){2,}|(?:com|org|net|io)\.\w+)(?<!Exception|Error)\b(?!\.\w)/gi,
      "…",
    )
    .replace(/\b\d{1,3}(?:\.\d{1,3}){3}\b(?!\.)|\+?\b\d{8,}\b/g, "…");
}

export const diagnostics = new DiagnosticLog();
