import type { Tokens } from "../../core/records/usage.ts";
import type { Counts, Prompt, Words } from "../protocols/protocol.ts";

/** A phone's screenshot of about a megapixel, in patches of 28 by 28 pixels. */
const imageTokens = 1300;

/** The server's counts, with an estimate for each that it did not give. */
export function countTokens(counts: Counts, prompt: Prompt, reply: Words): Tokens {
  const { input, cached, cacheWrite, output } = counts;
  const { system, earlier = [], text, images = [] } = prompt;
  const asked = system + earlier.map((turn) => turn.text).join("") + text;
  const pictures = images.length + [...earlier, prompt].filter(({ imageUrl }) => imageUrl).length;
  const inputTokens = input || estimateTokens(asked) + pictures * imageTokens;
  const outputTokens = output || estimateTokens(reply.reasoning + reply.text);
  const cachedTokens = Math.min(cached, inputTokens);
  const cacheWriteTokens = Math.min(cacheWrite, inputTokens - cachedTokens);
  return {
    inputTokens,
    cachedTokens,
    ...(cacheWriteTokens > 0 && { cacheWriteTokens }),
    outputTokens,
    estimated: inputTokens !== input || outputTokens !== output,
  };
}

/** By bytes, since a Chinese character is nearer one token than a quarter. */
export function estimateTokens(text: string): number {
  return Math.ceil(new TextEncoder().encode(text).length / 4);
}
