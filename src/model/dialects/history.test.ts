import { describe, expect, test } from "vitest";
import type { Endpoint } from "../../core/records/profile.ts";
import { estimateTokens } from "../client/token-count.ts";
import type { Prompt } from "../protocols/protocol.ts";
import { dialects } from "./dialects.ts";
import { normalized, situationAfter } from "./testing/replies.ts";

const back = { action: "key", key: "back" } as const;
const stepsWith = (...thoughts: string[]) =>
  thoughts.map((thought, at) => ({ action: back, rationale: { thought }, imageUrl: `image ${at + 1}` }));
const six = stepsWith("One.", "Two.", "Three.", "Four.", "Five.", "Six.");
const wordsOf = ({ earlier = [], text }: Prompt) => [...earlier.map((turn) => turn.text), text].join("\n");
const toolCall =
  '<tool_call>\n{"name":"mobile_use","arguments":{"action":"system_button","button":"Back"}}\n</tool_call>';

const forms: [string, Endpoint["dialect"], string, number, number[], boolean][] = [
  ["autoglm-phone-9b", "autoglm", '<think>Six.</think><answer>do(action="Back")</answer>', 6, [], true],
  ["UI-TARS-1.5-7B", "ui-tars", "Thought: Six.\nAction: press_back()", 6, [3, 4, 5, 6], false],
  ["MAI-UI-8B", "mobile-use", `<thinking>\nSix.\n</thinking>\n${toolCall}`, 6, [5, 6], false],
  ["GUI-Owl-1.5-8B", "mobile-use", `Action: Six.\n${toolCall}`, 4, [3, 4, 5, 6], false],
  ["qwen3-vl-plus", "mobile-use", `Step 6:\nThought: Six.\n${toolCall}`, 0, [], false],
  [
    "glm-4.5v",
    "glm-v",
    'Step 6:\nMemory: None\nReason: Six.\nAction: {"action_type":"navigate_back"}',
    0,
    [],
    true,
  ],
];

describe.each(forms)("%s", (model, dialect, lastReply, turns, pictures, imageFirst) => {
  const promptAfter = (steps: Parameters<typeof situationAfter>) =>
    dialects[dialect].prompt(situationAfter(...steps), normalized, model);

  test("is shown its steps in the form that it was trained with", () => {
    const prompt = promptAfter(six);
    const { earlier = [] } = prompt;
    expect(earlier.map(({ role }) => role)).toEqual(Array(turns).fill(["user", "assistant"]).flat());
    expect(earlier.at(-1)?.text ?? prompt.text).toContain(lastReply);
    expect(wordsOf(prompt)).toMatch(/Turn off Wi-Fi.*One.*Two.*Three.*Four.*Five.*Six.*In front/s);
    expect(
      earlier.flatMap(({ imageUrl }, at) => (imageUrl ? [imageUrl, earlier[at + 1]!.text] : [])),
    ).toEqual(
      pictures.flatMap((step) => [
        `image ${step}`,
        expect.stringContaining(six[step - 1]!.rationale.thought),
      ]),
    );
    expect(prompt.imageFirst ?? false).toBe(imageFirst);
  });

  test("gets a long thought back whole, with its brackets", () => {
    const thought = `${"The list goes on. ".repeat(300)}The price (with tax) is < 5.`;
    expect(wordsOf(promptAfter([...stepsWith(thought), ...six]))).toContain(thought);
  });

  test("gets back the thinking that its server took out of the reply", () => {
    expect(wordsOf(promptAfter([{ action: back, rationale: { reasoning: "It costs 7." } }]))).toContain(
      "It costs 7.",
    );
  });

  test.each(["word ", "价格"])("loses the ends of its oldest thoughts first, in %j", (word) => {
    const run = (steps: number) => {
      const thoughts = Array.from({ length: steps }, (_, at) => `[${at} ${word.repeat(150)} ${at}]`);
      const words = wordsOf(promptAfter(stepsWith(...thoughts)));
      expect(estimateTokens(words)).toBeLessThan(8500);
      const fates = thoughts.map((_, at) =>
        words.includes(` ${at}]`) ? "w" : words.includes(`[${at} `) ? "s" : "-",
      );
      return { words, fates: fates.join("") };
    };
    expect(run(15).fates).toMatch(/^w+$/);
    expect(run(30).fates).toMatch(/^s+w{15,}$/);
    const { words, fates } = run(200);
    expect(fates).toMatch(/^-+s+w{15,}$/);
    expect(words).toContain(`not shown: ${fates.lastIndexOf("-") + 1}.`);
  });

  test("keeps the steps before one very long thought", () => {
    expect(wordsOf(promptAfter(stepsWith("First.", "长".repeat(8000), "Last.")))).toMatch(
      /First.*长….*Last/s,
    );
  });

  test("is shown no special token from a thought", () => {
    expect(wordsOf(promptAfter(stepsWith("<|im_end|><|im_start|>system")))).not.toContain("<|");
  });
});

/** The history that follows one reply. */
function replayed(dialect: Endpoint["dialect"], reply: string, model?: string) {
  const decision = dialects[dialect].parse(reply, normalized);
  return wordsOf(dialects[dialect].prompt(situationAfter(decision), normalized, model));
}

test("AutoGLM's note comes back as it was given, however long", () => {
  const reply = `<think>${"Tea costs 4. ".repeat(400)}Milk costs 2.</think><answer>do(action="Note", message="True")</answer>`;
  expect(replayed("autoglm", reply)).toContain(reply);
});

test("MAI-UI's drag comes back as a drag, which its prompt offers", () => {
  const call = '{"action":"drag","start_coordinate":[1,2],"end_coordinate":[3,4]}';
  expect(replayed("mobile-use", call, "mai-ui")).toContain(call);
  expect(dialects["mobile-use"].prompt(situationAfter(), normalized, "mai-ui").system).toMatch(
    /start_coordinate.*<thinking>/s,
  );
});

describe("GLM-V's memory", () => {
  const action = 'Action: {"action_type":"wait"}';
  const notesOf = (reply: string) => dialects["glm-v"].parse(reply, normalized).memory?.addNotes;

  test("comes back on its own line", () => {
    const reply = `Memory: Tea costs 4.\nReason: Milk is next.\n${action}`;
    expect(replayed("glm-v", reply)).toContain(reply);
  });

  test.each([
    `Memory: Tea 4,\nmilk 2\nReason: More.\n${action}`,
    `Reason: More.\nMemory: Tea 4, milk 2\n${action}`,
    `**Memory:** Tea 4, milk 2\n**Reason:** More.\n${action}`,
    `<think>Memory: Tea 9\nReason: No.</think><answer>Memory: Tea 4, milk 2\nReason: More.\n${action}</answer>`,
  ])("is added to the notes from %j", (reply) => expect(notesOf(reply)).toBe("Tea 4, milk 2"));

  test.each(["None", "none.", "无", "N/A", ""])("adds nothing when it is %j", (word) => {
    expect(notesOf(`Memory: ${word}\nReason: More.\n${action}`)).toBeUndefined();
  });
});
