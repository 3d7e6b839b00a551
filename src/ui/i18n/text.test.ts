import { afterEach, expect, test } from "vitest";
import { createError } from "../../core/messages/errors.ts";
import { note } from "../../core/messages/notes.ts";
import { chinese } from "./chinese.ts";
import { locale, preferredLanguage, translation } from "./language.ts";
import { listText } from "./list-text.ts";
import { errorText, noteText, storedText, t } from "./text.ts";
import { dateText, durationText } from "./time.ts";

function speakChinese(): void {
  translation.value = chinese;
  locale.value = "zh-CN";
}

afterEach(() => {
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
  const shown = () => [
    t("flows.list.title"),
    t("batches.list.title"),
    durationText(1500),
    listText(["a", "b", 3]),
  ];
  expect(shown()).toEqual(["Flows", "Batches", "1.5 s", "a, b, 3"]);
  speakChinese();
  expect(shown()).toEqual(["流程", "批量任务", "1.5 秒", "a、b、3"]);
  expect(dateText(new Date(2026, 2, 5, 14, 30).getTime())).toBe("3月5日 14:30");
});

test("a message that quotes another is translated all through, but not the phone's own words", () => {
  speakChinese();
  const missing = createError("replay.noTree", {
    target: "The screen changed.",
    reason: createError("tree.slow").message,
  });
  expect(noteText(note("verdict.mismatch", { reason: missing.message }))).toBe(
    "画面与流程不匹配。无法查找“The screen changed.”。读取界面树超时。请依据截图操作。",
  );
});

test("a stored summary is translated only if Tapline wrote it", () => {
  speakChinese();
  expect(storedText(note("summary.flowRepaired", { count: 2 }).message)).toBe(
    "流程已运行完毕，其中 2 步由模型代为完成。",
  );
  expect(
    storedText(
      createError("batch.rowDoubtful", { cause: createError("batch.stopped").message, step: 3 }).message,
    ),
  ).toBe("批量任务已停止。第 3 步可能已经生效，因此不会重做这一行。请查看手机。");
  for (const own of ["", "Stopped the timer.", "The run was stopped. Or not."])
    expect(storedText(own)).toBe(own);
});

test("a key from another version keeps its stored English", () => {
  speakChinese();
  for (const messageKey of ["later.key", "constructor"])
    expect(errorText({ messageKey, params: {}, message: "As stored." })).toBe("As stored.");
});
