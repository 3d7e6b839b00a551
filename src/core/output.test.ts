import { expect, test } from "vitest";
import { schemaForColumns, tableOf } from "./output.ts";

const cellsOf = (...args: Parameters<typeof tableOf>) =>
  tableOf(...args)?.rows.map((row) => row.map(({ text, unseen }) => (unseen ? `${text}?` : text)));

test("columns keep the order in which they were named, whatever their names", () => {
  const columns = ["Name", "2024", "constructor"];
  const results = { output: schemaForColumns(columns), data: [{ 2024: 7, Name: "Ada" }] };
  expect(tableOf(results)?.columns).toEqual(columns);
  expect(cellsOf(results)).toEqual([["Ada", "7", ""]]);
});

test("a cell is marked when any part of it was on no screen", () => {
  const data = { items: [{ "a/b": "x", tags: ["y", "z"] }] };
  expect(cellsOf({ data, unseen: ["/items/0/tags/1"] })).toEqual([["x", '["y","z"]?']]);
  expect(cellsOf({ data, unseen: ["/items/0/a~1b"] })).toEqual([["x?", '["y","z"]']]);
});

test("plain values, rows so far and nothing at all", () => {
  expect(cellsOf({ data: 5, unseen: [""] })).toEqual([["5?"]]);
  expect(cellsOf({ rows: ["a", null] })).toEqual([["a"], [""]]);
  expect(tableOf({})).toBeUndefined();
});
