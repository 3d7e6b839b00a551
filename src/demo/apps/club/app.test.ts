import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { readLegible } from "../../legible.ts";
import { SuiteControl } from "../../suite-control.ts";
import { newScreen } from "../../testing/screen.ts";
import { Frame } from "../../views/frame.ts";
import { allBoxes } from "../../views/layout.ts";
import type { Canvas } from "../../views/widget.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function openClub(page: string) {
  const screen = newScreen({ transitionMs: 0 });
  const { phone } = screen;
  const control = new SuiteControl(phone);
  control.applySetup({
    members: Array.from({ length: 70 }, (_, at) => ({ name: `Member ${at + 1}`, points: at })),
  });
  phone.open(`club:${page}`);
  const boxes = () => allBoxes(phone.windowManager.windows(new Frame()).page.root);
  return { ...screen, control, boxes, texts: () => readLegible(phone).items.map(({ text }) => text) };
}

test("the list loads more a while after its end shows, and a row at the edge is cut", () => {
  const { boxes, texts } = openClub("members");
  const list = () => boxes().find(({ widget }) => widget.scroller)!;
  const scrollBy = (distance: number) => list().widget.scroller!.scrollBy(distance);
  scrollBy(24);
  expect(texts().slice(2, 4)).toEqual(["0 points", "Member 2"]);

  scrollBy(Infinity);
  const footer = list().children.at(-1)!;
  footer.widget.draw!({} as Canvas, footer.rect, new Frame());
  vi.advanceTimersByTime(599);
  scrollBy(Infinity);
  expect(texts().at(-2)).toBe("Member 50");
  vi.advanceTimersByTime(1);
  scrollBy(Infinity);
  expect(texts().at(-2)).toBe("Member 70");
});

test("the keyboard moves the form's fields and hides Save, which refuses an incomplete form", () => {
  const { phone, control, find, texts } = openClub("form");
  const before = find("Email").y;
  expect(texts()).toContain("Save");
  control.perform([{ press: "First name", type: "Ada" }]);
  expect(find("Email").y).toBeLessThan(before - 200);
  expect(texts()).not.toContain("Save");
  control.perform([{ press: "Save" }]);
  expect([phone.toasts.shown, control.contents().applications]).toEqual(["Last name is required", []]);
});
