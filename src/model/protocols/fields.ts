import * as v from "valibot";

export const optionalText = v.nullish(v.string(), "");

/** A malformed count is ignored, so that it cannot fail the reply. */
export const tokenCount = v.fallback(v.pipe(v.number(), v.safeInteger(), v.minValue(0)), 0);

export const cacheDetails = v.fallback(
  v.object({ cached_tokens: tokenCount, cache_write_tokens: tokenCount }),
  { cached_tokens: 0, cache_write_tokens: 0 },
);

export const breakpoint = { prompt_cache_breakpoint: { mode: "explicit" } } as const;

export function bearer(apiKey: string): Record<string, string> {
  return { authorization: `Bearer ${apiKey}` };
}
