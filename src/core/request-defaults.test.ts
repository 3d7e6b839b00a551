import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { suggestFor } from "./model-families.ts";
import { endpointSchema, type Endpoint } from "./records/profile.ts";
import { requestDefaults } from "./request-defaults.ts";

/** For a profile that took its model's suggested dialect. */
function defaultsFor(model: string, changes: Partial<Endpoint> = {}) {
  const { dialect, textOnly } = suggestFor(model) ?? {};
  const given = { baseUrl: "http://localhost:8000/v1", model, dialect, textOnly, ...changes };
  return requestDefaults(v.parse(endpointSchema, given));
}

const inTemplate = (on: boolean) => ({ chat_template_kwargs: { enable_thinking: on } });
const qwen = (on: boolean) => ({ enable_thinking: on, ...inTemplate(on) });
const disabled = { thinking: { type: "disabled" } };
const adaptive = { thinking: { type: "adaptive", display: "summarized" } };
const explicitCache = { prompt_cache_options: { mode: "explicit" } };
const autoglm = { temperature: 0, top_p: 0.85, frequency_penalty: 0.2, max_tokens: 3000 };

test.each([
  ["autoglm-phone-9b", autoglm],
  ["UI-TARS-7B-DPO", { temperature: 0, frequency_penalty: 1, max_tokens: 2048 }],
  ["UI-TARS-1.5-7B", { temperature: 0, max_tokens: 2048 }],
  ["MAI-UI-8B", { temperature: 0, top_p: 1, max_tokens: 2048 }],
  ["GUI-Owl-1.5-8B", { temperature: 0, max_tokens: 8192 }],
  ["GLM-4.1V-9B-Thinking", { temperature: 0.001, max_tokens: 8192 }],
  ["glm-4.5v", { temperature: 0.001, max_tokens: 8192, ...disabled, ...inTemplate(false) }],
  ["qwen3-vl-plus", { temperature: 0, max_tokens: 8192, ...qwen(false) }],
  ["Qwen3-VL-8B-Instruct", { temperature: 0, max_tokens: 8192 }],
  ["Qwen3-VL-8B-Thinking", { max_tokens: 8192 }],
  ["qwen3:8b", qwen(false)],
  ["doubao-seed-1-6-vision", { temperature: 0, ...disabled }],
  ["kimi-k2.5", disabled],
  ["gemini-3-flash", { reasoning_effort: "minimal" }],
  ["gemini-2.0-flash", {}],
  ["claude-sonnet-5", {}],
  ["gpt-5.5", {}],
  ["gpt-5.6-luna", explicitCache],
  ["openai/gpt-6", explicitCache],
  ["my-model", {}],
])("%s gets %j", (model, fields) => {
  expect(defaultsFor(model)).toEqual(fields);
});

test("a name that says nothing goes by the dialect", () => {
  expect(defaultsFor("my-model", { dialect: "autoglm" })).toEqual(autoglm);
  expect(defaultsFor("my-model", { dialect: "autoglm", textOnly: true })).toEqual({});
});

test.each(["claude-opus-5", "gpt-5.4", "kimi-k3"])("%s gets no temperature in any dialect", (model) => {
  expect(defaultsFor(model, { dialect: "autoglm" })).not.toHaveProperty("temperature");
});

test("a reply in json has no limit", () => {
  expect(defaultsFor("qwen2.5-vl", { dialect: "json" })).toEqual({ temperature: 0 });
});

test("each protocol and host gets only what it takes", () => {
  const sampling = { temperature: 0, top_p: 0.85 };
  expect(defaultsFor("autoglm", { protocol: "responses" })).toEqual({ ...sampling, max_output_tokens: 3000 });
  expect(defaultsFor("autoglm", { protocol: "anthropic" })).toEqual({ ...sampling, max_tokens: 3000 });
  expect(defaultsFor("glm-4.5v", { baseUrl: "https://open.bigmodel.cn/api/paas/v4" }).temperature).toBe(0.01);
});

test("the extra body takes the place of a default, in any spelling", () => {
  const extraBody = { top_p: null, temperature: 1, max_completion_tokens: 9 };
  expect(defaultsFor("autoglm", { extraBody })).toEqual({ frequency_penalty: 0.2 });
  expect(defaultsFor("qwen3:8b", { thinking: "off", extraBody: { enable_thinking: true } })).toEqual({});
  const google = { thinking_config: { thinking_level: "high" } };
  expect(defaultsFor("gemini-3-pro", { extraBody: { extra_body: { google } } })).toEqual({});
});

describe("the thinking choice", () => {
  const anthropic = { protocol: "anthropic" } as const;
  const effort = (reasoning_effort: string) => ({ reasoning_effort });
  const budget = { thinking: { type: "enabled", budget_tokens: 4096 } };

  test.each<[string, Partial<Endpoint>, object, object, object]>([
    ["qwen3:8b", {}, qwen(false), qwen(true), qwen(false)],
    ["qwen3:8b", { baseUrl: "http://localhost:11434/v1" }, effort("none"), effort("medium"), effort("none")],
    [
      "google/gemini-3-flash",
      { baseUrl: "https://openrouter.ai/api/v1" },
      { reasoning: { enabled: false } },
      { reasoning: { enabled: true } },
      { reasoning: { enabled: false } },
    ],
    ["gpt-5.4", {}, {}, effort("medium"), effort("none")],
    [
      "gpt-5.4",
      { protocol: "responses" },
      {},
      { reasoning: { effort: "medium", summary: "auto" } },
      { reasoning: { effort: "none" } },
    ],
    ["claude-opus-5-5", anthropic, adaptive, adaptive, { ...disabled, output_config: { effort: "low" } }],
    ["claude-sonnet-4-6", anthropic, adaptive, adaptive, { ...disabled, output_config: { effort: "low" } }],
    ["claude-haiku-4-5-20251001", anthropic, {}, budget, disabled],
    ["claude-opus-4-20250514", anthropic, {}, budget, disabled],
    [
      "my-model",
      {},
      {},
      { ...effort("medium"), ...inTemplate(true) },
      { ...effort("none"), ...inTemplate(false) },
    ],
  ])("is spelt for %s at %j", (model, changes, ...expected) => {
    const choices = ["auto", "on", "off"] as const;
    expect(choices.map((thinking) => defaultsFor(model, { ...changes, thinking }))).toEqual(expected);
  });

  test("leaves room to think, and lets Qwen sample", () => {
    expect(defaultsFor("MAI-UI-8B", { thinking: "on" }).max_tokens).toBe(8192);
    expect(defaultsFor("qwen3.5-plus", { thinking: "on" })).toEqual({ max_tokens: 8192, ...qwen(true) });
  });
});
