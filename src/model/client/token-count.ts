import type { Tokens } from "../../core/records/usage.ts";
import type { Counts, Prompt, Words } from "../protocols/protocol.ts";

/** A phone's screenshot of about a megapixel, in patches of 28 by 28 pixels. */
const imageTokens = 1300;

/** The server's counts, with an estimate for each that it did not give. */
export function countTokens({ input, cached, output }: Counts, prompt: Prompt, reply: Words): Tokens {
  const { system, earlier = [], text, imageUrl, images = [] } = prompt;
  const asked = system + earlier.map((turn) => turn.text).join("") + text;
  const inputTokens = input || estimate(asked) + (images.length + (imageUrl ? 1 : 0)) * imageTokens;
  const outputTokens = output || estimate(reply.reasoning + reply.text);
  return {
    inputTokens,
    cachedTokens: Math.min(cached, inputTokens),
    outputTokens,
    estimated: inputTokens !== input || outputTokens !== output,
  };
}

/** By bytes, since a Chinese character is nearer one token than a quarter. */
function estimate(text: string): number {
  return Math.ceil(new TextEncoder().encode(text).length / 4);
}
