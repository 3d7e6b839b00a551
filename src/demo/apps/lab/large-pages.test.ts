import { afterEach, expect, test, vi } from "vitest";
import { newScreen } from "../../testing/screen.ts";
import { Frame } from "../../views/frame.ts";
import { allBoxes } from "../../views/layout.ts";

afterEach(() => void vi.useRealTimers());

test.each([50, 2000])("a feed has about %i nodes, and so has its thread", async (size) => {
  const { phone, sh, touch } = newScreen();
  const expectPage = (title: string) => {
    const boxes = allBoxes(phone.windowManager.windows(new Frame()).page.root);
    expect(boxes.map(({ widget }) => widget.text)).toContain(title);
    expect(Math.abs(boxes.length / size - 1)).toBeLessThan(0.1);
  };
  await sh(`am start -a android.intent.action.VIEW -d lab://feed/${size}`);
  expectPage("Feed 1");
  await touch("Article 2");
  expectPage("Thread 1");
});

test.each([
  ["Captions", 200],
  ["Name", 300],
])("after a tap on %s, an input is early for %i ms", (label, ms) => {
  vi.useFakeTimers();
  const { phone, find } = newScreen({ transitionMs: 300 });
  phone.open("lab:feed");
  vi.advanceTimersByTime(300);
  phone.touchPanel.tap(find(label));
  const earlyInputsAfter = (wait: number) => {
    vi.advanceTimersByTime(wait);
    phone.input.key("scrcpy", "down", 0);
    return phone.timing.read().earlyInputs;
  };
  expect([earlyInputsAfter(ms - 1), earlyInputsAfter(100)]).toEqual([1, 1]);
});
