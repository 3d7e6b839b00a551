import { isRecord, parseJson } from "../../core/json-value.ts";

export interface ServerError {
  /** The text to show to the user. */
  message: string;
  /** The whole report, with the codes and types that say more than its message. */
  report: string;
  status?: number;
  headers?: Headers;
}

/** The error in a body or an event, in any of the shapes that providers use. */
export function findError(body: unknown): ServerError | undefined {
  // Gemini wraps its error in an array.
  const outer: unknown = Array.isArray(body) ? body[0] : body;
  if (!isRecord(outer)) return undefined;
  const { error, errors, message, detail, choices, response } = outer;
  const choice: unknown = Array.isArray(choices) ? choices[0] : undefined;
  const isReply = [choices, outer.output, outer.content, outer.data].some(Array.isArray);
  const found = [
    error,
    errors,
    // OpenRouter puts a provider's error inside the choice, and Responses inside the failed response.
    isRecord(choice) && choice.error,
    isRecord(response) && response.error,
    // A message that is not text opens an Anthropic stream.
    !isReply && (typeof message === "string" ? message : detail),
  ].find(isFilled);
  if (found === undefined) return undefined;
  const source = isRecord(found) ? found : outer;
  const said = isRecord(found) ? (found.message ?? found) : found;
  return {
    message: typeof said === "string" ? said : JSON.stringify(said),
    report: JSON.stringify(source),
    status: Number(source.code),
  };
}

/** What a text that is known to report an error says. A proxy's HTML page says nothing worth showing. */
export function errorIn(text: string): ServerError {
  const body = parseJson(text);
  const message = text.trimStart().startsWith("<") ? "" : text;
  return findError(body) ?? findError({ error: body }) ?? { message, report: message };
}

/** Some servers send an empty `error` with every good answer. */
function isFilled(value: unknown): boolean {
  return typeof value === "object" && value !== null ? Object.values(value).some(Boolean) : Boolean(value);
}
