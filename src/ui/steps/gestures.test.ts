import { expect, test } from "vitest";
import { note } from "../../core/messages/notes.ts";
import { inputsOf } from "./gestures.ts";

const [a, b, c, d] = [100, 200, 300, 400].map((n) => ({ x: n, y: n }));
const around = ({ x, y }: { x: number; y: number }) => [x - 20, y - 20, x + 20, y + 20];
const tap = (label: string) => ({ action: "tap", label });

function drawn(actions: object[], touches: unknown[], bounds: unknown[] = [], rest: object = {}) {
  return inputsOf({
    action: actions.length === 1 ? actions[0] : { action: "sequence", actions },
    touches,
    clearances: bounds.map((each) => ({ bounds: each })),
    before: { screen: { width: 1000, height: 1000 }, keyboardShown: false },
    verdict: null,
    ...rest,
  } as never);
}

const form = [
  { action: "tap", ...a },
  { action: "type", text: "milk" },
  { action: "swipe" },
  { action: "type", text: "oats", ...d },
];

test("the taps of a sequence are not joined into a swipe", () => {
  expect(drawn(form, [a, b, c, d]).gestures).toEqual([[a], [b, c], [d]]);
});

test("a sequence that was cut short shows only what it reached", () => {
  expect(drawn(form, [a]).gestures).toEqual([[a]]);
});

test("a route shows its first tap, and no control of a later screen, even at the same place", () => {
  const route = [tap("Network"), tap("Internet"), tap("Wi-Fi")];
  expect(drawn(route, [a, a, b], [around(a!), [0, 0, 999, 150], around(b!)])).toEqual({
    gestures: [[a]],
    targets: [around(a!)],
  });
});

test("a route that begins by opening an app draws nothing on the launcher", () => {
  const route = [{ action: "open_app", app: "Settings" }, tap("Network")];
  expect(drawn(route, [a], [null, around(a!)])).toEqual({ gestures: [], targets: [] });
});

test("collecting leaves the screen as it is, and typing into a label taps it", () => {
  expect(drawn([{ action: "collect" }, { action: "scroll" }], [a, b]).gestures).toEqual([[a, b]]);
  expect(drawn([{ action: "type", label: "Name" }], [a]).gestures).toEqual([[a]]);
});

test("nothing is drawn where a keyboard has moved or covered the target", () => {
  const verdict = { details: [note("detail.keyboardOpened")] };
  expect(drawn(form, [a, b, c, d], [], { verdict }).gestures).toEqual([[a]]);
  const before = { keyboardShown: true };
  expect(drawn([tap("Save")], [a], [null, around(a!)], { before })).toEqual({ gestures: [], targets: [] });
});
