import { expect, test } from "vitest";
import { isFinalCheck, ModelReply, type Reply } from "../../../e2e/support/stand-in-model.ts";
import type { Endpoint } from "../../core/records/profile.ts";
import { createDemoEngine } from "../testing/demo-engine.ts";

async function runWith(endpoint: Partial<Endpoint>, ...replies: Reply[]) {
  const { script, model, connectDemo } = createDemoEngine();
  const { deviceId } = await connectDemo();
  model.answerWith((request) => (isFinalCheck(request) ? "met" : replies[model.requests.length - 1]!));
  const run = await script.call("run_task", {
    deviceIds: [deviceId],
    task: "What does tea cost?",
    model: { baseUrl: model.baseUrl, model: "stand-in", ...endpoint },
  });
  expect(run.outcome).toBe("completed");
  return { run, requests: model.requests };
}

const note = 'do(action="Note", message="True")';

test.each<[string, Endpoint["dialect"], Reply, string]>([
  ["AutoGLM's note", "autoglm", `<think>Tea costs 4.</think><answer>${note}</answer>`, 'finish(message="4")'],
  [
    "AutoGLM's note, where the server takes the thinking apart,",
    "autoglm",
    new ModelReply(note, { reasoning: "Tea costs 4." }),
    'finish(message="4")',
  ],
  [
    "GLM-V's memory",
    "glm-v",
    'Memory: Tea costs 4.\nReason: More may load.\nAction: {"action_type":"wait"}',
    'Memory: Tea costs 4.\nReason: That is all.\nAction: {"action_type":"answer","text":"4"}',
  ],
])(
  "%s goes into the session's notes, and the picture comes before the text",
  async (_, dialect, ...replies) => {
    const { run, requests } = await runWith({ dialect }, ...replies);
    expect(run.notes).toBe("Tea costs 4.");
    expect(requests[1]!.body.messages.at(-1)!.content).toMatchObject([
      { type: "image_url" },
      { text: expect.stringContaining('Your notes: "Tea costs 4.') },
    ]);
  },
);

test("MAI-UI gets its last two screenshots again, and the final check only the present one", async () => {
  const call = (fields: object) =>
    `<thinking>\nOn.\n</thinking>\n<tool_call>\n${JSON.stringify({ name: "mobile_use", arguments: fields })}\n</tool_call>`;
  const { requests } = await runWith(
    { dialect: "mobile-use", model: "MAI-UI-8B" },
    call({ action: "open", text: "Settings" }),
    call({ action: "open", text: "Notes" }),
    call({ action: "system_button", button: "home" }),
    call({ action: "answer", text: "4" }),
  );
  const [home, settings, notes, last] = requests.map(({ jpeg }) => jpeg);
  expect(settings).not.toEqual(notes);
  expect(requests.map(({ jpegs }) => jpegs.length)).toEqual([1, 2, 3, 3, 1]);
  expect(requests[2]!.jpegs).toEqual([home, settings, notes]);
  expect(requests[3]!.jpegs).toEqual([settings, notes, last]);
});
