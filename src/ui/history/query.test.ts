import { expect, test } from "vitest";
import { readQuery, writeQuery, type Query } from "./query.ts";

test("a query survives its address, whatever its words", () => {
  const query: Query = {
    text: "a/b?c=d&e #无线 100% ",
    outcome: "unfinished",
    kind: "flow",
    pinned: true,
    after: { startedAt: 1700000000000.5, sessionId: "0f3a-77" },
  };
  expect(writeQuery(query)).not.toMatch(/[/?# ]/);
  expect(readQuery(writeQuery(query))).toEqual(query);
});

test("a mangled address shows the whole list", () => {
  expect(writeQuery(readQuery("outcome=won&kind=%&pinned=no&after=soon_x"))).toBe("");
});
