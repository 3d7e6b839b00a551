import { toCodedError } from "./errors.ts";

/** The parameters that come from Android, the browser or a setting. Others may quote a person, a screen or a model. */
const technicalParams = ["program", "detail", "seconds", "status"];

/** An error as the diagnostic log has it. */
export function describeCause(error: unknown): string {
  const { key, params, executionState } = toCodedError(error);
  // For these, the detail quotes a request, an app or typed text.
  const quotes = /^(?:model|app|apk|link|input)\./.test(key);
  const shown = technicalParams.filter((name) => name in params && !(name === "detail" && quotes));
  return [key, executionState, ...shown.map((name) => `${name}=${params[name] ?? ""}`)].join(", ");
}
