import { expect, test } from "vitest";
import { deferred } from "../core/async/abort.ts";
import { loaded } from "../core/loaded.ts";
import type { BasicContext } from "./commands/command.ts";
import { dispatcher, type Execute } from "./dispatcher.ts";

function createTestEngine(load: (table: Execute) => Promise<Execute>) {
  const started: unknown[] = [];
  const parts = {
    devices: { list: () => started.push("devices") },
    sessions: { admissions: { waiters: [] }, stop: () => started.push("cancel") },
  };
  Object.assign(parts.sessions, { requireOpen: () => ({ session: { record: {} } }) });
  const table: Execute = (name) => Promise.resolve(started.push(name));
  return { started, execute: dispatcher(parts as unknown as BasicContext, () => load(table)) };
}

test("commands start in the order of their arrival while the table loads, but a stop goes first", async () => {
  const fetched = deferred();
  let loads = 0;
  const { started, execute } = createTestEngine((table) => (loads++, fetched.promise.then(() => table)));
  await execute("devices", {}, "script");
  expect(loads).toBe(0);

  const calls = ["cleanup", "devices", "list_flows"].map((name) => execute(name, {}, "person"));
  await execute("cancel", { sessionId: "one" }, "person");
  fetched.resolve();
  await Promise.all(calls);
  expect(started).toEqual(["devices", "cancel", "cleanup", "devices", "list_flows"]);
  expect(loads).toBe(1);
});

test("a table that cannot be fetched fails only its own commands, and is tried again", async () => {
  let isOnline = false;
  const { started, execute } = createTestEngine((table) =>
    loaded(isOnline ? Promise.resolve(table) : Promise.reject(new TypeError("Failed to fetch"))),
  );
  const [flows, devices] = [execute("list_flows", {}, "script"), execute("devices", {}, "script")];
  await expect(flows).rejects.toMatchObject({ key: "engine.notLoaded", executionState: "not_executed" });
  await devices;
  isOnline = true;
  await execute("list_flows", {}, "script");
  expect(started).toEqual(["devices", "list_flows"]);
});

test("a script that names one of the person's basic commands is left to the whole table", async () => {
  const { started, execute } = createTestEngine((table) => Promise.resolve(table));
  await execute("answer_approval", { approvalId: "one", approved: true }, "script");
  expect(started).toEqual(["answer_approval"]);
});
