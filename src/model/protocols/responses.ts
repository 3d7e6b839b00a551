import type {
  ResponseInputContent,
  ResponseCreateParamsStreaming,
} from "openai/resources/responses/responses";
import * as v from "valibot";
import { isRecord } from "../../core/json-value.ts";
import { bearer, breakpoint, cacheDetails, optionalText, tokenCount } from "./fields.ts";
import { messageOf, partsOf, type Ending, type PartWriter, type Piece, type Protocol } from "./protocol.ts";

const partsSchema = v.nullish(
  v.array(v.object({ type: optionalText, text: optionalText, refusal: optionalText })),
  [],
);

const responseSchema = v.object({
  status: optionalText,
  incomplete_details: v.nullish(v.object({ reason: optionalText })),
  output: v.nullish(
    v.array(
      v.object({ type: optionalText, content: partsSchema, summary: partsSchema, arguments: optionalText }),
    ),
    [],
  ),
  usage: v.fallback(
    v.nullish(
      v.object({ input_tokens: tokenCount, input_tokens_details: cacheDetails, output_tokens: tokenCount }),
    ),
    null,
  ),
});

type WholeResponse = v.InferOutput<typeof responseSchema>;

/** OpenAI's Responses, which its newest models prefer. */
export const responses: Protocol = {
  keyHeaders: bearer,
  body(model, { system, earlier = [], ...last }, hasBreakpoints) {
    const write: PartWriter<ResponseInputContent> = {
      text: (text) => ({ type: "input_text", text }),
      image: (url) => ({ type: "input_image", image_url: url, detail: "auto" }),
      cachedText: hasBreakpoints ? cachedText : undefined,
    };
    return {
      model,
      stream: true,
      // Otherwise the provider keeps the screenshots for later requests to refer to.
      store: false,
      ...(system && !hasBreakpoints && { instructions: system }),
      input: [
        // `instructions` cannot carry a breakpoint.
        ...(system && hasBreakpoints
          ? [{ type: "message" as const, role: "developer" as const, content: [cachedText(system)] }]
          : []),
        ...earlier.map((turn) => ({ type: "message" as const, ...messageOf(turn, write) })),
        { type: "message", role: "user", content: partsOf(last, write) },
      ],
    } satisfies ResponseCreateParamsStreaming;
  },
  // Without a summary, nothing of the reasoning is shown.
  optionalFields: { reasoning: { summary: "auto" } },
  // llama.cpp answers "completed" at the limit.
  silentLimitField: "max_output_tokens",
  read(message) {
    if (!isRecord(message)) return undefined;
    if (Array.isArray(message.output)) return readWhole(message, "completed");
    const { type, delta, response, summary_index: paragraph } = message;
    switch (type) {
      case "response.output_text.delta":
      case "response.function_call_arguments.delta":
        return typeof delta === "string" ? { text: delta } : { ending: "failed" };
      case "response.reasoning_text.delta":
      case "response.reasoning_summary_text.delta":
        return typeof delta === "string" ? { reasoning: delta } : {};
      case "response.reasoning_summary_part.added":
        return paragraph ? { reasoning: "\n\n" } : {};
      case "response.refusal.delta":
        return typeof delta === "string" ? { refusal: delta } : { ending: "refused" };
      case "response.completed":
      case "response.incomplete":
      case "response.failed":
        return readWhole(response, type.replace("response.", ""));
      default:
        return undefined;
    }
  },
};

function cachedText(text: string): ResponseInputContent {
  return { type: "input_text", text, ...breakpoint };
}

function readWhole(body: unknown, impliedStatus: string): Piece {
  const parsed = v.safeParse(responseSchema, body);
  if (!parsed.success) return { ending: "failed" };
  const response = parsed.output;
  const { output, usage } = response;
  const thoughts = output.filter(({ type }) => type === "reasoning");
  const answers = output.filter(({ type }) => type !== "reasoning");
  return {
    recap: {
      refusal: answers.flatMap(({ content }) => content.map(({ refusal }) => refusal)).join(""),
      text: answers.map((item) => item.content.map(({ text }) => text).join("") + item.arguments).join(""),
      reasoning: thoughts
        .flatMap(({ content, summary }) => (content.length > 0 ? content : summary))
        .map(({ text }) => text)
        .join("\n\n"),
    },
    counts: usage
      ? {
          input: usage.input_tokens,
          cached: usage.input_tokens_details.cached_tokens,
          cacheWrite: usage.input_tokens_details.cache_write_tokens,
          output: usage.output_tokens,
        }
      : undefined,
    ending: endingOf(response, response.status || impliedStatus),
    last: true,
  };
}

function endingOf({ output, incomplete_details: details }: WholeResponse, status: string): Ending {
  const refused = output.some(({ content }) => content.some(({ type }) => type === "refusal"));
  if (refused || details?.reason === "content_filter") return "refused";
  if (status === "incomplete") return "truncated";
  return status === "completed" ? "complete" : "failed";
}
