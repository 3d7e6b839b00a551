import type { JsonSchema } from "@valibot/to-json-schema";
import { beforeEach, expect, test } from "vitest";
import { actionTable } from "../../core/actions.ts";
import { toResult } from "../../core/messages/errors.ts";
import { commands } from "../commands/commands.ts";
import { createTestEngine } from "../testing/test-engine.ts";
import { describeTool, toolsOf } from "./tools.ts";

let engine: ReturnType<typeof createTestEngine>;
beforeEach(() => void (engine = createTestEngine({})));

const describeTools = () => toolsOf(commands).map(describeTool);
const call = (caller: "person" | "script", name: string, args: object) =>
  toResult(() => engine.execute(name, args, caller));
const refused = (messageKey: string, words = "") => ({
  error: { messageKey, message: expect.stringContaining(words) },
});

function objectsIn(schema: unknown): JsonSchema[] {
  if (typeof schema !== "object" || schema === null) return [];
  return [
    ...("properties" in schema ? [schema as JsonSchema] : []),
    ...Object.values(schema).flatMap(objectsIn),
  ];
}

test("every tool is a script's command, with closed objects and no way to name a server", () => {
  for (const { name, inputSchema } of describeTools()) {
    expect(commands, name).toHaveProperty([name, "personOnly"], false);
    expect(inputSchema, name).toMatchObject({ type: "object" });
    for (const { properties = {}, additionalProperties } of objectsIn(inputSchema)) {
      expect(additionalProperties, name).toBe(false);
      // `open_url` is opened by the phone, and carries no screenshot.
      const fields = "action" in properties ? [] : Object.keys(properties);
      expect(fields.join(), name).not.toMatch(/url|host|address|bridge|server|model|allow/i);
    }
  }
});

test("the schema of act has every action, with its description, ranges and choices", () => {
  const act = describeTools().find(({ name }) => name === "act")!.inputSchema as JsonSchema;
  const { oneOf } = act.properties!.action as { oneOf: JsonSchema[] };
  expect(oneOf).toMatchObject(
    actionTable.map(({ name, description }) => ({ description, properties: { action: { const: name } } })),
  );
  expect(oneOf[0]!.properties!.x).toEqual({ type: "integer", minimum: 0, maximum: 999 });
  expect(JSON.stringify(oneOf)).toContain('"enum":["up","down","left","right"]');
  expect(JSON.stringify(oneOf)).toContain("It must be two to ten actions.");
});

test("a tool's call needs the person's switch, and reaches only what the tool's schema offers", async () => {
  const tool = (name: string, args: object) => call("person", "call_tool", { name, args });
  expect(await call("script", "offer_tools", { offered: true })).toMatchObject(refused("call.unknown"));
  expect(await tool("devices", {})).toMatchObject(refused("tools.off"));

  await call("person", "offer_tools", { offered: true });
  for (const name of ["answer_approval", "call_tool", "cleanup", "run_task", "constructor"])
    expect(await tool(name, {})).toMatchObject(refused("call.unknown"));
  expect(await tool("connect", { kind: "bridge" })).toMatchObject(refused("call.arguments", "demo, usb"));
  expect(await tool("run_flow", { deviceIds: ["a"], flow: "b", model: "c" })).toMatchObject(
    refused("call.arguments", "model is not a known field"),
  );
});

test("only the person may clean up the last seven days", async () => {
  const { store } = engine;
  for (const days of [6, 8]) {
    const endedAt = Date.now() - days * 86_400_000;
    await store.saveSession({ sessionId: `${days} days`, startedAt: endedAt, endedAt } as never);
  }
  await store.saveSession({ sessionId: "pinned", startedAt: 1, endedAt: 2, pinned: true } as never);
  expect(await call("script", "cleanup", { olderThanDays: 6 })).toMatchObject(refused("cleanup.tooRecent"));
  expect(await call("script", "cleanup", {})).toMatchObject({ value: { sessionIds: ["8 days"] } });
  expect(await call("person", "cleanup", { olderThanDays: 0 })).toMatchObject({
    value: { sessionIds: ["6 days"] },
  });
  expect(await store.sessions()).toMatchObject([{ sessionId: "pinned" }]);
});
