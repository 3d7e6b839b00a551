import * as v from "valibot";
import type { Ending, Piece, Protocol } from "./protocol.ts";

const optionalText = v.nullish(v.string(), "");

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

/** A choice that cannot be read fails the reply, since to skip it would leave a hole in the text. */
const completionSchema = v.object({ choices: v.array(v.fallback(choiceSchema, { finish_reason: "error" })) });

/** Servers have many words for a normal end, so the abnormal ones are listed. */
const abnormalEndings = new Map<string, Ending>([
  ["length", "truncated"],
  ["max_tokens", "truncated"],
  ["content_filter", "refused"],
  ["safety", "refused"],
  ["sensitive", "refused"],
  ["abort", "failed"],
  ["error", "failed"],
  ["network_error", "failed"],
]);

/** OpenAI's Chat Completions, which most other servers also speak. */
export const chat: Protocol = {
  path: "/chat/completions",
  endMarker: "[DONE]",
  headers: ({ apiKey }) => (apiKey ? { authorization: `Bearer ${apiKey}` } : {}),
  // No temperature and no token limit: many models answer 400 to one spelling or another.
  body: ({ model }, { system, text, imageUrl }) => ({
    model,
    stream: true,
    messages: [
      { role: "system", content: system },
      {
        role: "user",
        content: [
          { type: "text", text },
          { type: "image_url", image_url: { url: imageUrl } },
        ],
      },
    ],
  }),
  read(message) {
    const completion = v.safeParse(completionSchema, message);
    const choice = completion.success ? completion.output.choices[0] : undefined;
    return choice && readChoice(choice);
  },
};

function readChoice({ delta, message, finish_reason: reason }: v.InferOutput<typeof choiceSchema>): Piece {
  const ending = reason ? (abnormalEndings.get(reason.toLowerCase()) ?? "complete") : undefined;
  const output = delta ?? message;
  if (!output) return { text: "", reasoning: "", ending };
  const { content, refusal, tool_calls: calls } = output;
  const said = typeof content === "string" ? content : content.map(({ text }) => text).join("");
  return {
    // No tools are offered, but some servers take any JSON that the model writes for a tool call.
    text: said + calls.map((call) => call.function?.arguments ?? "").join(""),
    reasoning: output.reasoning_content || output.reasoning,
    ending: refusal ? "refused" : ending,
  };
}
