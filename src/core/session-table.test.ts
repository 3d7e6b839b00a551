import { expect, test } from "vitest";
import { tableOfSessions } from "./session-table.ts";

test("the column of phones gives way to a column of the same name", () => {
  const on = (deviceId: string) => ({ sessionId: deviceId, deviceIds: [deviceId], data: [{ phone: "555" }] });
  expect(tableOfSessions([on("a"), on("b")], "Phone").columns).toEqual(["Phone*", "phone"]);
});
