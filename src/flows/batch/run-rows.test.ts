import "fake-indexeddb/auto";
import { expect, test } from "vitest";
import type { Clearance } from "../../core/records/approval.ts";
import type { BatchRecord, BatchRow } from "../../core/records/batch.ts";
import { createError, type CodedError } from "../../core/messages/errors.ts";
import type { Outcome } from "../../core/records/outcome.ts";
import { Store } from "../../store/store.ts";
import { endedRow, freshRow, type RowSession } from "./row-ending.ts";
import { runRows } from "./run-rows.ts";

const maxSameFaults = 10;

function sessionOf(outcome: Outcome | null, cause?: CodedError, steps: RowSession["steps"] = []): RowSession {
  const error = cause?.toJSON() ?? null;
  return { sessionId: "s", outcome, summary: "", error, startedAt: 0, endedAt: outcome && 1000, steps };
}
const stepOf = (
  clearance: Partial<Clearance>,
  error?: CodedError,
  action: object = { action: "tap" },
  touchedByPerson = false,
) =>
  ({
    index: 3,
    action,
    before: { touchedByPerson },
    error: error?.toJSON() ?? null,
    clearances: [{ classes: [], targetChecked: true, label: null, bounds: null, answer: null, ...clearance }],
  }) as unknown as RowSession["steps"][number];
const tooSlow = createError("session.timeLimit", { seconds: 1 });

async function storedBatch(total: number) {
  const { batches } = new Store();
  const batchId = crypto.randomUUID();
  const none = { running: 0, completed: 0, failed: 0, blocked: 0, unknown: 0, cancelled: 0, doubtful: 0 };
  await batches.create(
    { batchId, total, spentMs: 0, counts: { ...none, pending: total } } as BatchRecord,
    Array.from({ length: total }, (_, at) => freshRow({ batchId, index: at + 1, line: at + 1, values: [] })),
  );
  const ran: number[] = [];
  const stop = new AbortController();
  const run = async (end: (row: BatchRow) => RowSession) =>
    runRows(await batches.rows(batchId), {
      stopped: stop.signal,
      maxSameFaults,
      async save(row) {
        await batches.update(batchId, {}, [row]);
      },
      async run(row, onOpen) {
        const session = end(row);
        await onOpen(session.sessionId);
        ran.push(row.index);
        return session;
      },
    });
  return { run, ran, stop, batches, batchId, record: () => batches.get(batchId) };
}

test("a failed row is passed, a lost phone stops the batch, and going on redoes only the row that was cut", async () => {
  const { run, ran, record, batches, batchId } = await storedBatch(4);
  const endings = [
    sessionOf("completed"),
    sessionOf("failed", tooSlow),
    sessionOf("blocked", createError("phone.lost")),
  ];
  expect(await run(({ index }) => endings[index - 1]!)).toMatchObject({ messageKey: "phone.lost" });
  expect((await record())?.counts).toMatchObject({ completed: 1, failed: 1, cancelled: 1, pending: 1 });

  expect(await run(() => sessionOf("completed"))).toBeNull();
  expect(ran).toEqual([1, 2, 3, 3, 4]);
  expect(await record()).toMatchObject({
    spentMs: 4000,
    counts: { completed: 3, failed: 1, cancelled: 0, running: 0, pending: 0 },
  });

  await batches.delete(batchId);
  expect([await record(), await batches.rows(batchId)]).toEqual([undefined, []]);
});

test("a row that cannot start stays to do, and Stop between rows starts no other", async () => {
  const { run, ran, stop, record } = await storedBatch(3);
  const offline = await run(() => {
    throw createError("phone.offline");
  });
  expect([offline?.code, (await record())?.counts.pending]).toEqual(["device_offline", 3]);
  const stopped = await run(() => (stop.abort(), sessionOf("completed")));
  expect([stopped?.messageKey, ran]).toEqual(["batch.stopped", [1]]);
});

test("one error in row after row stops the batch, as does an approval that nobody answers", async () => {
  const { run, ran } = await storedBatch(30);
  const halt = await run(({ index }) =>
    index === 5 ? sessionOf("completed") : sessionOf("blocked", tooSlow),
  );
  expect([halt?.messageKey, ran.length]).toEqual(["batch.sameFault", 5 + maxSameFaults]);
  const silence = createError("approval.unanswered");
  const unanswered = await run(() => sessionOf("blocked", silence, [stepOf({}, silence)]));
  expect([unanswered?.messageKey, ran.length]).toEqual(["batch.unattended", 6 + maxSameFaults]);
});

test.each([
  ["a launch", stepOf({}, undefined, { action: "open_app" }), "cancelled"],
  ["a scroll", stepOf({}, undefined, { action: "scroll" }), "cancelled"],
  ["a tap on Save, which has no class", stepOf({ label: "Save" }), "unknown"],
  ["typing, which an app may save at once", stepOf({}, undefined, { action: "type" }), "unknown"],
  ["Enter", stepOf({}, undefined, { action: "key", key: "enter" }), "unknown"],
  ["a link", stepOf({}, undefined, { action: "open_url" }), "unknown"],
  ["a hand-over", stepOf({}, createError("handOver.password")), "unknown"],
  ["the person's own touch", stepOf({}, undefined, { action: "scroll" }, true), "unknown"],
  ["a send that was denied", stepOf({ classes: ["send"], answer: "denied" }), "cancelled"],
  ["a send that never left", stepOf({ classes: ["send"] }, createError("guard.targetChanged")), "cancelled"],
  ["a send", stepOf({ classes: ["send"], answer: "granted" }), "unknown"],
  ["an unchecked tap", stepOf({ targetChecked: false }), "unknown"],
  [
    "a send cut off",
    stepOf({ classes: ["send"] }, createError("phone.lost").withState("outcome_unknown")),
    "unknown",
  ],
])("a row cut short after %s", (_, step, state) => {
  const row = freshRow({ batchId: "b", index: 1, line: 1, values: [] });
  const doubtful = state === "unknown";
  for (const outcome of [null, "cancelled"] as const) {
    const ended = endedRow(row, sessionOf(outcome, undefined, [step]));
    expect([ended.state, ended.doubtful, ended.summary.includes("Step 3")]).toEqual([
      state,
      doubtful,
      doubtful,
    ]);
  }
  expect(endedRow(row, sessionOf("failed", tooSlow, [step]))).toMatchObject({ state: "failed", doubtful });
  expect(endedRow(row, sessionOf("completed", undefined, [step]))).toMatchObject({ doubtful: false });
});
