import * as v from "valibot";
import { createError } from "../../core/messages/errors.ts";
import type { Endpoint } from "../../core/records/profile.ts";
import type { ModelIo } from "./ask.ts";
import { cleanEndpoint, requestUrl } from "./endpoint.ts";
import { callEndpoint, type Call } from "./http.ts";
import { parseJson } from "../../core/json-value.ts";
import { findError } from "./server-error.ts";
import { diagnose } from "./server-causes.ts";

/** This is short because the user is waiting at the form, and can type the name instead. */
const stallMs = 20_000;
const maxPages = 20;

const pageSchema = v.object({
  // Ollama sends null when it has no models.
  data: v.nullable(v.array(v.fallback(v.object({ id: v.string() }), { id: "" })), []),
  has_more: v.nullish(v.boolean()),
  last_id: v.nullish(v.string()),
});

/** The sorted names of the models at an endpoint, whose own `model` is ignored. Nothing is retried. */
export async function listModels(
  endpoint: Endpoint,
  io: Pick<ModelIo, "fetch" | "signal">,
): Promise<string[]> {
  const clean = cleanEndpoint(endpoint);
  const url = requestUrl(clean, "/models");
  const hangUp = new AbortController();
  const signal = AbortSignal.any([io.signal, hangUp.signal]);
  const names = new Set<string>();
  try {
    for (let count = 0; count < maxPages; count++) {
      const page = await readPage(clean, { url, fetch: io.fetch, signal, stallMs });
      for (const { id } of page.data) if (id) names.add(id);
      if (!page.has_more || !page.last_id) break;
      url.searchParams.set("after_id", page.last_id);
    }
  } catch (error) {
    io.signal.throwIfAborted();
    throw error;
  } finally {
    hangUp.abort();
  }
  return [...names].sort(new Intl.Collator("en", { numeric: true }).compare);
}

async function readPage(endpoint: Endpoint, call: Call): Promise<v.InferOutput<typeof pageSchema>> {
  let text = "";
  for await (const chunk of await callEndpoint(endpoint, call)) text += chunk;
  const body = parseJson(text);
  const error = findError(body);
  if (error) throw diagnose(error, endpoint);
  const page = v.safeParse(pageSchema, Array.isArray(body) ? { data: body } : body);
  if (!page.success) throw createError("model.noList", { origin: call.url.origin });
  return page.output;
}
