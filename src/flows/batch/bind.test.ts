import { expect, test } from "vitest";
import type { Table } from "../../core/records/batch.ts";
import { bindParameters, boundRows, checkBindings } from "./bind.ts";
import { bindTask, fillTask, taskFlow } from "./task.ts";

const tableOf = (columns: string[], headerLine = 1): Table => ({
  separator: "comma",
  headerLine,
  titleLines: [],
  columns,
  rows: [{ line: 2, cells: columns.map((column) => `in ${column}`) }],
});
const parameters = [
  { name: "NOTE_TITLE", fallback: null, secret: false },
  { name: "BODY", fallback: "Hello", secret: false },
  { name: "PIN", fallback: null, secret: true },
];
function valuesOf(table: Table, choices = {}) {
  const bindings = bindParameters(table, parameters, choices);
  checkBindings(table, parameters, bindings);
  return boundRows(table, bindings)[0]?.values;
}

test("columns fill parameters by name, by choice or by order, and the others are dropped", () => {
  expect(valuesOf(tableOf(["Extra", "body", "Note title"]))).toEqual(["in Note title", "in body"]);
  expect(valuesOf(tableOf(["标题", "Body"]), { NOTE_TITLE: "标题", BODY: null })).toEqual(["in 标题"]);
  expect(valuesOf(tableOf(["Value"], 0))).toEqual(["in Value"]);
  expect(valuesOf(tableOf(["Column 1", "Column 2"], 0))).toEqual(["in Column 1", "in Column 2"]);
});

test("a missing column and a column for a secret are refused", () => {
  expect(() => valuesOf(tableOf(["Body"]))).toThrow("No column gives NOTE_TITLE a value");
  expect(() => valuesOf(tableOf(["a", "b", "c"], 0))).toThrow("No column gives NOTE_TITLE or BODY");
  expect(() => valuesOf(tableOf(["Note title", "pin"]))).toThrow("for the secret PIN");
});

test("a task takes columns of any name, and a value that looks like a placeholder stays text", () => {
  const task = "Send ${first name} ${备注}, signed ${First Name}, and \\${this}";
  const bindings = bindTask(task, ["备注", "Unused", "First name"]);
  expect(taskFlow("n", task, "app", bindings).steps).toEqual([
    { command: "askModel", goal: "Send ${First_name} ${备注}, signed ${First_name}, and \\${this}" },
  ]);
  expect(fillTask(task, bindings, ["${备注}", "$&"])).toContain("Send ${备注} $&, signed ${备注}");
  const odd = bindTask("${1.a} ${1/a}", ["1.a", "1/a"]);
  expect(odd.map(({ parameter }) => parameter)).toEqual(["_1_a", "__1_a"]);
  expect(() => bindTask("Call ${Phone}", ["Name"])).toThrow("There is no column “Phone”");
  expect(() => bindTask("Call", ["Name"])).toThrow("such as ${Name}");
});
