import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { clock } from "../../agent/testing/test-session.ts";
import { deferred } from "../../core/async/abort.ts";
import { TouchWatcher } from "./touch-watcher.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const device = (capabilities: string) =>
  `add device 1: /dev/input/event2\n  name: "a"\n    ${capabilities}\n`;
const sensor = device("ABS (0003): ABS_X : value 0");
const pen = device("KEY (0001): BTN_DIGI BTN_TOUCH\n ABS (0003): ABS_X : value 0");
const panel = device("ABS (0003): ABS_MT_POSITION_X : value 0\n ABS_MT_TRACKING_ID : value 0");

function setUp(devices: string) {
  const phone = {
    endsAtOnce: false,
    touches: 0,
    print: (_line: string): unknown => undefined,
    ended: deferred(),
  };
  const shell = {
    text: () => Promise.resolve(devices),
    async follow(_: unknown, onLine: (line: string) => void) {
      if (phone.endsAtOnce) return;
      Object.assign(phone, { print: onLine, ended: deferred() });
      await phone.ended.promise;
      phone.print = () => undefined;
    },
  };
  const watcher = new TouchWatcher(shell, clock, () => phone.touches++);
  const faults: unknown[] = [];
  watcher.onErrorChange.on(() => faults.push(watcher.error?.key));
  const session = new AbortController();
  watcher.watch(session.signal);
  return { phone, faults, session };
}

test.each([
  ["EV_ABS       ABS_MT_TRACKING_ID   000000a8", 1],
  ["EV_KEY       BTN_TOUCH            DOWN", 1],
  ["EV_KEY       BTN_TOUCH            UP", 0],
  ["EV_ABS       ABS_MT_TRACKING_ID   ffffffff", 0],
  ["EV_KEY       BTN_TOOL_PEN         DOWN", 0],
])("after getevent has ended once, %j is %i touches", async (line, touches) => {
  const { phone, faults } = setUp(sensor + panel);
  phone.ended.resolve();
  await vi.advanceTimersByTimeAsync(200);
  phone.print(line);
  expect(phone.touches).toBe(touches);
  expect(faults).toEqual([]);
});

test("a panel that cannot be opened is reported while the session has the phone", async () => {
  const { faults, session } = setUp(`${sensor}${pen}could not open /dev/input/event3, Permission denied`);
  await vi.advanceTimersByTimeAsync(10_000);
  expect(faults).toEqual(["touch.noPanel"]);
  session.abort();
  expect(faults).toEqual(["touch.noPanel", undefined]);
});

test("a watcher that keeps ending is reported until it runs again", async () => {
  const { phone, faults } = setUp(panel);
  phone.endsAtOnce = true;
  phone.ended.resolve();
  await vi.advanceTimersByTimeAsync(20_000);
  expect(faults).toEqual(["touch.watcherEnds"]);
  phone.endsAtOnce = false;
  await vi.advanceTimersByTimeAsync(8000);
  expect(faults).toEqual(["touch.watcherEnds", undefined]);
});
