import { expect, test } from "vitest";
import { parseHierarchy } from "../../android/tree/hierarchy.ts";
import { PassedText } from "./passed-text.ts";

function read(...screens: string[][]) {
  const passed = new PassedText();
  for (const texts of screens) {
    const nodes = texts.map(
      (text, at) => `<node text="${text}" bounds="[0,${at * 50}][900,${at * 50 + 50}]"/>`,
    );
    const xml = `<hierarchy><node bounds="[0,0][1080,2400]">${nodes.join("")}</node></hierarchy>`;
    passed.add(parseHierarchy(xml), { width: 1080, height: 2400 });
  }
  return passed;
}

const linesOf = (passed: PassedText) => passed.describe().message.match(/(?<= ")[^"]+/g);

test("a value that several rows share stays with each of them", () => {
  const passed = read(
    ["Menu", "Tea", "€3", "Coffee", "€3", "Cake"],
    ["Menu", "€3", "Coffee", "€3", "Cake", "€3", "Pie"],
    ["Menu", "Cake", "€3", "Pie", "€3"],
    ["Menu", "Cake", "€3", "Pie", "€3"],
  );
  expect(linesOf(passed)).toEqual(["Menu", "Tea", "€3", "Coffee", "€3", "Cake", "€3", "Pie", "€3"]);
});

test("a heading and a bar that are longer than the overlap are not taken for it", () => {
  const page = (...rows: string[]) => ["Back", "Shop", "Sort", ...rows, "Home", "Cart", "Me"];
  const lines = linesOf(read(page("Tea", "Cake"), page("Cake", "Pie"), page("Pie", "Jam")));
  expect(lines?.filter((line) => !page().includes(line))).toEqual(["Tea", "Cake", "Pie", "Jam"]);
});

test("screens that do not overlap lose nothing", () => {
  expect(linesOf(read(["Menu", "Tea", "€3"], ["Menu", "Pie", "€3"]))).toEqual([
    "Menu",
    "Tea",
    "€3",
    "Pie",
    "€3",
  ]);
});

test("a row is kept although the one after it begins with the same words", () => {
  expect(linesOf(read(["Row 9", "Row 1"], ["Row 9", "Row 1", "Row 10"]))).toEqual([
    "Row 9",
    "Row 1",
    "Row 10",
  ]);
});

test("a screen that is too long says how much is left out", () => {
  const passed = read(Array.from({ length: 40 }, (_, at) => `${at} ${"x".repeat(900)}`));
  expect(passed.isFull).toBe(true);
  expect(passed.describe().params).toMatchObject({ leftOut: 14 });
});
