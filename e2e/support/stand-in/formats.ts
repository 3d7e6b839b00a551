export type ProtocolName = "chat" | "responses" | "anthropic";

/** What the model says, before a protocol wraps it. */
export interface Saying {
  text: string;
  reasoning?: string;
  ending?: "complete" | "truncated" | "refused";
  /** False for a server that gives no token counts. */
  counted?: boolean;
}

/** What the stand-in reports for every reply. */
export const standInTokens = { inputTokens: 1200, cachedTokens: 200, outputTokens: 40 };
const { inputTokens, cachedTokens, outputTokens } = standInTokens;

interface Format {
  events(saying: Saying): unknown[];
  whole(saying: Saying): object;
}

/** One event of a Chat Completions stream. */
export function chatChunk(delta: object, finishReason: string | null = null) {
  return { object: "chat.completion.chunk", choices: [{ index: 0, delta, finish_reason: finishReason }] };
}

const fragments = (text = "") => text.match(/.{1,12}/gsu) ?? [];

const finishReasons = { complete: "stop", truncated: "length", refused: "content_filter" };
const chatUsage = {
  prompt_tokens: inputTokens,
  prompt_tokens_details: { cached_tokens: cachedTokens },
  completion_tokens: outputTokens,
  total_tokens: inputTokens + outputTokens,
};

const chat: Format = {
  events: ({ text, reasoning, ending = "complete", counted = true }) => [
    chatChunk({ role: "assistant" }),
    ...fragments(reasoning).map((fragment) => chatChunk({ reasoning_content: fragment })),
    ...fragments(text).map((content) => chatChunk({ content })),
    chatChunk({}, finishReasons[ending]),
    ...(counted ? [{ choices: [], usage: chatUsage }] : []),
    "[DONE]",
  ],
  whole: ({ text, reasoning, ending = "complete", counted = true }) => ({
    choices: [
      {
        message: { role: "assistant", content: text, reasoning_content: reasoning },
        finish_reason: finishReasons[ending],
      },
    ],
    usage: counted ? chatUsage : undefined,
  }),
};

const incompleteReasons = { truncated: "max_output_tokens", refused: "content_filter" };
const responsesUsage = {
  input_tokens: inputTokens,
  input_tokens_details: { cached_tokens: cachedTokens },
  output_tokens: outputTokens,
};

const responses: Format = {
  events: (saying) => [
    { type: "response.created", response: { status: "in_progress", error: null, output: [] } },
    ...fragments(saying.reasoning).map((delta) => ({ type: "response.reasoning_summary_text.delta", delta })),
    ...fragments(saying.text).map((delta) => ({ type: "response.output_text.delta", delta })),
    { type: "response.output_text.done", text: saying.text },
    {
      type: (saying.ending ?? "complete") === "complete" ? "response.completed" : "response.incomplete",
      response: responses.whole(saying),
    },
  ],
  whole: ({ text, reasoning, ending = "complete", counted = true }) => ({
    object: "response",
    status: ending === "complete" ? "completed" : "incomplete",
    incomplete_details: ending === "complete" ? null : { reason: incompleteReasons[ending] },
    error: null,
    output: [
      ...(reasoning ? [{ type: "reasoning", summary: [{ type: "summary_text", text: reasoning }] }] : []),
      { type: "message", role: "assistant", content: [{ type: "output_text", text }] },
    ],
    usage: counted ? responsesUsage : null,
  }),
};

const stopReasons = { complete: "end_turn", truncated: "max_tokens", refused: "refusal" };
const anthropicInput = { input_tokens: inputTokens - cachedTokens, cache_read_input_tokens: cachedTokens };

function blockEvents(type: "thinking" | "text", text: string, index: number) {
  return [
    { type: "content_block_start", index, content_block: { type, [type]: "" } },
    ...fragments(text).map((fragment) => ({
      type: "content_block_delta",
      index,
      delta: { type: `${type}_delta`, [type]: fragment },
    })),
    { type: "content_block_stop", index },
  ];
}

const anthropic: Format = {
  events: ({ text, reasoning, ending = "complete", counted = true }) => [
    {
      type: "message_start",
      message: { content: [], usage: counted ? { ...anthropicInput, output_tokens: 1 } : undefined },
    },
    { type: "ping" },
    ...(reasoning ? blockEvents("thinking", reasoning, 0) : []),
    ...blockEvents("text", text, reasoning ? 1 : 0),
    {
      type: "message_delta",
      delta: { stop_reason: stopReasons[ending] },
      usage: counted ? { output_tokens: outputTokens } : undefined,
    },
    { type: "message_stop" },
  ],
  whole: ({ text, reasoning, ending = "complete", counted = true }) => ({
    type: "message",
    role: "assistant",
    content: [...(reasoning ? [{ type: "thinking", thinking: reasoning }] : []), { type: "text", text }],
    stop_reason: stopReasons[ending],
    usage: counted ? { ...anthropicInput, output_tokens: outputTokens } : undefined,
  }),
};

/** Each protocol's reply, as a stream's events or as one body. */
export const formats: Record<ProtocolName, Format> = { chat, responses, anthropic };
