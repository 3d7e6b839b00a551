import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { diagnostics } from "../../core/async/diagnostic-log.ts";
import { button, field, on, tap } from "../testing/approval-session.ts";
import { page } from "../testing/test-session.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("a step that fails keeps what led to it, and one that works keeps nothing", async () => {
  const { act, hooks, show, session } = on(button("Delete"));
  hooks.onQuestion = () => {
    show(page(1).box([0, 120, 200, 170], 250));
    return "approved";
  };
  await act(tap);
  await act({ action: "key", key: "back" });
  const [failed, worked] = session.history.steps;
  expect(failed?.log?.join("\n")).toMatch(
    /preparing tap[^]*classes: delete[^]*asking the person[^]*\d+% of the target changed; the limit is 2%[^]*guard.targetChanged/,
  );
  expect(worked).not.toHaveProperty("log");
});

test("the diagnostic log has the stages, and nothing from the user or the screen", async () => {
  const { act } = on(button("Send to Ada") + field('hint="Diary"'));
  await act({ action: "type", text: "my secret plan" });
  await act(tap);
  await act({ action: "open_url", url: "https://news.test/story" });
  const logged = diagnostics.entries.map(({ source, text }) => `${source}: ${text}`).join("\n");
  expect(logged).toMatch(
    /screen: .*keyboardShown[^]*tree: 3 nodes[^]*verdict.textDiffers[^]*approval.denied/,
  );
  expect(logged).not.toMatch(/secret plan|Ada|Diary|hello|news|example/);
});
