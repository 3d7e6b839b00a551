import { expect, test } from "vitest";
import { sessionShares, stepShares } from "./time-shares.ts";

const staged = { timings: { decideMs: 900, actMs: 400, checkMs: 100, approvalMs: 0, settleMs: 300 } };
const older = { timings: { decideMs: 100, actMs: 250 } };

test("the stages of a step are not counted again as its action", () => {
  expect(stepShares(staged)).toEqual([
    { part: "decideMs", ms: 900 },
    { part: "checkMs", ms: 100 },
    { part: "settleMs", ms: 300 },
  ]);
});

test("a session's shares add up to its length, also with steps that have no stages", () => {
  expect(sessionShares({ startedAt: 1000, endedAt: 3000 }, [staged, older])).toEqual([
    { part: "decideMs", ms: 1000 },
    { part: "checkMs", ms: 100 },
    { part: "settleMs", ms: 300 },
    { part: "actMs", ms: 250 },
    { part: "betweenMs", ms: 350 },
  ]);
});

test("a session that has not ended, or whose clock went back, has no time between its steps", () => {
  for (const endedAt of [null, 900])
    expect(sessionShares({ startedAt: 1000, endedAt }, [older])).toEqual(stepShares(older));
});
