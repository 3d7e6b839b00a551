import { normalizedName, suggestFor } from "./model-families.ts";
import type { Endpoint } from "./records/profile.ts";
import { thinkingFields, mayThink } from "./thinking-fields.ts";

export type BodyFields = Record<string, unknown>;

interface Sampling {
  temperature?: number;
  top_p?: number;
  frequency_penalty?: number;
}

/** What the makers' own clients send. General models keep the server's sampling, and several refuse any other. */
const samplingOfDialect: Record<Endpoint["dialect"], Sampling> = {
  json: {},
  autoglm: { temperature: 0, top_p: 0.85, frequency_penalty: 0.2 },
  "ui-tars": { temperature: 0 },
  "mobile-use": { temperature: 0 },
  "glm-v": { temperature: 0.001 },
};

const samplingOfFamily: Record<string, Sampling> = {
  "UI-TARS": { frequency_penalty: 1 },
  "MAI-UI": { top_p: 1 },
  "Doubao Seed": { temperature: 0 },
};

/** Thinking counts against the limit. GLM-V's client allows this much. */
const generousTokenLimit = 8192;

/** UI-TARS's client allows only 400 tokens, but here a reply that is cut off is never used. */
const tokenLimitOfDialect: Partial<Record<Endpoint["dialect"], number>> = { autoglm: 3000, "ui-tars": 2048 };
const tokenLimitOfFamily: Record<string, number> = { "MAI-UI": 2048 };

export const tokenLimitFields = ["max_tokens", "max_output_tokens", "max_completion_tokens"];

/** The fields that a model's requests get for its family and dialect, unless its extra body has them. */
export function requestDefaults(endpoint: Endpoint): BodyFields {
  const fields = {
    ...sampling(endpoint),
    ...tokenLimit(endpoint),
    ...thinkingFields(endpoint),
    ...caching(endpoint),
  };
  return Object.fromEntries(
    Object.entries(fields).filter(([field]) => !(field in (endpoint.extraBody ?? {}))),
  );
}

function sampling(endpoint: Endpoint): Sampling {
  const { model, dialect, textOnly, protocol, baseUrl } = endpoint;
  const family = suggestFor(model);
  if (normalizedName(model).includes("kimi")) return {};
  // Qwen's makers warn that it repeats itself when it thinks without sampling.
  if (family?.family.startsWith("Qwen") && mayThink(endpoint)) return {};
  const { frequency_penalty, ...others }: Sampling = {
    ...samplingOfDialect[family?.dialect ?? (textOnly ? "json" : dialect)],
    ...samplingOfFamily[family?.family ?? ""],
  };
  // Zhipu's own servers refuse a third decimal.
  if (others.temperature && /\/\/(?:open\.bigmodel\.cn|api\.z\.ai)\//.test(baseUrl))
    others.temperature = 0.01;
  return frequency_penalty && protocol === "chat" ? { ...others, frequency_penalty } : others;
}

function tokenLimit(endpoint: Endpoint): BodyFields {
  const { model, dialect, textOnly, protocol, extraBody = {} } = endpoint;
  const family = suggestFor(model);
  // A `json` reply may hold a long table, and general models differ in how they spell the limit.
  if (textOnly || dialect === "json" || family?.dialect === "json") return {};
  // Some servers refuse two spellings in one request.
  if (tokenLimitFields.some((field) => field in extraBody)) return {};
  const limit = tokenLimitOfFamily[family?.family ?? ""] ?? tokenLimitOfDialect[dialect];
  const field = protocol === "responses" ? "max_output_tokens" : "max_tokens";
  return { [field]: limit === undefined || mayThink(endpoint) ? generousTokenLimit : limit };
}

/** From 5.6, GPT by default pays to cache up to the last message, which no later step repeats. */
function caching({ model, protocol }: Endpoint): BodyFields {
  const hasBreakpoints = /\bgpt-(?:5\.(?:[6-9]|\d\d)|[6-9])/.test(normalizedName(model));
  return hasBreakpoints && protocol !== "anthropic" ? { prompt_cache_options: { mode: "explicit" } } : {};
}
