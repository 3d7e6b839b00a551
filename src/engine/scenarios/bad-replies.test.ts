import { describe, expect, test } from "vitest";
import { chatChunk } from "../../../e2e/support/stand-in-model.ts";
import type { Settings } from "../../core/settings.ts";
import { createDemoEngine, eventually, sleep } from "../testing/demo-engine.ts";

const brokenUrl = "http://127.0.0.1:8100/v1";
const event = (content: string, ending?: string) =>
  `data: ${JSON.stringify(chatChunk({ content }, ending))}\n\n`;

/** Starts a task with a saved profile whose server sends this piece every 8 s, until the client hangs up. */
async function start(piece: string, limits: Partial<Settings> = {}) {
  const connections: AbortSignal[] = [];
  const engine = createDemoEngine({
    fetch(input, init = {}) {
      const url = new URL(input as string);
      if (!url.href.startsWith(brokenUrl)) return engine.model.fetch(url, init);
      connections.push(init.signal!);
      const body = new ReadableStream({
        pull: (stream) => sleep(8000).then(() => stream.enqueue(Buffer.from(piece))),
      });
      return Promise.resolve(new Response(body));
    },
  });
  const { person, connectDemo } = engine;
  // Without video, the phone has nothing to draw while minutes pass.
  const { deviceId, control } = await connectDemo({ scrcpy: "crashesAtStart" });
  await person.call("save_profile", { name: "mine", baseUrl: brokenUrl, model: "m" });
  const ended = person.call("run_task", {
    deviceIds: [deviceId],
    task: "Open Settings",
    model: "mine",
    limits,
  });
  const paused = () =>
    eventually(async () => {
      await sleep(5000);
      const [session] = await person.call("list_sessions", {});
      expect(session?.status).toBe("paused");
      return session!;
    }, 600_000);
  return { ...engine, control, connections, ended, paused };
}

describe.each([
  ["keep-alive comments without end", ": alive\n\n", "model.keptWaiting", 1],
  ["one word without end", event("again "), "model.endless", 1],
  ["one word without end, quickly", event("again ".repeat(1000)), "model.looping", 1],
  ["three replies without an action", `${event("All done!", "stop")}data: [DONE]\n\n`, "model.unusable", 3],
])("a server that sends %s", (_, piece, messageKey, requests) => {
  test("pauses the run, which goes on once the profile is fixed", async () => {
    const { person, model, control, connections, ended, paused } = await start(piece);
    const { sessionId, pauseReason } = await paused();
    expect(pauseReason).toMatchObject({ messageKey });
    expect(connections.map(({ aborted }) => aborted)).toEqual(Array(requests).fill(true));
    expect(await control.inputLog()).toEqual([]);

    // The person may take longer than the task's whole time.
    await sleep(700_000);
    model.answerWith(() =>
      model.requests.length === 1
        ? { action: "open_app", app: "Settings" }
        : { action: "finish", outcome: "completed", summary: "Open." },
    );
    await person.call("save_profile", { name: "mine", baseUrl: model.baseUrl, model: "m" });
    await person.call("resume", { sessionId });
    expect(await ended).toMatchObject({ sessionId, outcome: "completed" });
    expect((await control.state()).foreground.package).toBe("com.android.settings");
    expect(connections).toHaveLength(requests);
  });

  test("is cut off at the task's time limit, if that comes first", async () => {
    const { connections, ended } = await start(piece, { timeLimitMs: 20_000 });
    expect(await ended).toMatchObject({
      outcome: "blocked",
      error: { messageKey: "session.timeLimit" },
      spent: { activeMs: 20_000 },
    });
    expect(connections.at(-1)?.aborted).toBe(true);
  });
});

test("to resume with the same server does not start the task's time again", async () => {
  const { person, ended, paused } = await start(": alive\n\n", { timeLimitMs: 200_000 });
  await person.call("resume", { sessionId: (await paused()).sessionId });
  expect(await ended).toMatchObject({
    error: { messageKey: "session.timeLimit" },
    spent: { activeMs: 200_000 },
  });
});
