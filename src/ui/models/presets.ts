import type { Endpoint } from "../../core/records/profile.ts";

interface Preset extends Partial<Pick<Endpoint, "protocol" | "keyHeader">> {
  group: "hosted" | "local";
  baseUrl: string;
}

const table = {
  openai: { group: "hosted", baseUrl: "https://api.openai.com/v1", protocol: "responses" },
  anthropic: { group: "hosted", baseUrl: "https://api.anthropic.com/v1", protocol: "anthropic" },
  gemini: { group: "hosted", baseUrl: "https://generativelanguage.googleapis.com/v1beta/openai" },
  openrouter: { group: "hosted", baseUrl: "https://openrouter.ai/api/v1" },
  azure: {
    group: "hosted",
    // No host has angle brackets, so a key cannot leave for this address until it is filled in.
    baseUrl: "https://<resource>.openai.azure.com/openai/deployments/<deployment>?api-version=<version>",
    keyHeader: "api-key",
  },
  dashscope: { group: "hosted", baseUrl: "https://dashscope.aliyuncs.com/compatible-mode/v1" },
  zhipu: { group: "hosted", baseUrl: "https://open.bigmodel.cn/api/paas/v4" },
  deepseek: { group: "hosted", baseUrl: "https://api.deepseek.com" },
  modelscope: { group: "hosted", baseUrl: "https://api-inference.modelscope.cn/v1" },
  ollama: { group: "local", baseUrl: "http://localhost:11434/v1" },
  lmstudio: { group: "local", baseUrl: "http://localhost:1234/v1" },
  vllm: { group: "local", baseUrl: "http://localhost:8000/v1" },
  llamacpp: { group: "local", baseUrl: "http://localhost:8080/v1" },
} satisfies Record<string, Preset>;

type ProviderId = keyof typeof table;
export type PresetId = ProviderId | "custom";

export const presets: Record<ProviderId, Preset> = table;
export const providerIds = Object.keys(table) as ProviderId[];

export function toPresetId(id: string | undefined): PresetId {
  return providerIds.find((known) => known === id) ?? "custom";
}
