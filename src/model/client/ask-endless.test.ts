import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { chatChunk } from "../../../e2e/support/stand-in-model.ts";
import { defaultSettings } from "../../core/settings.ts";
import { client, errorOf } from "../testing/wire.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const event = (delta: object) => `data: ${JSON.stringify(chatChunk(delta))}\n\n`;
const sentence = "I should tap the row, but first I should look at the screen again. ";

/** Asks a server that sends one piece a second, and lets an hour pass. */
async function askEndless(piece: (second: number) => string, limits = defaultSettings) {
  const signals: AbortSignal[] = [];
  let second = 0;
  const fetch: typeof globalThis.fetch = (_, init) => {
    signals.push(init!.signal!);
    const body = new ReadableStream({
      start(stream) {
        const timer = setInterval(() => stream.enqueue(Buffer.from(piece(++second))), 1000);
        init!.signal!.addEventListener("abort", () => clearInterval(timer));
      },
    });
    return Promise.resolve(new Response(body));
  };
  const { run, usages } = client({ baseUrl: "http://127.0.0.1:1/v1" });
  const failure = errorOf(run({ fetch, limits }));
  await vi.advanceTimersByTimeAsync(3_600_000);
  return { error: await failure, second, usages, hungUp: signals.map(({ aborted }) => aborted) };
}

test.each<[string, (second: number) => string, string, number]>([
  ["comments", () => ": alive\n\n", "keptWaiting", 200],
  ["pings", () => "event: ping\ndata: {}\n\n", "keptWaiting", 200],
  ["empty events", () => event({ content: "" }), "keptWaiting", 200],
  ["one sentence over and over", () => event({ content: sentence.repeat(4) }), "looping", 60],
  ["one thought over and over", () => event({ reasoning_content: sentence.repeat(4) }), "looping", 60],
  ["white space", () => event({ content: " \n".repeat(200) }), "looping", 40],
  ["one word, slowly", () => event({ content: "again " }), "endless", 201],
  ["ever new words", (second) => event({ content: `Row ${second}: ${sentence.repeat(4)}` }), "endless", 201],
  [
    "a word now and then",
    (second) => (second % 100 === 1 ? event({ content: "so" }) : ":\n\n"),
    "endless",
    201,
  ],
])("a stream of %s ends in a third of the task's time, and is counted", async (_, piece, key, second) => {
  expect(await askEndless(piece)).toMatchObject({
    error: { code: "model_error", messageKey: `model.${key}` },
    second,
    usages: [{ requests: 1 }],
    hungUp: [true],
  });
});

test.each([{ timeLimitMs: 3_000_000 }, { replyWaitMs: 1_000_000 }])(
  "a reply has longer with %j",
  async (change) => {
    const { error } = await askEndless((second) => event({ content: `${second} ` }), {
      ...defaultSettings,
      ...change,
    });
    expect(error).toMatchObject({ messageKey: "model.endless", params: { seconds: 1000 } });
  },
);
