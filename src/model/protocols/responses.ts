import type {
  ResponseInputContent,
  ResponseCreateParamsStreaming,
} from "openai/resources/responses/responses";
import * as v from "valibot";
import { isRecord } from "../json-value.ts";
import { bearer, cacheDetails, optionalText, tokenCount } from "./fields.ts";
import { lastTurn, type Ending, type Piece, type Protocol } from "./protocol.ts";

const partsSchema = v.nullish(v.array(v.object({ type: optionalText, text: optionalText })), []);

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
  body: (model, { system, earlier = [], ...last }) =>
    ({
      model,
      stream: true,
      // Otherwise the provider keeps the screenshots for later requests to refer to.
      store: false,
      // Without a summary, nothing of the reasoning is shown.
      reasoning: { summary: "auto" },
      ...(system ? { instructions: system } : {}),
      input: [
        ...earlier.map((turn) => ({ type: "message" as const, role: turn.role, content: turn.text })),
        {
          type: "message",
          role: "user",
          content: lastTurn<ResponseInputContent>(
            last,
            (text) => ({ type: "input_text", text }),
            (url) => ({ type: "input_image", image_url: url, detail: "auto" }),
          ),
        },
      ],
    }) satisfies ResponseCreateParamsStreaming,
  optionalField: "reasoning",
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
        return { ending: "refused" };
      case "response.completed":
      case "response.incomplete":
      case "response.failed":
        return readWhole(response, type.replace("response.", ""));
      default:
        return undefined;
    }
  },
};

function readWhole(body: unknown, impliedStatus: string): Piece {
  const parsed = v.safeParse(responseSchema, body);
  if (!parsed.success) return { ending: "failed" };
  const response = parsed.output;
  const { output, usage } = response;
  const thoughts = output.filter(({ type }) => type === "reasoning");
  const answers = output.filter(({ type }) => type !== "reasoning");
  return {
    recap: {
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
