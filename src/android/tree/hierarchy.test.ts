import { describe, expect, test } from "vitest";
import { dump, editText, errorKeyOf, miuiNoise, node } from "../testing/samples.ts";
import { dumpCommand, parseDumpFailure, readDumpCommand } from "./dump.ts";
import { focusedField, hasFields } from "./field.ts";
import { maxTreeBytes, parseHierarchy } from "./hierarchy.ts";

const errorOf = (text: string) => errorKeyOf(() => parseHierarchy(text));

describe("parseHierarchy", () => {
  test("cuts away a stack trace before the XML and a status line after it", () => {
    const text = `${miuiNoise}${dump(node({ text: "Hi" }))}UI hierchary dumped to: /dev/tty`;
    expect(parseHierarchy(text).roots).toMatchObject([{ text: "Hi" }]);
  });

  test("decodes entities once, by code point, in either kind of quotes", () => {
    const text = dump(`<node NAF="true" text='"a" &amp;lt; &#128247;&#10;&#55357;&#56567; >'/>`);
    expect(parseHierarchy(text).roots[0]?.text).toBe('"a" &lt; 📷\n📷 >');
  });

  test("reads several windows, CRLF and missing attributes", () => {
    const text =
      "<hierarchy>\r\n  <node />\r\n  <window><node\r\n bounds='[-5,0][9,9]'/></window>\r\n</hierarchy>";
    expect(parseHierarchy(text)).toMatchObject({
      rotation: null,
      roots: [{ enabled: true, bounds: [0, 0, 0, 0] }, { bounds: [-5, 0, 9, 9] }],
    });
  });

  test("reads a tree without nodes", () => {
    expect(parseHierarchy('<hierarchy rotation="3" />')).toEqual({ rotation: 3, roots: [] });
  });

  test("refuses a dump that is cut anywhere", () => {
    const text = dump(node({}, node({ text: "a" }), node()));
    for (let length = 0; length < text.length; length++)
      expect(errorOf(text.slice(0, length))).toBe("tree.truncated");
  });

  test.each(["<node>", "</node>", '<node text="a />', "<node text=a/>", "<script></script>", "<!["])(
    "refuses the damage %s",
    (damage) => expect(errorOf(dump(damage))).toBe("tree.truncated"),
  );

  test("takes a depth of 500 and no more", () => {
    const nested = (depth: number) => dump("<node>".repeat(depth) + "</node>".repeat(depth));
    expect([500, 501, 100_000].map(nested).map(errorOf)).toEqual([null, "tree.tooDeep", "tree.tooDeep"]);
  });

  test("takes 4 MiB and no more, counted in bytes", () => {
    const full = dump(node()).padEnd(maxTreeBytes);
    expect(maxTreeBytes).toBe(4 * 1024 * 1024);
    expect(errorOf(full)).toBeNull();
    expect(errorOf(`${full.slice(0, -1)}é`)).toBe("tree.tooLarge");
  });

  test("keeps only the length of a password, wherever the field repeats it", () => {
    const field = { class: editText, password: true, text: "hunter2", "content-desc": "hunter2, PIN" };
    const hierarchy = parseHierarchy(dump(node(field, node({ text: "hunter2" }))));
    expect(JSON.stringify(hierarchy)).not.toContain("hunter2");
    expect(hierarchy.roots[0]?.textLength).toBe(7);
  });
});

describe("focusedField", () => {
  const long = " a".repeat(2048);
  test.each([
    ["all of a long text, with its spaces", { text: long }, { text: long, length: 4096 }],
    ["the length in UTF-16 units", { text: "&#128247;" }, { text: "📷", length: 2 }],
    ["nothing for a hint", { text: "Name", hint: "Name" }, { text: "", length: 0 }],
    ["no text for a password", { password: true, text: "••••" }, { text: null, length: 4 }],
    ["an empty password", { password: true, text: "PIN", hint: "PIN" }, { text: null, length: 0 }],
    ["a search box", { class: "android.widget.AutoCompleteTextView", text: "a" }, { text: "a", length: 1 }],
    ["null without focus", { focused: false }, null],
    ["null for a focused button", { class: "android.widget.Button" }, null],
  ])("gives %s", (_, attributes, expected) => {
    const text = dump(node({ focused: true }, node({ class: editText, focused: true, ...attributes })));
    expect(focusedField(parseHierarchy(text))).toEqual(
      expected && { ...expected, bounds: expect.any(Array) },
    );
  });

  test("hasFields tells a form from a canvas", () => {
    expect(hasFields(parseHierarchy(dump(node({}, node({ class: editText })))))).toBe(true);
    expect(hasFields(parseHierarchy(dump(node())))).toBe(false);
  });
});

describe("dumping", () => {
  test("outlasts Android's wait for an idle screen, and reads at most 4 MiB", () => {
    expect(dumpCommand("/tmp/a").timeoutMs).toBeGreaterThan(12_000);
    expect(readDumpCommand("/tmp/a")).toEqual({ argv: ["cat", "/tmp/a"], maxBytes: maxTreeBytes });
  });

  test.each([
    ["UI hierchary dumped to: /tmp/a\n", 0, undefined],
    [`UI hierchary dumped to: /tmp/a\n${miuiNoise}`, 0, undefined],
    [dump(node({ text: "Killed: could not get idle state" })), 0, undefined],
    ["\nERROR: could not get idle state.\n", 0, "tree.notIdle"],
    ["ERROR: null root node returned by UiTestAutomationBridge.\n", 0, "tree.noWindow"],
    ["java.lang.IllegalStateException: UiAutomationService x already registered!", 1, "tree.inUse"],
    ["Killed \r\n", 0, "tree.inUse"],
    ["", 137, "tree.inUse"],
    ["/system/bin/sh: uiautomator: not found", 127, "tree.failed"],
    ["java.lang.NullPointerException", 0, "tree.failed"],
    ["", 1, "tree.failed"],
  ])("reads %j with exit code %i as %s", (text, exitCode, key) => {
    expect(parseDumpFailure({ text, exitCode })?.key).toBe(key);
  });
});
