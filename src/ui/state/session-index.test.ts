import { signal } from "@preact/signals";
import { expect, test } from "vitest";
import type { SessionStatus, SessionSummary } from "../../core/records/records.ts";
import { SessionIndex } from "./session-index.ts";

const session = (sessionId: string, status: SessionStatus, startedAt = 0, batchId?: string) =>
  ({ sessionId, status, startedAt, ...(batchId && { flow: { batchId } }) }) as SessionSummary;
const ids = (sessions: readonly SessionSummary[]) => sessions.map(({ sessionId }) => sessionId);

test("a running session leaves the history untouched until it ends", () => {
  const index = new SessionIndex(signal(null));
  index.read([session("old", "ended", 1), session("newer", "ended", 3)]);
  const history = index.others.value;
  index.report(session("run", "running", 2));
  index.report(session("run", "paused", 2));
  expect(index.others.value).toBe(history);
  expect(index.active.value).toEqual([session("run", "paused", 2)]);
  index.report(session("run", "ended", 2));
  expect(index.active.value).toEqual([]);
  expect(ids(index.others.value)).toEqual(["newer", "run", "old"]);
});

test("the rows of a batch are dropped as they end, except the one that is shown", () => {
  const shownId = signal("row 2");
  const index = new SessionIndex(shownId);
  index.read([session("row 0", "ended", 0, "batch")]);
  for (const id of ["row 1", "row 2", "row 3"]) {
    index.report(session(id, "running", 0, "batch"));
    index.report(session(id, "ended", 0, "batch"));
  }
  expect([...index.active.value, ...index.others.value]).toEqual([]);
  expect(index.shown.value).toMatchObject({ sessionId: "row 2", status: "ended" });
  shownId.value = "row 1";
  expect(index.shown.value).toBeUndefined();
});

test("a late answer from the database does not undo what the engine reported", () => {
  const index = new SessionIndex(signal("a"));
  index.report(session("a", "paused"));
  index.read([session("a", "running")]);
  expect(index.others.value).toEqual([]);
  index.report(session("a", "ended"));
  index.read([session("a", "running")]);
  expect(index.shown.value?.status).toBe("ended");
});

test("an interrupted session is listed once, before and after it is resumed", () => {
  const index = new SessionIndex(signal("a"));
  index.report(session("a", "running"));
  index.interrupt();
  expect([index.active.value, index.others.value]).toEqual([
    [],
    [expect.objectContaining({ status: "interrupted" })],
  ]);
  index.report(session("a", "running"));
  expect([ids(index.active.value), ids(index.others.value)]).toEqual([["a"], []]);
});

test("a deleted session is neither listed nor shown", () => {
  const shownId = signal("row");
  const index = new SessionIndex(shownId);
  index.read([session("a", "ended", 1), session("b", "ended", 2), session("row", "ended", 3, "batch")]);
  index.forget(["b", "row"]);
  expect(ids(index.others.value)).toEqual(["a"]);
  expect(index.shown.value).toBeUndefined();
});
