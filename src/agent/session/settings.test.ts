import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Action } from "../../core/actions.ts";
import type { Settings } from "../../core/settings.ts";
import { changedRegions } from "../../vision/difference.ts";
import { modelImageSize } from "../../vision/model-image.ts";
import { after, createTestSession, page } from "../testing/test-session.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const tap = { action: "tap", x: 130, y: 160 } as const;

function withSettings(settings: Partial<Settings>) {
  const parts = createTestSession(settings);
  const act = async (action: Action = tap, meanwhile?: () => void) => {
    const { observationId } = (await after(parts.session.observe())).facts;
    meanwhile?.();
    await after(parts.session.act({ observationId, action }));
    return parts.session.history.steps.at(-1)!;
  };
  return { ...parts, act };
}

test("a step says where its time went and where the screen changed", async () => {
  const { act, hooks, show } = withSettings({ patientMs: 3000 });
  hooks.nodes = '<node clickable="true" text="Delete" bounds="[0,330][600,430]"/>';
  hooks.onQuestion = () => new Promise((resolve) => setTimeout(resolve, 7000, "approved"));
  hooks.onInput = () => show(page(0).box([205, 456, 411, 500], 0));
  const { timings, changes } = await act();
  const { actMs, ...stages } = timings;
  expect(stages).toMatchObject({ approvalMs: 7000, settleMs: 300 + 3000 });
  expect(Object.values(stages).reduce((sum, ms) => sum + ms)).toBe(actMs);
  expect(changes?.map((bounds) => bounds.map((side) => Math.round(side / 50) * 50))).toEqual([
    [500, 500, 1000, 550],
  ]);
});

test("the guard's tolerance and the number of repeats are settings", async () => {
  const smudged = (targetChangePercent: number) => {
    const { act, show } = withSettings({ targetChangePercent });
    return act(tap, () => show(page(0).box([45, 140, 58, 153], 250)));
  };
  await expect(smudged(2)).rejects.toMatchObject({ code: "screen_changed" });
  expect((await smudged(20)).error).toBeNull();
  const { act } = withSettings({ maxRepeats: 1 });
  await act();
  await expect(act()).rejects.toMatchObject({ code: "no_progress" });
});

test("the noise level and the size of the model's picture are settings", () => {
  const before = page(0).grid();
  const tinted = page(0).box([200, 500, 400, 600], 225).grid();
  expect([12, 40].map((noiseLevel) => changedRegions(before, { ...tinted, noiseLevel }).length > 0)).toEqual([
    true,
    false,
  ]);
  expect(modelImageSize({ width: 1080, height: 2400 }, 420)).toEqual({ width: 420, height: 924 });
});

test("a field that groups the digits of a number still holds it", async () => {
  const { act, hooks, show } = withSettings({});
  const field = (text: string) =>
    `<node class="EditText" focused="true" text="${text}" bounds="[0,600][1080,700]"/>`;
  hooks.nodes = field("");
  hooks.onInput = () => {
    hooks.nodes = field("(555) 010-0199");
    show(page(1));
  };
  expect((await act({ action: "type", text: "5550100199" })).verdict?.textCheck).toBe("matches");
  expect((await act({ action: "type", text: "5550100198" })).verdict?.textCheck).toBe("differs");
});
