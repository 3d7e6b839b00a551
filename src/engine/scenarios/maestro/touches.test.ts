import { expect, test } from "vitest";
import { Scroller } from "../../../demo/views/scroller.ts";
import { sleep } from "../../testing/demo-engine.ts";
import { onTestApp, type View } from "../../testing/test-app-flows.ts";

const tile = (more: View = {}): View => ({
  text: "Kettle",
  at: [40, 100, 100, 200],
  noRipple: true,
  ...more,
});
const centre = [90, 200];

/** A list of 60 dp rows, in which the target begins at this height of the screen. */
function listWith(target: View, top: number) {
  const filler = (count: number, from: number) =>
    Array.from({ length: count }, (_, at): View => ({ text: `Row ${from + at}`, height: 60 }));
  const scroller = new Scroller();
  const children = [...filler(Math.round((top - 32) / 60), 1), { ...target, height: 60 }, ...filler(30, 100)];
  return { scroller, children };
}

test("a tap is sent once, whatever changes, unless the step asks for a retry and nothing did", async () => {
  const { pass, touches, app } = await onTestApp([]);
  const tapsOn = async (view: View, options: string) => {
    app.show(view);
    const before = (await touches()).length;
    await pass(`- tapOn: {text: Kettle.*, ${options}}`);
    return (await touches()).slice(before);
  };
  const renamed = () => tile({ onTap: (view) => (view.text = "Kettle is on") });
  const painted = () => tile({ onTap: (view) => (view.fill = "#c03030") });
  for (const view of [tile(), renamed(), painted()]) expect(await tapsOn(view, "")).toEqual([centre]);
  for (const view of [renamed(), painted()])
    expect(await tapsOn(view, "retryTapIfNoChange: true")).toEqual([centre]);
  expect(await tapsOn(tile(), "retryTapIfNoChange: true")).toEqual([centre, centre]);
});

test("a view that lies over the target does not hold the tap up", async () => {
  const { pass, touches } = await onTestApp([tile(), { at: [40, 100, 100, 200] }]);
  const { durationMs } = await pass("- tapOn: {text: Kettle, waitUntilVisible: false}");
  expect(await touches()).toEqual([centre]);
  expect(durationMs).toBeLessThan(3000);
});

test("repeated taps, a double tap and a long press reach the view as such", async () => {
  const felt: string[] = [];
  const [onTap, onDoubleTap, onLongPress] = ["tap", "double", "long"].map(
    (name) => () => void felt.push(name),
  );
  const { pass, touches } = await onTestApp([tile({ onTap, onDoubleTap, onLongPress })]);
  await pass(`- tapOn: {text: Kettle, repeat: 3, delay: 400}
- doubleTapOn: Kettle
- longPressOn: Ket.*
- longPressOn: {point: "50,120"}`);
  expect(felt).toEqual(["tap", "tap", "tap", "tap", "tap", "double", "long", "long"]);
  expect(await touches()).toEqual([...Array.from({ length: 6 }, () => centre), [50, 120]]);
});

test("a point is in pixels or in shares of the screen, up to its corners", async () => {
  const { control, pass } = await onTestApp([]);
  await pass(`- tapOn: {point: "100,300"}
- longPressOn: {point: "60,250"}
- swipe: {start: "100,400", end: "100,300", duration: 900}
- swipe: {start: "25%,50%", end: "25%,75%"}
- swipe: {direction: LEFT, duration: 300}
- tapOn: {point: "0%,0%"}
- tapOn: {point: "100%,100%"}`);
  const ends = (await control.inputLog()).filter(({ type }) => type === "down" || type === "up");
  const tap = (x: number, y: number) => [x, y, x, y];
  const wanted = [
    tap(100, 300),
    tap(60, 250),
    [100, 400, 100, 300],
    [68, 300, 68, 450],
    [245, 300, 27, 300],
    tap(0, 0),
    tap(271, 599),
  ];
  expect(ends.flatMap(({ x, y }) => [x, y])).toEqual(wanted.flat().map((at) => expect.closeTo(at, -0.4)));
});

test("a point within an element is in shares of it or in pixels from its corner", async () => {
  const { pass, touches } = await onTestApp([tile()]);
  await pass(`- tapOn: {text: Kettle, point: "20%, 90%"}
- tapOn: {text: Kettle, point: "10, 70", repeat: 2}
- doubleTapOn: {text: Kettle, point: "0%,0%"}
- tapOn: {text: Kettle, point: "100%,100%"}`);
  expect(await touches()).toEqual([
    [60, 280],
    [50, 170],
    [50, 170],
    [40, 100],
    [40, 100],
    [140, 300],
  ]);
});

test("a point on the screen may come from values and from relativePoint", async () => {
  const { pass, touches } = await onTestApp([tile()]);
  await pass('- tapOn: {point: "${SHARE},${SHARE}"}\n- tapOn: {point: "${relativePoint(PART, PART)}"}', {
    header: "env: {SHARE: 25%, PART: 0.75}",
  });
  expect(await touches()).toEqual([
    [70, 150],
    [200, 450],
  ]);
});

test("a swipe starts at its element or at a point of it, and lasts as long as it says", async () => {
  const { pass, touches } = await onTestApp([tile()]);
  const { steps } = await pass(`- swipe: {direction: RIGHT, from: {text: Kettle}}
- swipe: {direction: RIGHT, from: {text: Kettle, point: "50%, 85%"}}
- swipe: {direction: UP, from: {text: Kettle, point: "20, 150"}, duration: 700}
- swipe: {start: "50%,30%", end: "50%,60%", duration: 2500}`);
  expect(await touches()).toEqual([centre, [90, 270], [60, 250], [140, 180]]);
  expect(await touches("up")).toEqual([
    [240, 200],
    [240, 270],
    [60, 60],
    [140, 360],
  ]);
  expect(steps.flatMap(({ action }) => ("duration" in action ? action.duration : []))).toEqual([
    400, 400, 700, 2500,
  ]);
});

test("waitToSettleTimeoutMs ends the wait on a screen that never rests", async () => {
  const { pass, touches, app } = await onTestApp([tile()]);
  let count = 0;
  setInterval(() => app.show(tile({ text: `Kettle ${++count}` })), 70);
  const { steps } = await pass("- tapOn: {text: Kettle.*, waitToSettleTimeoutMs: 100}");
  expect(await touches()).toEqual([centre]);
  expect(steps.at(-1)?.timings.settleMs).toBeLessThan(500);
});

test.each([
  ["timeout: 10, speed: 50", 501],
  ["timeout: 10, speed: 50, centerElement: true, visibilityPercentage: 100", 501],
  ["speed: '${output.pace}', timeout: '${output.patience}'", 701],
  ["speed: 120, timeout: -5", 601],
])("scrollUntilVisible with %s reveals the element, in strokes of %i ms", async (options, duration) => {
  const { pass, control } = await onTestApp([listWith({ id: "far", text: "Far" }, 700)]);
  const { steps } =
    await pass(`- evalScript: "\${Object.assign(output, {pace: 30, patience: 9000, name: 'far'})}"
- scrollUntilVisible: {element: {id: "\${output.name}"}, direction: DOWN, ${options}}`);
  expect(steps.find(({ action }) => action.action === "swipe")?.action).toMatchObject({ duration });
  expect(await control.locate("Far")).not.toBeNull();
});

test("a stroke that the guard refused is not the one that a short search gets", async () => {
  const { pass, app } = await onTestApp([tile()], { videoLatencyMs: 700 });
  await sleep(2000);
  app.show({ ...listWith({ text: "Far" }, 700), fill: "#c0c030" });
  const { steps } = await pass("- scrollUntilVisible: {element: Far, speed: 50, timeout: 10}");
  expect(steps[0]?.error?.code).toBe("screen_changed");
});

test("scrollUntilVisible fails for an element that is nowhere, and says how long it had", async () => {
  const { fail, touches } = await onTestApp([listWith({ text: "Far" }, 700)]);
  const { reason } = await fail("- scrollUntilVisible: {element: Absent, timeout: 10}");
  expect(reason?.message).toContain("“Absent” did not appear within 0.01 s");
  expect(await touches()).toHaveLength(1);
});

test.each([
  ["scrollUntilVisible: {element: Far, speed: 70, waitToSettleTimeoutMs: 0}", 900],
  ["swipe: {start: '50%,80%', end: '50%,40%', duration: 300, waitToSettleTimeoutMs: 0}", 600],
])("a tap after `%s` lands where the list comes to rest", async (step, top) => {
  let presses = 0;
  const list = listWith({ text: "Far", onTap: () => presses++ }, top);
  const { pass } = await onTestApp([list]);
  await pass(`- ${step}\n- tapOn: Far`);
  expect([presses, list.scroller.offset > 0]).toEqual([1, true]);
});

test("only the tap right after a stroke reads the tree again to see whether its target has moved", async () => {
  const { pass, control } = await onTestApp([tile({ onTap: () => undefined })]);
  const readsOf = async (...steps: string[]) => {
    const before = (await control.state()).treeReads;
    await pass(steps.map((step) => `- ${step}`).join("\n"));
    return (await control.state()).treeReads - before;
  };
  const [swipe, point, tap] = ["swipe: {direction: UP}", "tapOn: {point: '200,400'}", "tapOn: Kettle"];
  await readsOf(tap);
  expect(await readsOf(swipe, point, tap)).toBeLessThan(await readsOf(point, swipe, tap));
});

test("a wait passes for what is there or is gone, and fails after its own time", async () => {
  const { pass, fail, control } = await onTestApp([tile()]);
  const options = { header: "env: {PATIENCE: 2500}" };
  await pass(
    `- extendedWaitUntil: {visible: Kettle, timeout: "\${PATIENCE}"}
- extendedWaitUntil: {notVisible: Teapot, timeout: 500}
- extendedWaitUntil: {visible: Kettle}`,
    options,
  );
  const { reason } = await fail('- extendedWaitUntil: {visible: Teapot, timeout: "${PATIENCE}"}', options);
  expect(reason?.message).toContain("within 2.5 s");
  expect(await control.inputLog()).toEqual([]);
});

test("an animation is awaited to its end or the step's limit, even if it began long before, but a clock is not", async () => {
  const { pass, app } = await onTestApp([]);
  const fills = ["#c03030", "#3030c0", "#30c030"];
  const changing = (everyMs: number, times: number) => () => {
    for (let at = 0; at < times; at++)
      setTimeout(() => app.show(tile({ fill: fills[at % 3], onTap: changing(1000, 20) })), at * everyMs);
  };
  app.show(tile({ onTap: changing(80, 75) }));
  const timed = (options: string) => `- evalScript: \${maestro.since = new Date()}
- waitForAnimationToEnd: {${options}}
- evalScript: \${console.log(Math.round((new Date() - maestro.since) / 1000))}`;
  const tap = "- tapOn: {text: Kettle, waitToSettleTimeoutMs: 0}";
  const limited = timed("timeout: '${2 * 1000}'");
  const idle = "- extendedWaitUntil: {visible: Absent, timeout: 4000, optional: true}";
  const { logged } = await pass(
    [timed(""), tap, limited, limited, timed(""), tap, idle, timed("")].join("\n"),
  );
  expect(logged.map(Number)).toEqual([0, 2, 2, 2, 0]);
});

test("a strict flow does not wait for what was moving already", async () => {
  const { pass, app } = await onTestApp([]);
  let count = 0;
  setInterval(() => app.show(tile({ fill: ["#c03030", "#3030c0", "#30c030"][count++ % 3] })), 80);
  await sleep(1000);
  expect((await pass("- waitForAnimationToEnd", { header: "strict: true" })).durationMs).toBeLessThan(3000);
});
