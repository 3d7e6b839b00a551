import type {
  Base64ImageSource,
  ImageBlockParam,
  MessageCreateParamsStreaming,
  TextBlockParam,
} from "@anthropic-ai/sdk/resources/messages";
import * as v from "valibot";
import { isRecord } from "../../core/json-value.ts";
import { optionalText, tokenCount } from "./fields.ts";
import {
  messageOf,
  partsOf,
  type Counts,
  type Ending,
  type PartWriter,
  type Piece,
  type Protocol,
} from "./protocol.ts";

/** The protocol requires a limit. Thinking counts against it, so it is generous. */
const maxTokens = 8192;

/** A block of content, or an addition to one. */
const blockSchema = v.object({ text: optionalText, thinking: optionalText, partial_json: optionalText });

const usageSchema = v.object({
  input_tokens: tokenCount,
  cache_creation_input_tokens: tokenCount,
  cache_read_input_tokens: tokenCount,
  output_tokens: tokenCount,
});

const stopSchema = v.object({
  stop_reason: v.string(),
  stop_details: v.fallback(v.nullish(v.object({ category: optionalText, explanation: optionalText })), null),
});

const abnormalEndings = new Map<string, Ending>([
  ["max_tokens", "truncated"],
  ["model_context_window_exceeded", "contextFull"],
  ["refusal", "refused"],
  ["pause_turn", "failed"],
]);

const write: PartWriter<TextBlockParam | ImageBlockParam> = {
  text: (text) => ({ type: "text", text }),
  image: imageBlock,
  cachedText: cachedUpTo,
};

/** Anthropic's Messages. */
export const anthropic: Protocol = {
  requiredHeaders: {
    "anthropic-version": "2023-06-01",
    "anthropic-dangerous-direct-browser-access": "true",
  },
  keyHeaders: (apiKey) => ({ "x-api-key": apiKey }),
  body(model, { system, earlier = [], ...last }) {
    // An empty block of text is refused.
    const turns = earlier.filter((turn) => turn.text.trim());
    return {
      model,
      stream: true,
      max_tokens: maxTokens,
      ...(system ? { system: [cachedUpTo(system)] } : {}),
      messages: [
        ...turns.map((turn, index) =>
          index === turns.length - 1 && !turn.imageUrl
            ? { role: turn.role, content: [cachedUpTo(turn.text)] }
            : messageOf(turn, write),
        ),
        { role: "user", content: partsOf(last, write) },
      ],
    } satisfies MessageCreateParamsStreaming;
  },
  read(event) {
    if (!isRecord(event)) return undefined;
    const { type, content, message, delta, usage } = event;
    if (Array.isArray(content)) {
      return { counts: readUsage(usage), ...readStop(event), ...readBlocks(content) };
    }
    switch (type) {
      case "message_start": {
        const counts = isRecord(message) ? readUsage(message.usage) : undefined;
        // Its count of output is a placeholder, which would pass for the real one if the stream broke.
        return { counts: counts && { ...counts, output: 0 } };
      }
      case "content_block_start":
        return readBlocks([event.content_block]);
      case "content_block_delta":
        return readBlocks([delta]);
      case "message_delta":
        return { counts: readUsage(usage), ...readStop(delta) };
      case "message_stop":
        return { last: true };
      default:
        return undefined;
    }
  },
};

/** Caching is opt-in here. The marker covers this block and all before it. */
function cachedUpTo(text: string): TextBlockParam {
  return { type: "text", text, cache_control: { type: "ephemeral" } };
}

function imageBlock(dataUrl: string): ImageBlockParam {
  const type = dataUrl.slice("data:".length, dataUrl.indexOf(";")) as Base64ImageSource["media_type"];
  const data = dataUrl.slice(dataUrl.indexOf(",") + 1);
  return { type: "image", source: { type: "base64", media_type: type, data } };
}

function readBlocks(content: unknown[]): Piece {
  const blocks = v.safeParse(v.array(blockSchema), content);
  // To skip a block would leave a hole in the text.
  if (!blocks.success) return { ending: "failed" };
  return {
    text: blocks.output.map((block) => block.text + block.partial_json).join(""),
    reasoning: blocks.output.map((block) => block.thinking).join(""),
  };
}

function readStop(holder: unknown): Piece {
  const stop = v.safeParse(stopSchema, holder);
  if (!stop.success) return {};
  const { stop_reason: reason, stop_details: details } = stop.output;
  const ending = abnormalEndings.get(reason) ?? "complete";
  return ending === "refused" && details
    ? { ending, refusal: details.explanation, refusalCategory: details.category }
    : { ending };
}

function readUsage(usage: unknown): Counts | undefined {
  const parsed = v.safeParse(usageSchema, usage);
  if (!parsed.success) return undefined;
  // input_tokens leaves out what was read from the cache or written to it.
  const { input_tokens: fresh, cache_creation_input_tokens: written } = parsed.output;
  const { cache_read_input_tokens: cached, output_tokens: output } = parsed.output;
  return { input: fresh + written + cached, cached, cacheWrite: written, output };
}
