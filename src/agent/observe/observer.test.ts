import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { node } from "../../android/testing/samples.ts";
import { createError } from "../../core/messages/errors.ts";
import { coordinateSpace } from "../../core/geometry.ts";
import { defaultSettings } from "../../core/settings.ts";
import { green, red } from "../../vision/testing/drawing.ts";
import { spinner } from "../../vision/testing/scenes.ts";
import { startProgress } from "../actions/progress.ts";
import { guardPixels } from "../actions/guard.ts";
import { Observer } from "./observer.ts";
import { withElements } from "./snapshot.ts";
import { after, createTestSession, clock, page } from "../testing/test-session.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const { signal } = new AbortController();

function setUp() {
  const { connected, hooks, state, show } = createTestSession();
  const phone = connected();
  const retries = vi.spyOn(phone.tree, "retry");
  const dumps = vi.spyOn(phone.tree, "read");
  const observer = new Observer(clock, defaultSettings);
  const observe = async () => after(withElements(await after(observer.observe(phone, signal)), signal));
  const neverIdles = () => dumps.mockRejectedValue(createError("tree.notIdle"));
  return { observer, observe, hooks, state, show, retries, dumps, neverIdles };
}

test("the tree is retried whenever a session takes the phone", async () => {
  const { observer, observe, retries } = setUp();
  await observe();
  await observe();
  expect(retries).toHaveBeenCalledTimes(1);
  await observer.release();
  await observe();
  expect(retries).toHaveBeenCalledTimes(2);
});

test("after a page that never idles, the tree is retried on a new page and not for a small change", async () => {
  const { observe, show, retries, dumps, neverIdles } = setUp();
  neverIdles();
  await observe();
  retries.mockClear();
  show(page(0).box([300, 400, 340, 420], 0));
  await observe();
  expect(retries).not.toHaveBeenCalled();
  show(page(1));
  await observe();
  expect(retries.mock.invocationCallOrder[0]).toBeLessThan(dumps.mock.invocationCallOrder.at(-1)!);
});

test("the tree is retried when the motion stops, and not while it goes on", async () => {
  const { observe, show, retries, neverIdles } = setUp();
  neverIdles();
  const spinning = setInterval(() => show(spinner(page(0), clock.now())), 100);
  await vi.advanceTimersByTimeAsync(1500);
  await observe();
  retries.mockClear();
  await observe();
  expect(retries).not.toHaveBeenCalled();
  clearInterval(spinning);
  await vi.advanceTimersByTimeAsync(1000);
  await observe();
  expect(retries).toHaveBeenCalledTimes(1);
});

test("a whole tree serves an unchanged screen, and one with an empty web page does not", async () => {
  const { observe, hooks, dumps } = setUp();
  const webView = { class: "android.webkit.WebView", bounds: "[0,0][1080,2400]" };
  hooks.nodes = node(webView);
  expect((await observe()).listed).toMatchObject({ elements: [] });
  hooks.nodes = node(webView, node({ text: "Pay now", clickable: true }));
  expect((await observe()).listed).toMatchObject({ elements: [{ label: "Pay now" }] });
  await observe();
  expect(dumps).toHaveBeenCalledTimes(2);
});

test("what the keyboard covers is not listed, and what it covers in part is cut", async () => {
  const { observe, hooks, state } = setUp();
  const button = (text: string, bounds: string) => node({ text, bounds, clickable: true });
  hooks.nodes =
    button("Above", "[0,100][500,200]") +
    button("Half", "[0,1400][500,1700]") +
    button("Sliver", "[500,1495][1080,1700]") +
    button("Profile", "[800,2200][1080,2350]");
  state.keyboardBounds = [0, 1500, 1080, 2400];
  expect((await observe()).listed).toMatchObject({
    elements: [
      { label: "Above", bounds: [0, 100, 500, 200] },
      { label: "Half", bounds: [0, 1400, 500, 1500] },
    ],
  });
});

test("a target that turns from green to red fails the guard, and its tree is not kept", async () => {
  const { observe, hooks, show, dumps } = setUp();
  const coloured = (colour: readonly [number, number]) =>
    page(0).box([300, 440, 390, 480], 110).tint([300, 440, 390, 480], colour);
  hooks.nodes = node({ text: "Accept" });
  show(coloured(green));
  const snapshot = await observe();
  const target = { needs: "target", at: { x: 840, y: 503, within: coordinateSpace } } as const;
  const guard = () =>
    guardPixels(
      startProgress("test", clock, new AbortController().signal),
      snapshot,
      target,
      defaultSettings,
    );
  expect(guard).not.toThrow();
  show(coloured(red));
  expect(guard).toThrow(createError("guard.targetChanged").message);
  await observe();
  expect(dumps).toHaveBeenCalledTimes(2);
});
