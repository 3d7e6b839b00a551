import { expect, test } from "vitest";
import type { BatchSummary } from "../../core/records/batch.ts";
import { doneText, toneOf } from "./progress.tsx";

const none = {
  pending: 0,
  running: 0,
  completed: 0,
  failed: 0,
  blocked: 0,
  unknown: 0,
  cancelled: 0,
  doubtful: 0,
};

test.each([
  [{ completed: 6 }, "6 of 6 done", "good"],
  [{ completed: 5, failed: 1 }, "6 of 6 done", "bad"],
  [{ completed: 1, unknown: 5 }, "1 of 6 done", "warning"],
])("a finished batch with %j reads %s", (counts, text, tone) => {
  const batch = { status: "finished", total: 6, counts: { ...none, ...counts } } as BatchSummary;
  expect([doneText(batch), toneOf(batch)]).toEqual([text, tone]);
});
