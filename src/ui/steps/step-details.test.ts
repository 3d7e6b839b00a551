import { afterEach, expect, test } from "vitest";
import { withDetails } from "../../agent/actions/verdict-details.ts";
import { note } from "../../core/messages/notes.ts";
import type { StepRecord, Verdict } from "../../core/records/records.ts";
import { actionText } from "../i18n/action-text.ts";
import { chinese } from "../i18n/chinese.ts";
import { translation } from "../i18n/language.ts";
import { partsOf } from "./step-details.ts";
import { resultsOf } from "./step-result.ts";

afterEach(() => (translation.value = null));

const changed: Verdict = { ...note("verdict.changed"), status: "confirmed", changed: true, settled: true };
const taps = (count: number) =>
  Array.from({ length: count }, (_, at) => ({ action: "tap" as const, label: `L${at + 1}` }));

test("the verdict's line leaves out the details, in either language", () => {
  const step = { verdict: withDetails(changed, [note("detail.keyboardOpened")]), error: null } as StepRecord;
  expect(resultsOf(step, false)[0]?.text).toBe(changed.message);
  translation.value = chinese;
  expect(resultsOf(step, false)[0]?.text).toBe(chinese.messages["verdict.changed"]);
});

test("each action of a sequence gets its own details, and says if it was not done", () => {
  const details = [note("detail.action", { index: 2 }), note("detail.off", { label: '"Wi-Fi"' })];
  const verdict = withDetails({ ...changed, ran: 2 }, details);
  translation.value = chinese;
  expect(partsOf({ action: { action: "sequence", actions: taps(3) }, verdict })).toEqual([
    { action: "点按“L1”", details: [], isUndone: false },
    { action: "点按“L2”", details: ['"Wi-Fi" 现已关闭。'], isUndone: false },
    { action: "点按“L3”", details: [], isUndone: true },
  ]);
});

test.each<[StepRecord["action"], string, string]>([
  [{ action: "type", label: "To", text: "Ana" }, "Type “Ana” into “To”", "在“To”中输入“Ana”"],
  [
    { action: "scroll", direction: "down", until: "About" },
    "Scroll down until “About” shows",
    "向下滚动，直到出现“About”",
  ],
  [{ action: "collect", rows: [1, 2] }, "Collect 2 rows", "收集 2 行"],
  [
    { action: "finish", outcome: "completed", summary: "", data: 0 },
    "Finish, and hand back the data",
    "结束并交回数据",
  ],
  [{ action: "sequence", actions: taps(2) }, "Tap “L1”; Tap “L2”", "点按“L1”；点按“L2”"],
  [
    { action: "sequence", actions: taps(10) },
    "10 actions: Tap “L1” … Tap “L10”",
    "10 个动作：点按“L1”……点按“L10”",
  ],
])("%j is put into words", (action, inEnglish, inChinese) => {
  expect(actionText({ action, rationale: {} })).toBe(inEnglish);
  translation.value = chinese;
  expect(actionText({ action, rationale: {} })).toBe(inChinese);
});
