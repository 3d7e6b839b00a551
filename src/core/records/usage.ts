import * as v from "valibot";
import { count, flag, number, storedObject } from "./fields.ts";
import type { Endpoint } from "./profile.ts";

const tokensSchema = storedObject({
  /** Includes those read from the cache and those written to it. */
  inputTokens: number,
  cachedTokens: number,
  /** Absent when none were written. */
  cacheWriteTokens: v.exactOptional(number),
  /** Includes reasoning. */
  outputTokens: number,
  /** The server gave no count for some request, so its share was reckoned from its size. */
  estimated: flag,
});
export interface Tokens extends v.InferOutput<typeof tokensSchema> {}

export const usageSchema = storedObject({
  ...tokensSchema.entries,
  requests: count,
  /** In the currency of the profile's prices; null when it has none. */
  cost: v.nullable(number),
});
/** What some requests to a model took. */
export interface Usage extends v.InferOutput<typeof usageSchema> {}

/** The prices are for a million tokens. */
export type Prices = NonNullable<Endpoint["prices"]>;

/** OpenAI and Anthropic both charge this many times the input's price. */
const cacheWriteFactor = 1.25;

export function priced(tokens: Tokens, prices: Prices | undefined): Usage {
  if (!prices) return { ...tokens, requests: 1, cost: null };
  const { inputTokens, cachedTokens, cacheWriteTokens = 0, outputTokens } = tokens;
  const { input, output, cachedInput = input, cacheWrite = input * cacheWriteFactor } = prices;
  const plainTokens = inputTokens - cachedTokens - cacheWriteTokens;
  const cost =
    (plainTokens * input +
      cachedTokens * cachedInput +
      cacheWriteTokens * cacheWrite +
      outputTokens * output) /
    1e6;
  return { ...tokens, requests: 1, cost };
}

export function addUsage(total: Usage | null, more: Usage): Usage {
  if (!total) return more;
  const cacheWriteTokens = (total.cacheWriteTokens ?? 0) + (more.cacheWriteTokens ?? 0);
  return {
    inputTokens: total.inputTokens + more.inputTokens,
    cachedTokens: total.cachedTokens + more.cachedTokens,
    ...(cacheWriteTokens > 0 && { cacheWriteTokens }),
    outputTokens: total.outputTokens + more.outputTokens,
    estimated: total.estimated || more.estimated,
    requests: total.requests + more.requests,
    cost: total.cost === null && more.cost === null ? null : (total.cost ?? 0) + (more.cost ?? 0),
  };
}

export function totalTokens(usage: Tokens | null): number {
  return usage ? usage.inputTokens + usage.outputTokens : 0;
}
