import { afterEach, expect, test, vi } from "vitest";
import { createError } from "../../core/messages/errors.ts";
import { note } from "../../core/messages/notes.ts";
import { redact, secretPattern } from "../../core/records/redaction.ts";
import { hiddenText } from "../../core/step-action.ts";
import { chinese } from "./chinese.ts";
import { locale, preferredLanguage, translation } from "./language.ts";
import { listText } from "./list-text.ts";
import { messageText, summaryText, t } from "./text.ts";
import { dateText, durationText } from "./time.ts";

function speakChinese(): void {
  translation.value = chinese;
  locale.value = "zh-CN";
}

afterEach(() => {
  vi.useRealTimers();
  translation.value = null;
  locale.value = "en";
});

test.each([
  [["zh-CN", "en"], "zh"],
  [["zh-Hant-TW"], "zh"],
  [["de", "zh", "en"], "zh"],
  [["en-GB", "zh-CN"], "en"],
  [["zha", "fr"], "en"],
  [[], "en"],
])("a browser that prefers %j gets %s", (tags, language) => {
  expect(preferredLanguage(tags)).toBe(language);
});

test("text follows the language", () => {
  const shown = () => [t("page.flows"), t("page.batches"), durationText(1500), listText(["a", "b", 3])];
  expect(shown()).toEqual(["Flows", "Batches", "1.5 s", "a, b, 3"]);
  speakChinese();
  expect(shown()).toEqual(["流程", "批量任务", "1.5 秒", "a、b、3"]);
});

test("a date has its year unless that is this year", () => {
  vi.setSystemTime(new Date(2026, 0, 1));
  const shown = () => [2026, 2025].map((year) => dateText(new Date(year, 2, 5, 14, 30).getTime()));
  expect(shown()).toEqual([
    expect.stringMatching(/^Mar 5, 2:30/),
    expect.stringMatching(/^Mar 5, 2025, 2:30/),
  ]);
  speakChinese();
  expect(shown()).toEqual(["3月5日 14:30", "2025年3月5日 14:30"]);
});

test("a message that quotes another is translated all through, but not the phone's own words", () => {
  speakChinese();
  const missing = createError("replay.noTree", {
    target: "The screen changed.",
    reason: createError("tree.slow").toJSON(),
  });
  expect(messageText(note("verdict.mismatch", { reason: missing.toJSON() }))).toBe(
    "画面与流程不匹配。无法查找“The screen changed.”。读取界面树超时。",
  );
});

test("a stored summary is translated only if Tapline wrote it", () => {
  speakChinese();
  const repaired = note("summary.flowRepaired", { count: 2 });
  expect(summaryText({ summary: repaired.message, summaryNote: repaired })).toBe(
    "流程已运行完毕，其中 2 步由模型代为完成。",
  );
  const error = createError("batch.rowDoubtful", {
    cause: createError("batch.stopped").toJSON(),
    step: 3,
  }).toJSON();
  expect(summaryText({ summary: error.message, error })).toBe(
    "批量任务已停止。第 3 步可能已经生效，因此不会重做这一行。请查看手机。",
  );
  for (const summary of ["", "Stopped the timer.", "The run was stopped. Or not."])
    expect(summaryText({ summary, error })).toBe(summary);
});

test("a record from before keys were stored shows its English", () => {
  speakChinese();
  expect(summaryText({ summary: "Every step of the flow ran." })).toBe("Every step of the flow ran.");
  expect(messageText(note("verdict.mismatch", { reason: "The screen changed." }))).toBe(
    "画面与流程不匹配。The screen changed.",
  );
});

test("a secret is masked in a summary's note and in the messages that it quotes", () => {
  speakChinese();
  const summaryNote = note("verdict.mismatch", {
    reason: note("verdict.textDiffers", { actual: "hunter2" }),
  });
  expect(summaryNote.params.reason).toContain("The field holds “hunter2”");
  const masked = redact({ summary: summaryNote.message, summaryNote }, [secretPattern("hunter2")]);
  expect(JSON.stringify(masked)).not.toContain("hunter2");
  expect(summaryText(masked)).toContain(hiddenText);
  expect(summaryText(masked)).not.toMatch(/[a-z]/);
});

test("a key from another version keeps its stored English", () => {
  speakChinese();
  for (const messageKey of ["later.key", "constructor"])
    expect(messageText({ messageKey, params: {}, message: "As stored." })).toBe("As stored.");
});
