import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { button, field, on, tap, typing } from "../testing/gate-bench.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const total = '<node class="android.widget.TextView" text="Total $48.00" bounds="[0,200][1080,300]"/>';

test.each(["Make it so", "ክፈል አሁን"])(
  "%s under a total asks, although the app's unnamed controls are allowed",
  async (words) => {
    const bench = on(total + button(words));
    const { act, questions, inputs } = bench;
    bench.alwaysAllowNext("app");
    await act({ ...tap, y: 800 }, "none");
    expect(await act(tap, "none")).toMatchObject({ code: "approval_denied" });
    expect(questions).toMatchObject([{ unknown: "no_words" }, { unknown: "stakes", label: words }]);
    expect(questions[1]!.offers.map(({ kind }) => kind)).toEqual(["control"]);
    expect(inputs()).toHaveLength(1);
  },
);

test("a password that is shown is still handed over, and its hint is typed", async () => {
  const shown = on(field('hint="Password"'));
  expect(await shown.act(typing)).toMatchObject({ key: "handOver.password" });
  expect(shown.inputs()).toEqual([]);

  const hint = on(field('hint="Password hint"'));
  await hint.act(typing);
  expect(hint.inputs()).toHaveLength(1);
});
