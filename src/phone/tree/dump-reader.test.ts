import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { after, clock } from "../../agent/testing/test-session.ts";
import type { Command } from "../../android/command.ts";
import { dump, node } from "../../android/testing/samples.ts";
import { flatten } from "../../android/tree/hierarchy.ts";
import { createError } from "../../core/messages/errors.ts";
import { DumpReader } from "./dump-reader.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const never = new AbortController().signal;
const restless = "restless";
const screen = (...inside: string[]) => dump(node({ bounds: "[0,0][1000,2000]" }, ...inside));
const webView = (attributes = {}, ...inside: string[]) =>
  node({ class: "android.webkit.WebView", bounds: "[0,200][1000,2000]", ...attributes }, ...inside);
const pay = node({ text: "Pay now", clickable: true });
const toolbar = node({ text: "Checkout" });

/** A phone whose dumps give these answers in turn, and then the last again. */
function setUp(...answers: string[]) {
  const phone = { dumps: 0 };
  const answer = () => answers[Math.min(phone.dumps, answers.length) - 1]!;
  async function run({ argv: [program] }: Command, signal: AbortSignal) {
    let text = answer();
    if (program === "uiautomator") {
      phone.dumps++;
      await clock.sleep(answer() === restless ? 10_000 : 2000, signal);
      text = answer() === restless ? "ERROR: could not get idle state." : "UI hierchary dumped to: a.xml";
    }
    return { text, exitCode: 0, stdout: new Uint8Array(), stderrLength: 0 };
  }
  const reader = new DumpReader({ run }, clock, never, () => undefined);
  const words = async (signal = never) =>
    flatten((await after(reader.read("a.Main", signal))).roots).flatMap(({ text }) => text || []);
  return { phone, reader, words };
}

test("a restless activity is left alone until it is retried", async () => {
  const { phone, reader, words } = setUp(restless, screen(pay));
  await expect(words()).rejects.toMatchObject({ key: "tree.notIdle" });
  await expect(words()).rejects.toMatchObject({ key: "tree.notIdle" });
  expect(phone.dumps).toBe(1);
  reader.retry();
  expect(await words()).toEqual(["Pay now"]);
});

test("a dump that was abandoned late does not count as restless", async () => {
  const { words } = setUp(restless, screen(pay));
  const input = new AbortController();
  setTimeout(() => input.abort(createError("tree.slow")), 8000);
  await expect(words(input.signal)).rejects.toMatchObject({ key: "tree.slow" });
  expect(await words()).toEqual(["Pay now"]);
});

test.each([
  ["a bare WebView", webView()],
  ["a page with only its title", webView({}, webView({ text: "Shop" }, node()))],
  ["Chrome's empty frame", webView({ class: "android.widget.FrameLayout", "content-desc": "Web View" })],
])("%s is dumped again", async (_, empty) => {
  const { phone, words } = setUp(screen(empty), screen(webView({}, pay)));
  expect(await words()).toEqual(["Pay now"]);
  expect(phone.dumps).toBe(2);
});

test.each([
  ["a page that stays empty", [screen(toolbar, webView())], 3],
  ["an empty page that then never idles", [screen(toolbar, webView()), restless], 2],
  ["an empty banner", [screen(toolbar, webView({ bounds: "[0,1800][1000,2000]" }))], 1],
  ["a hidden WebView", [screen(toolbar, webView({ "visible-to-user": false }))], 1],
])("%s gives what lies round it", async (_, answers, dumps) => {
  const { phone, words } = setUp(...answers);
  expect(await words()).toEqual(["Checkout"]);
  expect(phone.dumps).toBe(dumps);
});
