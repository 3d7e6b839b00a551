import { expect, test } from "vitest";
import { suggestFor } from "./model-families.ts";

test.each([
  ["autoglm normalized xy", ["zai-org/AutoGLM-Phone-9B", "autoglm-phone-multilingual"]],
  ["ui-tars normalized xy", ["UI-TARS-7B-DPO", "doubao-1-5-ui-tars-250428"]],
  ["ui-tars pixels xy", ["ByteDance-Seed/UI-TARS-1.5-7B", "ui_tars_1.5:7b"]],
  ["mobile-use pixels xy", ["qwen2.5vl:7b", "Qwen/Qwen2_5-VL-72B-Instruct", "mPLUG/GUI-Owl-7B"]],
  ["mobile-use normalized xy", ["qwen3-vl:8b", "qwen3.5-plus", "GUI-Owl-1.5-8B", "Tongyi-MAI/MAI-UI-8B"]],
  ["glm-v normalized xy", ["z-ai/glm-4.5v", "GLM-4.1V-9B-Thinking", "glm-5v-turbo"]],
  ["json normalized yx", ["models/gemini-2.5-flash"]],
  ["json pixels xy", ["anthropic/claude-sonnet-4.5", " gpt-5.4 "]],
  ["json normalized xy", ["doubao-seed-1-6-vision-250815"]],
  ["json normalized xy text", ["qwen3:8b", "qwen2.5:7b", "qwen3-coder", "deepseek-r1:14b", "gpt-oss:20b"]],
])("%s", (expected, names) => {
  for (const name of names) {
    const { dialect, coordinates, axisOrder, textOnly } = suggestFor(name) ?? {};
    expect.soft([dialect, coordinates, axisOrder, textOnly && "text"].join(" ").trim(), name).toBe(expected);
  }
});

test.each(["", "my-model", "deepseek-flash", "kimi-k2.5", "glm-4.5", "qwen-vl-max"])(
  "nothing is known about %j",
  (name) => {
    expect(suggestFor(name)).toBeUndefined();
  },
);
