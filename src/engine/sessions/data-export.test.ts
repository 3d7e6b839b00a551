import Papa from "papaparse";
import { expect, test } from "vitest";
import { writeData } from "./data-export.ts";

const session = (results: object, name = "Pixel") => ({
  sessionId: name,
  deviceIds: ["usb:1"],
  phoneNames: { "usb:1": name },
  ...results,
});

test.each([
  ["csv", ","],
  ["tsv", "\t"],
] as const)("in %s each value is one cell, and stays text", (format, delimiter) => {
  const data = ["=1+1", "007", "a\tb\n=c", '"quoted", 好', null, 12].map((value) => ({
    "@name": value,
    n: 1,
  }));
  expect(Papa.parse(writeData([session({ data })], format).trimEnd(), { delimiter }).data).toEqual([
    ["'@name", "n"],
    ...["'=1+1", '="007"', "a\tb\n=c", '"quoted", 好', "", "12"].map((cell) => [cell, "1"]),
  ]);
});

test("a value that was on no screen is named in its row, and JSON has the data as it is", () => {
  const rows = [
    { name: "Tea", price: 3 },
    { name: "Jam", price: 4 },
  ];
  const marked = [session({ rows, unseen: ["/1/price"] })];
  expect(writeData(marked, "tsv")).toBe("name\tprice\tNot seen on a screen\nTea\t3\t\nJam\t4\tprice");
  expect(JSON.parse(writeData(marked, "json"))).toEqual(rows);
});

test("the tables of several phones are joined by their columns' names", () => {
  const sessions = [
    session({ data: [{ a: "1", b: "2" }] }, "Work"),
    session({}, "Refused"),
    session({ data: { b: "3" } }, "Home"),
  ];
  expect(writeData(sessions, "tsv")).toBe("Phone\ta\tb\nWork\t1\t2\nHome\t\t3");
  expect(JSON.parse(writeData(sessions, "json"))).toEqual([
    { phone: "Work", data: [{ a: "1", b: "2" }] },
    { phone: "Home", data: { b: "3" } },
  ]);
});
