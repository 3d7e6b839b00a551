import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { maxTableBytes } from "../../core/records/batch.ts";
import { readTable, type Reading } from "./read-table.ts";

const file = (text: string) => new TextEncoder().encode(text);
const read = (source: string | Uint8Array, reading: Partial<Reading> = {}) =>
  readTable(source, { names: [], needsSeveral: false, ...reading });
const cellsOf = (...args: Parameters<typeof read>) => read(...args).rows.map(({ cells }) => cells);
const refusalOf = (...args: Parameters<typeof read>) => {
  try {
    return read(...args);
  } catch (error) {
    return error;
  }
};

const plain = 'Code,Note title\n007,"Milk, 2 l"\n1.50,牛奶\n';
const values = [
  ["007", "Milk, 2 l"],
  ["1.50", "牛奶"],
];
const utf16 = Buffer.from(`\uFEFF${plain}`, "utf16le");

describe.each([[["CODE", "NOTE_TITLE"]], [[]]])("expecting the names %j", (names) => {
  test.each([
    ["as it is", file(plain)],
    ["a BOM and CRLF", file(`\uFEFF${plain.replaceAll("\n", "\r\n")}`)],
    ["CR alone", file(plain.replaceAll("\n", "\r"))],
    ["UTF-16LE", utf16],
    ["UTF-16BE", Buffer.from(utf16).swap16()],
    ["semicolons", file("Code;Note title\n007;Milk, 2 l\n1.50;牛奶")],
    ["tabs", file("Code\tNote title\n007\tMilk, 2 l\n1.50\t牛奶")],
    ["a sep= line", file("sep=|\nCode|Note title\n007|Milk, 2 l\n1.50|牛奶")],
    ["empty rows", file('\nCode,Note title\n,\n007,"Milk, 2 l"\n\n1.50,牛奶\n , \n')],
    ["a title", file(`Shopping\n\n${plain}`)],
    ["a padded title with a comma", file("Shopping, March;\n;\nCode;Note title\n007;Milk, 2 l\n1.50;牛奶")],
    ["a title that is also a column's name", file(`Code\n${plain}`)],
    ["padding columns", file(',Code,Note title,,\n,007,"Milk, 2 l",,\n,1.50,牛奶,,')],
    ["spaces and protected zeros", file(' CODE , note-title\n="007","Milk, 2 l"\n"=""1.50""", 牛奶')],
  ])("a file with %s gives the same values", (_, bytes) => expect(cellsOf(bytes, { names })).toEqual(values));
});

test("rows know their lines, past a title, an empty row and a cell of two lines", () => {
  expect(read(file('sep=;\nReport\nA;B\n\n1;"x\ny"\n2;z'))).toMatchObject({
    titleLines: [2],
    headerLine: 3,
    rows: [{ line: 5, cells: ["1", "x\ny"] }, { line: 7 }],
  });
});

test("a pasted list keeps commas, semicolons and quotes, and loses no line", () => {
  const list = ["Milk, eggs", '"Dune" by Herbert', "a;b", "title", '5" nails', "0042"];
  expect(cellsOf(list.join("\n"), { names: ["TITLE"] }).flat()).toEqual(list);
  expect(cellsOf(`Title\n${list.join("\n")}`, { names: ["TITLE"] }).flat()).toEqual(list);
  expect(read("a,b\nc,d")).toMatchObject({ columns: ["Value"], headerLine: 0, separator: "none" });
});

test("pasted cells split at tabs, and pasted CSV at commas when its header or the flow says so", () => {
  expect(cellsOf('Code\tNote\n007\t"two\nlines"')).toEqual([["007", "two\nlines"]]);
  expect(cellsOf('one\n"two\nlines"')).toEqual([["one"], ["two\nlines"]]);
  expect(cellsOf(plain, { names: ["CODE"] })).toEqual(values);
  expect(cellsOf("1,a\n2,b", { needsSeveral: true, headerLine: 0 })).toHaveLength(2);
});

test("a file of one column keeps the commas that its spreadsheet did not quote", () => {
  expect(cellsOf(file("Title\nMilk, eggs\nTea, green"), { names: ["TITLE"] }).flat()).toEqual([
    "Milk, eggs",
    "Tea, green",
  ]);
  expect(cellsOf(file("Title\nBread\nMilk, eggs\nTea")).flat()).toEqual(["Bread", "Milk, eggs", "Tea"]);
});

test.each([
  ["table.workbook", new Uint8Array([0x50, 0x4b, 3, 4, 20, 0]), {}],
  ["table.encoding", Buffer.from("Name\r\nAnna\r\nRené", "latin1"), { line: 3 }],
  ["table.encoding", Buffer.from(plain, "utf16le"), { line: 1 }],
  ["table.empty", file("\n,,\n"), {}],
  ["table.onlyHeader", file("a,b\n"), { line: 1 }],
  ["table.duplicateColumn", file("Name,x, NAME\n1,2,3"), { line: 1, name: "NAME" }],
  ["table.repeatedHeader", file("a,b\n1,2\na,b\n3,4"), { line: 3 }],
  ["table.ragged", file("a,b\n1,2\n\n3,4,5\n6,7"), { line: 4, count: 3, expected: 2 }],
  ["table.ragged", file("a,b\n1,2\nTotal"), { line: 3, count: 1 }],
  ["table.quote", file('a,b\n1,2\n3,"four\n5,6'), { line: 3 }],
  ["table.unclearSeparator", file("a,b;c\n1,2;3"), { line: 1, first: "comma", second: "semicolon" }],
  ["table.unclearHeader", file("Anna,0171 555\nBen,0172 555"), { line: 1, value: "0171 555" }],
  ["table.tooLong", file(`a\n${"x\n".repeat(10_001)}`), { count: 10_001 }],
  ["table.tooLarge", new Uint8Array(maxTableBytes + 1), {}],
])("%s names the place (%#)", (key, bytes, params) => {
  expect(refusalOf(bytes)).toMatchObject({ key, code: "table_invalid", params });
});

test("an option settles what is unclear", () => {
  expect(cellsOf(file("a,b;c\n1,2;3"), { separator: "semicolon" })).toEqual([["1,2", "3"]]);
  expect(cellsOf(file("Anna,0171\nBen,0172"), { headerLine: 0 })).toHaveLength(2);
  expect(read(file("x,y\nName,2024\nAnna,1"), { headerLine: 2 }).columns).toEqual(["Name", "2024"]);
  expect(refusalOf(file(plain), { headerLine: 9 })).toMatchObject({ key: "table.noSuchLine" });
});

test("10,000 rows are read", () => {
  const { rows } = read(file(`a,b\n${"00,text\n".repeat(10_000)}`));
  expect([rows.length, rows.at(-1)]).toEqual([10_000, { line: 10_001, cells: ["00", "text"] }]);
});

test("whatever a spreadsheet saves under the right header comes back unchanged", () => {
  const cell = fc
    .string({ unit: fc.constantFrom(...Array.from('a0 ,;|\t"\n字')), minLength: 1 })
    .filter((text) => text === text.trim());
  const rows = fc.array(fc.tuple(cell, cell), { minLength: 1 });
  fc.assert(
    fc.property(rows, fc.constantFrom(",", ";", "\t"), (table, separator) => {
      const quote = (text: string) =>
        /["\n]/.test(text) || text.includes(separator) ? `"${text.replaceAll('"', '""')}"` : text;
      const lines = [["Code", "Note"], ...table].map((row) => row.map(quote).join(separator));
      expect(cellsOf(file(lines.join("\r\n")), { names: ["CODE", "NOTE"] })).toEqual(table);
    }),
  );
});
