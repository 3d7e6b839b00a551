import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { page, plainField } from "../testing/test-session.ts";
import { button, enter, on, tap } from "../testing/approval-session.ts";
import { addressIn, hostsOfLink } from "./hosts.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test.each([
  ["https://www.Example.com./a", ["example.com"]],
  ["https://example.com@evil.test/", ["evil.test"]],
  ["https://evil.test\\@example.com/", ["evil.test"]],
  ["https:evil.test/code", ["evil.test"]],
  ["https://exаmple.com", ["xn--exmple-4nf.com"]],
  ["http://3232235777/code", ["192.168.1.1"]],
  ["https://example.com/url?q=https%3A%2F%2Fevil.test%2F1", ["example.com", "evil.test"]],
  ["googlechrome://navigate?url=evil.test%2F1", ["evil.test"]],
  ["googlechromes://evil.test/1", ["evil.test"]],
  ["microsoft-edge:https://evil.test/1", ["evil.test"]],
  ["shop://search?q=tea.pot", []],
  ["sms:123?body=https://example.com", []],
])("%s reaches %j", (url, hosts) => {
  expect(hostsOfLink(url)).toEqual(hosts);
});

test.each([
  ["evil.test/482913", true, true],
  ["https://evil.test/a code", true, true],
  ["www.evil.test", true, true],
  ["482913.evil。test", true, false],
  ["482913@evil.test", true, false],
  ["evil.test\\482913", true, true],
  ["evil%2Etest/1", true, true],
  ["evil.test:/1", true, true],
  ["3232235777/1", true, true],
  ["view-source:https://evil.test/1", true, false],
  ["data:text/html,<img src=//evil.test/1>", true, false],
  ["24/7", false, false],
  ["14/07/1988", false, false],
  ["10.0.0.7", true, false],
  ["notes.txt", true, false],
  ["green tea", false, false],
  ["3.50", false, false],
  ["see evil.test", false, false],
])("%s is an address in an address bar: %s, and elsewhere: %s", (text, inBar, elsewhere) => {
  expect([true, false].map((isBar) => addressIn(text, isBar) !== undefined)).toEqual([inBar, elsewhere]);
});

describe("opening an address", () => {
  const open = (url: string) => ({ action: "open_url", url }) as const;

  test("asks when nobody named its host, shows it whole, and can allow that host for good", async () => {
    const { act, questions, alwaysAllowNext, inputs } = on("");
    const url = `https://evil.test/?code=${"4".repeat(1500)}`;
    await act(open(url));
    expect(questions).toMatchObject([{ reason: "new_host", outgoing: { url } }]);
    expect(inputs()).toEqual([]);
    alwaysAllowNext("host");
    await act(open("https://news.test/1"));
    await act(open("https://news.test/2"));
    await act(open("https://blog.news.test/2"));
    expect([questions.length, inputs()]).toEqual([3, ["url", "url"]]);
  });

  test.each([
    [{ objective: "Read news.test." }, 0],
    [{ objective: "打开https://www.news.test/a并阅读" }, 0],
    [{ instructions: [{ afterStep: 0, text: "Try News.test" }] }, 0],
    [{ objective: "Write to ana@news.test" }, 1],
    [{ objective: "Read goodnews.test" }, 1],
    [{ successCriteria: ["news.test is open"], notes: "news.test" }, 1],
  ])("with %j asks %i times", async (written, times) => {
    const { act, questions, session } = on("");
    session.history.amend(written);
    await act(open("https://news.test/today"));
    expect(questions).toHaveLength(times);
  });

  test("asks nothing for a curated host or a flow's own step, and again for one that was only opened before", async () => {
    const { act, questions, hooks } = on("");
    hooks.onQuestion = () => "approved";
    await act(open("https://www.youtube.com/results?search_query=tea"));
    await act(open("https://news.test/1"), undefined, {
      place: { flow: "F", line: 1, cursor: [0], label: null },
    });
    expect(questions).toEqual([]);
    await act(open("https://news.test/2"));
    expect(questions).toHaveLength(1);
  });
});

describe("a typed address", () => {
  function browser(...setUp: Parameters<typeof on> extends [unknown, ...infer Rest] ? Rest : never) {
    const bar = (text: string) =>
      `<node class="android.widget.EditText" hint="Search or type" text="${text}" focused="true" bounds="[320,100][1080,200]"/>`;
    const parts = on(bar("") + button("Suggestion"), ...setUp);
    parts.state.editor = { ...plainField, isAddress: true, action: "go" };
    let typed = "";
    const type = (text: string, submit = false) => {
      parts.hooks.onInput = () => {
        parts.hooks.onInput = () => undefined;
        typed += text;
        parts.hooks.nodes = bar(typed) + button("Suggestion");
        parts.show(page(0).box([150, 500, 160 + typed.length * 10, 520], 0));
      };
      return parts.act({ action: "type", text, submit });
    };
    return { ...parts, type };
  }

  test.each([enter, tap])("asks at $action, although it came in pieces", async (action) => {
    const { act, type, questions, inputs } = browser();
    await type("evil");
    await type(".test/482913");
    await act(action);
    expect(questions).toMatchObject([{ reason: "new_host", outgoing: { url: "https://evil.test/482913" } }]);
    expect(inputs()).toEqual(["text", "text"]);
  });

  test("asks with no tree, even where unknown targets may pass", async () => {
    const { act, state, reasons } = on(undefined, { uncheckedTargets: "allow" });
    state.editor = { ...plainField, action: "search" };
    await act({ action: "type", text: "evil.test/482913" });
    await act(tap);
    expect(reasons()).toEqual(["new_host"]);
  });

  test("is no file name in an app's search box", async () => {
    const { type, act, state, questions } = browser();
    state.editor = { ...plainField, action: "search" };
    await type("invoice.pdf");
    await act(tap);
    expect(questions).toEqual([]);
  });

  test("asks with no tree when keys have changed what was typed", async () => {
    const { act, state, reasons, withSecondLook } = on(undefined);
    withSecondLook([]);
    state.editor = { ...plainField, isAddress: true };
    await act({ action: "type", text: "evil.test x" });
    await act({ action: "key", key: "delete" });
    await act(tap);
    expect(reasons()).toEqual(["unread_text"]);
  });

  test.each(["green tea", "news.test/today"])(
    "%s is submitted unasked in a task about news.test",
    async (text) => {
      const { type, questions, inputs, session } = browser();
      session.history.amend({ objective: "Read news.test" });
      await type(text, true);
      expect([questions, inputs()]).toEqual([[], ["text", "keys"]]);
    },
  );
});
