import { expect, test } from "vitest";
import { elementsOf, lineOf } from "./elements.ts";
import { parseHierarchy } from "./hierarchy.ts";
import { elementsLabelled } from "./labels.ts";

const elementsIn = (...nodes: string[]) =>
  elementsOf(
    parseHierarchy(`<hierarchy><node bounds="[0,0][1080,2400]">${nodes.join("")}</node></hierarchy>`),
    {
      width: 1080,
      height: 2400,
    },
  );
const at = (x: number, y: number) => `bounds="[${x},${y}][${x + 200},${y + 100}]"`;
const text = (words: string, x: number, y: number) => `<node text="${words}" ${at(x, y)}/>`;
const box = (x: number, y: number) => `<node checkable="true" clickable="true" ${at(x, y)}/>`;
const field = (x: number, y: number) => `<node class="android.widget.EditText" ${at(x, y)}/>`;

test.each([
  [
    "before",
    [text("Extras", 0, 0), box(0, 100), text("A", 200, 100), box(0, 200), text("B", 200, 200)],
    "0,100",
    "0,200",
  ],
  ["before, in one line,", [box(0, 0), text("A", 200, 0), box(400, 0), text("B", 600, 0)], "0,0", "400,0"],
  ["after", [text("A", 0, 0), box(800, 0), text("B", 0, 100), box(800, 100)], "800,0", "800,100"],
  ["under", [text("A", 0, 0), field(0, 100), text("B", 0, 200), field(0, 300)], "0,100", "0,300"],
  ["around", [field(0, 0), text("A", 0, 0), field(0, 200), text("B", 0, 200)], "0,0", "0,200"],
])("a control with no name that stands %s its text is named by that text", (_, nodes, a, b) => {
  const placesOf = (label: string) =>
    elementsLabelled(elementsIn(...nodes), label, false).map(({ role, bounds }) =>
      role === "text" ? role : bounds.slice(0, 2).join(),
    );
  expect([placesOf("A"), placesOf("B")]).toEqual([[a], [b]]);
});

test("a row keeps a number that it shows twice", () => {
  const cells = ["Leeds", "1", "York", "1"].map((words, index) => text(words, 200 * index, 0));
  const row = `<node clickable="true" bounds="[0,0][1080,100]">${cells.join("")}</node>`;
  expect(elementsIn(row).map(lineOf)).toEqual(["Leeds | 1 | York | 1"]);
});
