import { flatten, type Hierarchy } from "../android/tree/hierarchy.ts";
import type { Clock } from "../core/clock.ts";
import { Fault, fault } from "../core/errors.ts";
import type { StepRecord } from "../core/records.ts";
import { hiddenText } from "../core/step-action.ts";
import type { Sight } from "./sight.ts";

/** Where a record holds words of the phone, a model or a flow. Ids and keys must stay whole. */
const wordFields = new Set(
  `text message label summary notes thought target expect effect reasoning crashLog
   url actual actualTexts detail reason last becomes field`.split(/\s+/),
);

/** Keeps a flow's secrets out of what is stored, and out of what a model is shown. */
export class Secrecy {
  #values: string[] = [];
  #patterns: RegExp[] = [];
  #mayBeOnScreen = false;

  get hasSecrets(): boolean {
    return this.#values.length > 0;
  }

  /** True for good once a secret went anywhere but into a password field. */
  get mayBeOnScreen(): boolean {
    return this.#mayBeOnScreen;
  }

  add(value: string): void {
    if (value === "" || this.#values.includes(value)) return;
    // The longest first, so that one which contains another leaves no remainder.
    this.#values = [...this.#values, value].sort((a, b) => b.length - a.length);
    this.#patterns = this.#values.map(patternOf);
  }

  noteStep({ action, replayed, verdict, error }: StepRecord): void {
    const typedSecret = replayed && action.action === "type" && action.text === hiddenText;
    const staysHidden = ["verdict.textHidden", "verdict.textNotSent"].includes(verdict?.messageKey ?? "");
    if (typedSecret && !staysHidden && error?.executionState !== "not_executed") this.#mayBeOnScreen = true;
  }

  mask<Value extends object>(record: Value): Value {
    return this.hasSecrets ? (this.#masked(record, false) as Value) : record;
  }

  isShownIn({ roots }: Hierarchy): boolean {
    return flatten(roots).some(({ text, description }) =>
      this.#patterns.some((pattern) => `${text}\0${description}`.search(pattern) !== -1),
    );
  }

  #masked(value: unknown, isWords: boolean): unknown {
    if (typeof value === "string")
      return isWords
        ? this.#patterns.reduce((text, pattern) => text.replaceAll(pattern, hiddenText), value)
        : value;
    if (Array.isArray(value)) return value.map((each) => this.#masked(each, isWords));
    if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return value;
    return Object.fromEntries(
      Object.entries(value).map(([field, each]) => [field, this.#masked(each, wordFields.has(field))]),
    );
  }
}

/** An app may show a secret in groups, or in capitals. */
function patternOf(secret: string): RegExp {
  const bare = secret.replace(/[\s-]/g, "");
  const letters = Array.from(bare || secret, (letter) => letter.replace(/[\\^$.*+?()[\]{}|]/, "\\$&"));
  return new RegExp(letters.join(bare ? "[\\s-]*" : ""), "gi");
}

/** In a run with secrets, a model gets a screenshot only once the tree has shown that none is in it. */
export async function refuseIfSecretShows(
  secrecy: Secrecy,
  sight: Sight,
  treeLimitMs: number,
  clock: Clock,
  signal: AbortSignal,
): Promise<void> {
  if (!secrecy.hasSecrets) return;
  const tree = secrecy.mayBeOnScreen ? undefined : await sight.tree.within(treeLimitMs, clock, signal);
  if (!tree || tree instanceof Fault || secrecy.isShownIn(tree)) throw fault("flow.secretOnScreen");
}
