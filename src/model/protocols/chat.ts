import type {
  ChatCompletionContentPart,
  ChatCompletionContentPartText,
  ChatCompletionCreateParamsStreaming,
} from "openai/resources/chat/completions";
import * as v from "valibot";
import { bearer, breakpoint, cacheDetails, optionalText, tokenCount } from "./fields.ts";
import {
  messageOf,
  partsOf,
  type Counts,
  type Ending,
  type PartWriter,
  type Piece,
  type Protocol,
} from "./protocol.ts";

const outputSchema = v.object({
  content: v.nullish(v.union([v.string(), v.array(v.object({ text: optionalText }))]), ""),
  reasoning_content: optionalText,
  reasoning: v.fallback(optionalText, ""),
  refusal: optionalText,
  tool_calls: v.nullish(
    v.array(v.object({ function: v.nullish(v.object({ arguments: optionalText })) })),
    [],
  ),
});

const choiceSchema = v.object({
  delta: v.nullish(outputSchema),
  message: v.nullish(outputSchema),
  finish_reason: optionalText,
});

const usageSchema = v.object({
  prompt_tokens: tokenCount,
  prompt_tokens_details: cacheDetails,
  prompt_cache_hit_tokens: tokenCount,
  completion_tokens: tokenCount,
  total_tokens: tokenCount,
});

const completionSchema = v.object({
  // A choice that cannot be read fails the reply, since to skip it would leave a hole in the text.
  choices: v.nullish(v.array(v.fallback(choiceSchema, { finish_reason: "error" }))),
  usage: v.fallback(v.nullish(usageSchema), null),
});

/** Servers have many words for a normal end, so the abnormal ones are listed. */
const abnormalEndings = new Map<string, Ending>([
  ["length", "truncated"],
  ["max_tokens", "truncated"],
  ["model_context_window_exceeded", "contextFull"],
  ["content_filter", "refused"],
  ["safety", "refused"],
  ["sensitive", "refused"],
  ["abort", "failed"],
  ["error", "failed"],
  ["insufficient_system_resource", "failed"],
  ["network_error", "failed"],
]);

/** OpenAI's Chat Completions, which most other servers also speak. */
export const chat: Protocol = {
  endMarker: "[DONE]",
  keyHeaders: bearer,
  body(model, { system, earlier = [], ...last }, hasBreakpoints) {
    const write: PartWriter<ChatCompletionContentPart> = {
      text: (text) => ({ type: "text", text }),
      image: (url) => ({ type: "image_url", image_url: { url } }),
      cachedText: hasBreakpoints ? cachedText : undefined,
    };
    const parts = partsOf(last, write);
    const instructions = hasBreakpoints ? [cachedText(system)] : system;
    return {
      model,
      stream: true,
      messages: [
        ...(system ? [{ role: "system", content: instructions } as const] : []),
        ...earlier.map((turn) => messageOf(turn, write)),
        // Some text-only servers refuse a list of parts.
        { role: "user", content: parts.length > 1 ? parts : last.text },
      ],
    } satisfies ChatCompletionCreateParamsStreaming;
  },
  optionalFields: { stream_options: { include_usage: true } },
  mayAnswerInReasoning: true,
  read(message) {
    const completion = v.safeParse(completionSchema, message);
    if (!completion.success) return undefined;
    const { choices, usage } = completion.output;
    if (!choices && !usage) return undefined;
    return { ...(choices?.[0] && readChoice(choices[0])), counts: usage ? readUsage(usage) : undefined };
  },
};

function cachedText(text: string): ChatCompletionContentPartText {
  return { type: "text", text, ...breakpoint };
}

function readChoice({ delta, message, finish_reason: reason }: v.InferOutput<typeof choiceSchema>): Piece {
  // Gemini appends a category, as in "content_filter: PROHIBITED_CONTENT".
  const [word, refusalCategory = ""] = reason.toLowerCase().split(/: */);
  const ending = word ? (abnormalEndings.get(word) ?? "complete") : undefined;
  const output = delta ?? message;
  if (!output) return { ending, refusalCategory };
  const { content, refusal, tool_calls: calls } = output;
  const said = typeof content === "string" ? content : content.map(({ text }) => text).join("");
  return {
    // No tools are offered, but some servers take any JSON that the model writes for a tool call.
    text: said + calls.map((call) => call.function?.arguments ?? "").join(""),
    reasoning: output.reasoning_content || output.reasoning,
    ending,
    refusal,
    refusalCategory,
  };
}

function readUsage(usage: v.InferOutput<typeof usageSchema>): Counts {
  const { prompt_tokens: input, completion_tokens: completion, total_tokens: total } = usage;
  return {
    input,
    cached: usage.prompt_tokens_details.cached_tokens || usage.prompt_cache_hit_tokens,
    cacheWrite: usage.prompt_tokens_details.cache_write_tokens,
    // Some servers count reasoning in the total alone.
    output: input ? Math.max(completion, total - input) : completion,
  };
}
