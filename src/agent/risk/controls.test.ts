import { describe, expect, test } from "vitest";
import { dump, editText, node } from "../../android/testing/samples.ts";
import { parseHierarchy } from "../../android/tree/hierarchy.ts";
import { controlForKey } from "./key.ts";
import { controlAt } from "./touch.ts";

const point = { x: 50, y: 50 };
const at = (...roots: string[]) => controlAt(parseHierarchy(dump(...roots)), point);
const classesAt = (...roots: string[]) => at(...roots)?.classes;
const clickable = { clickable: true };
const elsewhere = { bounds: "[0,500][100,600]" };
const text = (words: string, more = {}) => node({ text: words, ...more });
const button = (words: string, more = {}) =>
  text(words, { ...clickable, class: "android.widget.Button", ...more });
const row = (...lines: string[]) =>
  node({ scrollable: true }, node(clickable, ...lines.map((line) => text(line))));

describe("what takes the touch", () => {
  test("a child's label belongs to its clickable parent", () => {
    const parent = node(
      { ...clickable, bounds: "[0,0][300,700]" },
      node({ "content-desc": "Send", ...elsewhere }),
    );
    expect(at(parent)).toMatchObject({ label: "Send", bounds: [0, 0, 300, 700], classes: ["send"] });
  });

  test("a button in a row keeps its class to itself", () => {
    expect(classesAt(node(clickable, text("Draft"), button("Delete")))).toEqual(["delete"]);
    expect(classesAt(node(clickable, text("Draft"), button("Delete", elsewhere)))).toEqual([]);
  });

  test("the later sibling and the later window are on top", () => {
    expect(classesAt(node({}, button("Send"), button("Pay")))).toEqual(["pay"]);
    expect(classesAt(button("Send"), button("Cancel"))).toEqual([]);
  });

  test("a blank layer hides no consequential control, and clears no harmless one", () => {
    expect(classesAt(node({}, button("Send"), node(clickable)))).toEqual(["send"]);
    expect(at(node({}, button("Inbox"), node(clickable)))).toBeNull();
  });

  test("menu rows and web text need not be clickable", () => {
    const menu = node({ class: "android.widget.ListView" }, node({}, text("Delete", elsewhere)));
    expect(classesAt(menu)).toEqual(["delete"]);
    expect(classesAt(node({ class: "android.webkit.WebView" }, text("Buy now")))).toEqual(["pay"]);
  });

  test("a switch is named by its row", () => {
    const toggle = node({ ...clickable, checkable: true });
    expect(classesAt(node({}, text("USB debugging", elsewhere), toggle))).toEqual(["settings"]);
  });

  test.each([
    ["nothing", button("Send", elsewhere)],
    ["an invisible button", button("Send", { "visible-to-user": false })],
    ["an unlabelled icon", node(clickable, text("Ada", elsewhere), node(clickable))],
    ["an icon font", button("\ue163")],
    ["a canvas", node({ class: "android.view.SurfaceView", "content-desc": "Game view" })],
    [
      "a page's blank part",
      node(clickable, ...Array.from({ length: 20 }, (_, n) => text(`Line ${n}`, elsewhere))),
    ],
  ])("cannot tell %s", (_, xml) => expect(at(xml)).toBeNull());
});

describe("ids", () => {
  const withId = (id: string, words = "") => {
    const hierarchy = parseHierarchy(
      dump(text(words, { ...clickable, "resource-id": `org.example.pay:id/${id}` })),
    );
    return controlAt(hierarchy, point)?.classes ?? null;
  };
  test.each([
    ["btn_send", "", ["send"]],
    ["sendButton", "", ["send"]],
    ["btnsend", "", ["send"]],
    ["toolbar_trash", "", ["delete"]],
    ["checkout_button", "Let's go", ["pay"]],
    ["send_time", "Monday", []],
    ["delete_dialog_button", "Cancel", []],
    ["btn_back", "", []],
    ["sender_display", "", null],
    ["a1x", "", null],
  ])("reads %s with the words %j", (id, words, classes) => expect(withId(id, words)).toEqual(classes));
});

describe("words that are not commands", () => {
  test("a field's content and hint", () => {
    expect(classesAt(node({ class: editText, text: "Delete", hint: "Send a message" }))).toEqual([]);
  });

  test("a message in a list", () => {
    expect(classesAt(row("Ada", "Send me the money", "10:32"))).toEqual([]);
    expect(classesAt(row("Can you pay today?"))).toEqual([]);
    expect(classesAt(row("Ada&#10;Delete the photos"))).toEqual([]);
  });

  test("but a row's title and a bare command count", () => {
    expect(classesAt(row("Delete all messages", "Frees some space"))).toEqual(["delete"]);
    expect(at(row("Basket", "$12.50", "Pay now"))).toMatchObject({ label: "Pay now", classes: ["pay"] });
    expect(classesAt(button("$4.99"))).toEqual(["pay"]);
    expect(classesAt(row("Total $12.50", "Pay with Visa"))).toEqual(["pay"]);
  });

  test("a sentence counts on a button and in an answer", () => {
    expect(classesAt(row("Yes, I want to delete these files"))).toEqual(["delete"]);
    const role = node({ class: "android.widget.Button" });
    expect(classesAt(node(clickable, text("I am ready to pay for these things"), role))).toEqual(["pay"]);
  });

  test("an app's icon, unlike the launcher's own menu", () => {
    const launcher = { ...clickable, package: "com.android.launcher3" };
    expect(classesAt(text("Google Pay", launcher))).toEqual([]);
    expect(classesAt(text("Uninstall", launcher))).toEqual(["settings"]);
  });
});

describe("confirmations", () => {
  const dialog = (question: string, answer: string) =>
    node({}, node({}, text(question, elsewhere)), node({}, button("Share", elsewhere), button(answer)));
  test.each([
    ["Delete this chat?", "OK", ["delete"]],
    ["These 3 photos will be permanently deleted from all of your devices.", "Yes", ["delete"]],
    ["Total: $12.50", "Confirm", ["pay"]],
    ["Your card will be charged.", "Continue", ["pay"]],
    ["确定要删除吗？", "确定", ["delete"]],
    ["메시지를 삭제하시겠습니까?", "확인", ["delete"]],
    ["Delete this chat?", "Cancel", []],
    ["Choose a colour", "OK", []],
  ])("%s %s", (question, answer, classes) => expect(classesAt(dialog(question, answer))).toEqual(classes));

  test("a long screen lends only its title", () => {
    const lines = Array.from({ length: 30 }, (_, n) => text(n === 20 ? "Delete" : `Line ${n}`, elsewhere));
    expect(classesAt(node({}, text("Checkout", elsewhere), ...lines, button("Continue")))).toEqual(["pay"]);
  });
});

describe("controlForKey", () => {
  const forKey = (...children: string[]) => controlForKey(parseHierarchy(dump(node({}, ...children))));
  const field = (more = {}) => node({ class: editText, focused: true, ...more });
  const beside = { bounds: "[100,0][200,100]" };

  test("a focused button, and nothing without focus", () => {
    expect(forKey(button("Delete", { focused: true }))?.classes).toEqual(["delete"]);
    expect(forKey(field({ focused: false }), button("Send"))).toBeNull();
  });

  test("a composer gives its nearest send control, whatever was typed", () => {
    expect(
      forKey(button("Share", elsewhere), field({ text: "search" }), button("Send", beside)),
    ).toMatchObject({
      label: "Send",
      bounds: [100, 0, 200, 100],
      classes: ["send"],
    });
    expect(forKey(field(), button("Post", elsewhere))?.classes).toEqual(["publish"]);
  });

  test("a composer that shows no send control yet", () => {
    expect(forKey(field({ hint: "Message" }))?.classes).toEqual(["send"]);
  });

  test("a search field and a plain form have no class", () => {
    expect(forKey(field({ hint: "Search messages" }), button("Send", elsewhere))?.classes).toEqual([]);
    expect(forKey(field({ hint: "Search" }), button("Submit query", beside))?.classes).toEqual([]);
    expect(forKey(field({ hint: "Title" }), button("Delete", elsewhere))?.classes).toEqual([]);
  });

  test("cannot tell beside an unlabelled icon", () => {
    expect(forKey(field(), node({ ...clickable, ...beside }))).toBeNull();
  });
});
