import { fault, type Fault } from "../core/errors.ts";
import type { Endpoint } from "../core/profile.ts";
import { shorten } from "../core/template.ts";
import { isRecord, parseJson } from "./json-value.ts";
import { redact } from "./redact.ts";

export interface ServerError {
  message: string;
  status?: number;
}

/** The error in a body or an event, in any of the shapes that providers use. */
export function findError(body: unknown): ServerError | undefined {
  // Gemini wraps its error in an array.
  const report: unknown = Array.isArray(body) ? body[0] : body;
  if (!isRecord(report)) return undefined;
  const { error, errors, message, detail, choices } = report;
  // OpenRouter puts a provider's error inside the choice.
  const first: unknown = Array.isArray(choices) ? choices[0] : undefined;
  const found = [error, errors, isRecord(first) && first.error, !choices && (message ?? detail)].find(
    isFilled,
  );
  if (found === undefined) return undefined;
  const source = isRecord(found) ? found : { message: found, code: report.code };
  const text = source.message ?? source;
  return { message: typeof text === "string" ? text : JSON.stringify(text), status: Number(source.code) };
}

/** What a text that is known to report an error says. A proxy's HTML page says nothing worth showing. */
export function errorIn(text: string): ServerError {
  const body = parseJson(text);
  const message = text.trimStart().startsWith("<") ? "" : text;
  return findError(body) ?? findError({ error: body }) ?? { message };
}

export function serverFault({ message, status }: ServerError, endpoint: Endpoint): Fault {
  // Redacted first, or the cut could leave the start of a key.
  const said = shorten(redact(message, endpoint).replace(/\s+/g, " ").trim(), 300).replace(/\.$/, "");
  const isHttp = status !== undefined && status >= 300 && status < 600;
  const detail = [isHttp ? `HTTP ${status}` : "", said].filter(Boolean).join(": ") || "no reason given";
  // Gemini answers a wrong key with 400, and LM Studio a wrong path with 200.
  if (status === 401 || status === 403 || /valid API key|API key not valid/i.test(message)) {
    return fault("model.key", { detail });
  }
  if (status === 404 || status === 405 || message.startsWith("Unexpected endpoint")) {
    return fault("model.notFound", { detail });
  }
  return fault("model.failed", { detail });
}

/** Some servers send an empty `error` with every good answer. */
function isFilled(value: unknown): boolean {
  return typeof value === "object" && value !== null ? Object.values(value).some(Boolean) : Boolean(value);
}
