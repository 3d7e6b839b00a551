import { describe, expect, test } from "vitest";
import { dump, editText, node } from "../testing/samples.ts";
import { listElements } from "./elements.ts";
import { parseHierarchy } from "./hierarchy.ts";

const list = (...roots: string[]) =>
  listElements(parseHierarchy(dump(...roots)), { width: 1000, height: 2000 });
const elementsOf = (...roots: string[]) => list(...roots).elements;
const summary = (...roots: string[]) => elementsOf(...roots).map(({ role, label }) => `${role}: ${label}`);
const text = (words: string) => node({ text: words });
const many = (count: number, make: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => make(index));
const clickable = { clickable: true };
const toggle = { class: "android.widget.Switch", checkable: true, checked: true };

describe("labels", () => {
  test("a child's words belong to its clickable parent", () => {
    const row = node(
      { ...clickable, bounds: "[0,10][900,200]" },
      node({}, text("Wi-Fi"), text("Home"), text("Wi-Fi")),
    );
    expect(elementsOf(row)).toEqual([
      { id: "e1", label: "Wi-Fi", detail: "Home", role: "button", enabled: true, bounds: [0, 10, 900, 200] },
    ]);
  });

  test("a button inside a row keeps its own label", () => {
    const row = node(clickable, node({ ...clickable, "content-desc": "Delete" }), text("Draft"));
    expect(summary(row)).toEqual(["button: Draft", "button: Delete"]);
  });

  test("a half-hidden row keeps a label that has no bounds", () => {
    expect(summary(node(clickable, node({ text: "Last", bounds: "[0,0][0,0]" })))).toEqual(["button: Last"]);
  });

  test("a card without words is still listed, and an empty layout is not", () => {
    expect(summary(node({}, node(clickable), node()))).toEqual(["button: "]);
  });

  test("a clickable page loses none of its text", () => {
    const lines = many(40, (index) => `Paragraph number ${index}.`);
    const told = JSON.stringify(elementsOf(node(clickable, ...lines.map(text))));
    for (const line of lines) expect(told).toContain(line);
  });

  test("a field shows its content, else its hint, else the text before it", () => {
    const fields = elementsOf(
      node(
        {},
        node({ class: editText, text: "Ada", hint: "Name", focused: true }),
        node({ class: editText, text: "City", hint: "City" }),
        text("Street"),
        node({ class: editText }),
      ),
    );
    expect(fields.slice(0, 3)).toMatchObject([
      { role: "field", label: "Ada", detail: "Name", focused: true },
      { role: "field", label: "City" },
      { role: "field", label: "Street" },
    ]);
  });

  const password = { class: editText, password: true, text: "hunter2" };
  test.each([
    ["PIN", node({ ...password, hint: "PIN" })],
    ["Code", node({ ...password, "content-desc": "Code" })],
    ["Inside", node(password, text("Inside"))],
    ["Before", node({}, text("Before"), node({}, node(password)))],
    ["Password", node({}, node({ class: editText, text: "ada" }), node(password))],
  ])("a password is labelled %s, never by its value", (label, xml) => {
    const elements = elementsOf(xml);
    expect(elements.find(({ role }) => role === "password")?.label).toBe(label);
    expect(JSON.stringify(elements)).not.toContain("hunter2");
  });
});

describe("state and roles", () => {
  test("a disabled parent disables", () => {
    const elements = elementsOf(
      node({ enabled: false }, node(clickable, node({ text: "Send", enabled: true }))),
    );
    expect(elements).toMatchObject([{ label: "Send", enabled: false }]);
  });

  test("a row takes the state of its switch", () => {
    const elements = elementsOf(node(clickable, text("Dark theme"), node({}, node(toggle))));
    expect(elements).toMatchObject([{ label: "Dark theme", role: "switch", checked: true }]);
  });

  test("a switch that takes its own taps is listed too, under its row's name", () => {
    const row = node(clickable, text("Wi-Fi"), node({ ...toggle, ...clickable, checked: false }));
    expect(elementsOf(row)).toMatchObject([
      { label: "Wi-Fi", role: "button", checked: false },
      { label: "Wi-Fi", role: "switch", checked: false },
    ]);
  });

  test("a row with two switches has no state", () => {
    expect(elementsOf(node(clickable, node(toggle), node(toggle)))[0]).not.toHaveProperty("checked");
  });

  test.each([
    ["checkbox", node({ class: "android.widget.CheckBox", checkable: true })],
    ["radio", node({ ...clickable, checkable: true }, node({ class: "android.widget.RadioButton" }))],
    ["slider", node({ class: "android.widget.SeekBar" })],
    ["list", node({ scrollable: true })],
    ["button", node({ ...clickable, class: "android.widget.Spinner", scrollable: true })],
    ["image", node({ class: "android.widget.ImageView", "content-desc": "Map" })],
  ])("finds the role %s", (role, xml) => expect(elementsOf(xml)).toMatchObject([{ role }]));

  test("a list does not take its content's words, nor pass them on", () => {
    const page = node(clickable, node({ scrollable: true }, text("News")));
    expect(summary(page)).toEqual(["button: ", "list: ", "text: News"]);
  });

  test("a menu's rows are buttons although they are not clickable, but a web page's are not", () => {
    const menu = node({ class: "android.widget.ListView" }, node({}, text("Copy")), node({}, text("Share")));
    expect(summary(menu)).toEqual(["button: Copy", "button: Share"]);
    expect(summary(node({ class: "android.webkit.WebView" }, menu))).toEqual(["text: Copy", "text: Share"]);
  });

  test("leaves out what cannot be seen, and clips the rest", () => {
    const at = (bounds: string) => node({ ...clickable, text: bounds, bounds });
    const elements = elementsOf(
      node(
        { bounds: "[0,0][0,0]" },
        at("[0,0][0,0]"),
        at("[0,2000][9,2100]"),
        at("[9,9][1,1]"),
        at("[-9,1900][50,2100]"),
      ),
      node({ ...clickable, "visible-to-user": false }),
    );
    expect(elements.map(({ bounds }) => bounds)).toEqual([[0, 1900, 50, 2000]]);
  });
});

describe("limits", () => {
  test("lists 400, interactive ones first, and says when there were more", () => {
    const texts = many(400, (index) => text(`t${index}`));
    expect(list(...texts).cut).toBe(false);
    const { elements, cut } = list(...texts, node({ ...clickable, text: "OK" }));
    expect([cut, elements.length, elements[0]?.label, elements.at(-1)?.id]).toEqual([
      true,
      400,
      "OK",
      "e400",
    ]);
  });

  test("stays within 64 kB of UTF-8", () => {
    const { elements, cut } = list(...many(200, () => text("字".repeat(250))));
    const bytes = Buffer.byteLength(JSON.stringify(elements));
    expect(cut).toBe(true);
    expect(bytes).toBeGreaterThan(63_000);
    expect(bytes).toBeLessThanOrEqual(64_000);
  });

  test("shortens a label and a detail without leaving half a character", () => {
    const [element] = elementsOf(node({ text: "📷".repeat(5000), "content-desc": "x".repeat(5000) }));
    expect([element?.label.length, element?.detail?.length]).toEqual([300, 300]);
    expect(element?.label.isWellFormed()).toBe(true);
  });
});
