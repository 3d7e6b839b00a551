import * as v from "valibot";
import { describeError } from "../../core/messages/errors.ts";
import { endpointFields, type Endpoint } from "../../core/records/profile.ts";
import type { Prices } from "../../core/records/usage.ts";
import { requestDefaults, type BodyFields } from "../../core/request-defaults.ts";
import { t } from "../i18n/text.ts";
import { readingOf, type ProfileForm, type TextName } from "./form.ts";

/** What is wrong with one field, in words for the person. */
export class FormProblem extends Error {
  readonly field: TextName;

  constructor(field: TextName, message: string) {
    super(message);
    this.field = field;
  }
}

/** Throws a `FormProblem`. An empty key is omitted, so that the engine uses the one it holds. */
export function readForm(form: ProfileForm, required: readonly TextName[]): Endpoint {
  const missing = required.find((field) => !form[field].trim());
  if (missing) throw new FormProblem(missing, t("problem.required"));
  const reading = readingOf(form);
  return {
    ...reading,
    protocol: form.protocol,
    thinking: form.thinking === "auto" ? undefined : form.thinking,
    baseUrl: form.baseUrl,
    model: form.model.trim(),
    apiKey: form.apiKey.trim() || undefined,
    keyHeader: form.keyHeader.trim() || undefined,
    locator: (reading.textOnly && form.locator) || undefined,
    headers: readHeaders(form.headers),
    extraBody: readBody(form.extraBody),
    prices: readPrices(form),
  };
}

/** What each request gets beside the extra body. A body that cannot be read yet counts as none. */
export function defaultsOf(form: ProfileForm): BodyFields {
  const { protocol, thinking, model, baseUrl } = form;
  const body = v.safeParse(v.pipe(v.string(), v.parseJson(), endpointFields.extraBody), form.extraBody);
  const extraBody = body.success ? body.output : undefined;
  return requestDefaults({ ...readingOf(form), protocol, thinking, model, baseUrl, extraBody });
}

/** A problem gives the line's number and not its text, which may hold a credential. */
function readHeaders(text: string): Record<string, string> {
  const headers = new Map<string, [string, string]>();
  for (const [index, written] of text.split("\n").entries()) {
    if (!written.trim()) continue;
    const line = index + 1;
    const [, name, value = ""] = /^([\w!#$%&'*+.^`|~-]+)\s*:\s*([ -~]*)$/.exec(written.trim()) ?? [];
    if (!name) throw new FormProblem("headers", t("problem.headerLine", { line }));
    if (headers.has(name.toLowerCase()))
      throw new FormProblem("headers", t("problem.headerTwice", { line, name }));
    headers.set(name.toLowerCase(), [name, value]);
  }
  return Object.fromEntries(headers.values());
}

function readBody(text: string): Record<string, unknown> | undefined {
  if (!text.trim()) return undefined;
  let body: unknown;
  try {
    body = JSON.parse(text);
  } catch (error) {
    throw new FormProblem("extraBody", t("problem.bodySyntax", { detail: describeError(error) }));
  }
  if (typeof body !== "object" || body === null || Array.isArray(body))
    throw new FormProblem("extraBody", t("problem.bodyNotObject"));
  return { ...body };
}

export const priceFields = ["inputPrice", "outputPrice", "cachedPrice", "cacheWritePrice"] as const;

function readPrices(form: ProfileForm): Prices | undefined {
  const [input, output, cachedInput, cacheWrite] = priceFields.map((field) => {
    const text = form[field].trim().replace(",", ".");
    if (!text) return undefined;
    if (!/^(\d+\.?\d*|\.\d+)(e-\d+)?$/.test(text)) throw new FormProblem(field, t("problem.price"));
    return Number(text);
  });
  if (input !== undefined && output !== undefined) return { input, output, cachedInput, cacheWrite };
  if ((input ?? output ?? cachedInput ?? cacheWrite) === undefined) return undefined;
  throw new FormProblem(input === undefined ? "inputPrice" : "outputPrice", t("problem.pricePair"));
}
