import { isInjectionDenied } from "../../android/input/input.ts";
import { diagnostics } from "../../core/async/diagnostic-log.ts";

const dottedName = /(?<![\w.$])[a-z]\w*(?:\.[a-z]\w*)+/g;
/** The classes of Android, Java and scrcpy, the names of encoders, and files. */
const systemName =
  /^(?:android|dalvik|java|libcore|c2|com\.android\.(?:internal|server)|com\.genymobile)\.|\.(?:jar|so|xml)$/;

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
    const line = withoutPrivateData(printed.trim());
    if (line === "") return;
    diagnostics.add("scrcpy", line);
    this.#firstLine ??= line;
    if (line.startsWith("Caused by")) this.#rootCause = line;
    if (!/ERROR|Exception|Aborted|Killed/.test(line) || isInjectionDenied(line)) return;
    this.#firstError ??= line;
    this.lastError = line;
  }
}

/** The server names each character that it cannot type, and Android's exceptions can name an app. */
function withoutPrivateData(line: string): string {
  return line
    .replace(/\bu\+[\da-f]+/gi, "…")
    .replace(dottedName, (name) => (systemName.test(name) ? name : "…"));
}
