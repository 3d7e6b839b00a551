import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { after } from "../../agent/testing/test-session.ts";
import { createTestEngine } from "../testing/test-engine.ts";

// The database runs on setImmediate, which stays real.
beforeEach(() => void vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] }));
afterEach(() => void vi.useRealTimers());

async function flowOnACanvas() {
  const parts = createTestEngine({ "usb:A": "Pixel/A/1" });
  const { person, phones } = parts;
  phones["usb:A"].hooks.nodes = "";
  const { flowId } = await person("save_flow", {
    source: 'name: Poke\nappId: a.b\n---\n- tapOn:\n    point: "13%,16%"\n',
  });
  /** Runs the flow, and says whether it asked. */
  async function run(answer: { approved: boolean; always?: "host" }) {
    const running = { isOver: false, asked: false };
    const result = person("run_flow", { flow: flowId, deviceIds: ["usb:A"] }).finally(
      () => (running.isOver = true),
    );
    while (!running.isOver) {
      await vi.advanceTimersByTimeAsync(50);
      for (const { approvalId } of await person("approvals", {})) {
        running.asked = true;
        await person("answer_approval", { approvalId, ...answer });
      }
    }
    await after(result);
    return running.asked;
  }
  return { ...parts, flowId, run };
}

test("a flow remembers an approved step, and not a denied one, until that is revoked", async () => {
  const { run, person } = await flowOnACanvas();
  const asked = [
    await run({ approved: false }),
    await run({ approved: true }),
    await run({ approved: true }),
  ];
  expect(asked).toEqual([true, true, false]);
  const allowances = await person("allowances", {});
  expect(allowances).toMatchObject([{ kind: "step", flow: "Poke", line: 4 }]);
  await person("revoke_allowances", { allowanceIds: allowances.map(({ allowanceId }) => allowanceId) });
  expect(await run({ approved: false })).toBe(true);
});

test("what was allowed for a flow goes with it, and no script can list it", async () => {
  const { run, person, script, flowId } = await flowOnACanvas();
  await run({ approved: true });
  await expect(script("allowances", {})).rejects.toMatchObject({ key: "call.unknown" });
  await person("delete_flow", { flowId });
  expect(await person("allowances", {})).toEqual([]);
});

test("only what the question offered can be allowed", async () => {
  const { run } = await flowOnACanvas();
  await expect(run({ approved: true, always: "host" })).rejects.toMatchObject({ key: "approval.notOffered" });
});
