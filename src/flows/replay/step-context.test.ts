import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { page } from "../../agent/testing/test-session.ts";
import { createTestReplay } from "../testing/test-replay.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const tap = 'tapOn: { point: "13%,16%" }';

test.each([
  ["another step that taps the same point asks again", `- ${tap}\n- ${tap}\n`, 2],
  ["the same step does not ask again", `- repeat:\n    times: 2\n    commands:\n      - ${tap}\n`, 1],
])("after the approval of a step's unknown target, %s", async (_, source, asked) => {
  const { hooks, questions, allowances, show, sent, toEnd } = createTestReplay(source);
  // The page changes, and the control under the finger looks as it did.
  hooks.onInput = () =>
    void setTimeout(() => show(page(0).box([250, 600, 400, 600 + sent().length * 90], 30)), 50);
  hooks.onQuestion = () => {
    const offer = questions.at(-1)!.offers.find(({ kind }) => kind === "step")!;
    allowances.push({ ...offer, allowanceId: "a", createdAt: Date.now() });
    return "approved";
  };
  await toEnd();
  expect(sent()).toEqual(["tap", "tap"]);
  expect(questions).toHaveLength(asked);
});
