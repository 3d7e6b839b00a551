import { normalizedName } from "./model-families.ts";
import type { Endpoint } from "./records/profile.ts";

type Fields = Record<string, unknown>;
type Switch = (on: boolean) => Fields;

/** vLLM, SGLang and llama.cpp hand this to the model's chat template. */
const inTemplate: Switch = (on) => ({ chat_template_kwargs: { enable_thinking: on } });
const byType: Switch = (on) => ({ thinking: { type: on ? "enabled" : "disabled" } });
const byEffort: Switch = (on) => ({ reasoning_effort: on ? "medium" : "none" });

/** The models that can answer with or without thinking, and their switch in Chat Completions. */
const hybrids: [RegExp, Switch][] = [
  [/qwen-?3(?!.*(?:coder|instruct))/, (on) => ({ enable_thinking: on, ...inTemplate(on) })],
  [/(?<!auto-?)glm-?(?:4[.-][5-9]|[5-9])/, (on) => ({ ...byType(on), ...inTemplate(on) })],
  [/doubao.*seed|kimi-k2[.-][5-9]|deepseek-(?:flash|v[4-9])/, byType],
  // Most Gemini models cannot stop thinking.
  [/gemini-(?!1|2[.-]0)/, (on) => ({ reasoning_effort: on ? "medium" : "minimal" })],
];

const adaptiveClaude = /claude-[a-z]+-(?:4[.-][6-9]\b|[5-9])/;

/** The thinking switch, as the endpoint's server spells it. Empty when the server or the extra body decides. */
export function thinkingFields(endpoint: Endpoint): Fields {
  const on = isSwitchedOn(endpoint);
  if (on === undefined) return {};
  const name = normalizedName(endpoint.model);
  switch (endpoint.protocol) {
    case "chat":
      return chatSwitch(name, endpoint.baseUrl)(on);
    case "responses":
      return { reasoning: on ? { effort: "medium", summary: "auto" } : { effort: "none" } };
    case "anthropic":
      return messagesFields(name, on);
  }
}

/** Whether the model is told or named to think, or the extra body may have told it. */
export function mayThink(endpoint: Endpoint): boolean {
  return isSwitchedOn(endpoint) ?? (hasOwnSwitch(endpoint) || isThinkingVariant(endpoint));
}

function isSwitchedOn(endpoint: Endpoint): boolean | undefined {
  const { thinking = "auto", protocol, model } = endpoint;
  if (hasOwnSwitch(endpoint)) return undefined;
  if (thinking !== "auto") return thinking === "on";
  const name = normalizedName(model);
  // Claude decides for itself whether a step needs thought, but shows none of it unless asked.
  if (protocol === "anthropic" && adaptiveClaude.test(name)) return true;
  // The others would think at length before every tap.
  return !isThinkingVariant(endpoint) && hybrids.some(([pattern]) => pattern.test(name)) ? false : undefined;
}

/** A second switch in another spelling could contradict it. */
function hasOwnSwitch({ extraBody = {} }: Endpoint): boolean {
  return /"\w*(?:think|reasoning|effort)\w*":/.test(JSON.stringify(extraBody));
}

function isThinkingVariant({ model }: Endpoint): boolean {
  return /think/i.test(model);
}

function chatSwitch(name: string, baseUrl: string): Switch {
  // OpenRouter and Ollama have one switch for all their models.
  if (baseUrl.includes("//openrouter.ai/")) return (on) => ({ reasoning: { enabled: on } });
  if (/:11434\b/.test(baseUrl) || /\bgpt-/.test(name)) return byEffort;
  const hybrid = hybrids.find(([pattern]) => pattern.test(name));
  return hybrid?.[1] ?? ((on) => ({ ...byEffort(on), ...inTemplate(on) }));
}

function messagesFields(name: string, on: boolean): Fields {
  if (!adaptiveClaude.test(name))
    return { thinking: on ? { type: "enabled", budget_tokens: 4096 } : { type: "disabled" } };
  // The models that refuse to stop thinking are left with the low effort.
  return on
    ? { thinking: { type: "adaptive", display: "summarized" } }
    : { thinking: { type: "disabled" }, output_config: { effort: "low" } };
}
