import { isInjectionDenied } from "../../android/input/input.ts";
import { diagnostics } from "../../core/async/diagnostic-log.ts";
import type { Size } from "../../core/geometry.ts";

/** The size that the server wants in a touch, from the line that it prints when it drops one. */
export function parseRequestedSize(line: string): Size | undefined {
  const [, width, height] = /Ignore positional event .*\(current size is (\d+)x(\d+)\)/.exec(line) ?? [];
  return width && height ? { width: Number(width), height: Number(height) } : undefined;
}

/** Logs what scrcpy's server prints, and keeps the lines that can explain a failure. */
export class ServerOutput {
  #firstLine: string | undefined;
  #firstError: string | undefined;
  #rootCause: string | undefined;
  lastError: string | undefined;

  /** Why the server exited before it accepted a connection. */
  get startFailure(): string | undefined {
    return this.#rootCause ?? this.#firstError ?? this.#firstLine;
  }

  add(printed: string): void {
    // The server names each character that it cannot type.
    const line = printed.trim().replace(/\bu\+[\da-f]+/gi, "…");
    if (line === "" || line.startsWith("[server] VERBOSE")) return;
    diagnostics.add("scrcpy", line);
    this.#firstLine ??= line;
    if (line.startsWith("Caused by")) this.#rootCause = line;
    if (!/ERROR|Exception|Aborted|Killed/.test(line) || isInjectionDenied(line)) return;
    this.#firstError ??= line;
    this.lastError = line;
  }
}
