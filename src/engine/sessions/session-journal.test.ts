import { expect, test, vi } from "vitest";
import { createTestSession } from "../../agent/testing/test-session.ts";
import { createError } from "../../core/messages/errors.ts";
import type { StepRecord } from "../../core/records/records.ts";
import { sessionJournal } from "./session-journal.ts";

function onFullDisk(isRun: boolean) {
  const { session } = createTestSession();
  const disk = { isFull: true, writes: 0 };
  const countWrite = () => {
    disk.writes++;
  };
  const write = () =>
    disk.isFull ? Promise.reject(createError("store.full")) : Promise.resolve().then(countWrite);
  const journal = sessionJournal({
    store: { saveStep: write, saveSession: write },
    running: () => (isRun ? session : undefined),
    onSession: () => undefined,
    onStep: () => undefined,
    onEnd: () => Promise.resolve(),
  });
  const saving = journal.saveStep({} as StepRecord, null, []);
  return {
    session,
    disk,
    saving,
    paused: () => vi.waitFor(() => expect(session.pauses.current?.reason?.key).toBe("store.paused")),
  };
}

test("a run pauses for as long as the disk is full, and then stores what it could not", async () => {
  const { session, disk, saving, paused } = onFullDisk(true);
  await paused();
  session.pauses.lift("person");
  await paused();
  disk.isFull = false;
  session.pauses.lift("person");
  await saving;
  expect(disk.writes).toBe(1);
});

test("Stop ends the wait, and a script is told instead", async () => {
  const { session, saving, paused } = onFullDisk(true);
  await paused();
  await Promise.all([
    session.close("cancelled", ""),
    expect(saving).rejects.toMatchObject({ code: "session_closed" }),
  ]);
  await expect(onFullDisk(false).saving).rejects.toMatchObject({ code: "storage_failed" });
});
