import { toCodedError } from "./errors.ts";

/** The parameters that come from Android, the browser or a setting. Others may quote a person, a screen or a model. */
const technicalParams = ["program", "detail", "seconds", "status"];

/** An error as the diagnostic log has it. */
export function describeCause(error: unknown): string {
  const { key, params, executionState } = toCodedError(error);
  // A model's server may quote the request in its own words.
  const shown = technicalParams.filter(
    (name) => name in params && !(name === "detail" && key.startsWith("model.")),
  );
  return [key, executionState, ...shown.map((name) => `${name}=${params[name] ?? ""}`)].join(", ");
}
