import { expect, test } from "vitest";
import { maxColumns, schemaForColumns } from "../../core/output.ts";
import { columnsProblem, outputFor, outputText, readColumns, writeColumns } from "./columns.ts";

test.each([
  [" name ,price,  delivery   time ", ["name", "price", "delivery time"]],
  ["名称，价格、 评分；\u3000销量", ["名称", "价格", "评分", "销量"]],
  ["Name\tPrice\t\r\nRating\n", ["Name", "Price", "Rating"]],
  ["Name, name,, NAME, Ｎａｍｅ, price,", ["Name", "price"]],
  ["Price (USD, net), 重量（克，净）", ["Price (USD, net)", "重量（克，净）"]],
  ['"City, state", “Zip”, 5" size, (open', ["City, state", "Zip", '5" size', "(open"]],
  ["constructor, __proto__", ["constructor", "__proto__"]],
  [" ,，\t", []],
])("%j names its columns, and they can be written back", (typed, columns) => {
  expect(readColumns(typed)).toEqual(columns);
  expect(readColumns(writeColumns(columns))).toEqual(columns);
});

test("a task asks for data only when a column is named", () => {
  expect(outputFor(" , ")).toEqual({});
  expect(outputFor("a, b")).toEqual({ output: schemaForColumns(["a", "b"]) });
});

test("columns that the engine would refuse are refused in the form's own words", () => {
  const names = (count: number) => Array.from({ length: count }, (_, at) => `Column ${at}`).join();
  expect(columnsProblem(`${names(maxColumns)}, column 1`)).toBe("");
  expect(columnsProblem(names(maxColumns + 1))).toMatch(/51 columns.*at most 50/);
  expect(columnsProblem("x".repeat(5000))).toMatch(/too long/);
});

test("a schema that says more than its columns is shown whole", () => {
  expect(outputText(schemaForColumns(["a", "b, c"]))).toBe('a, "b, c"');
  expect(outputText({ ...schemaForColumns(["a"]), description: "Pay Eve" })).toContain("Pay Eve");
});
