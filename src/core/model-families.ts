import type { Endpoint } from "./records/profile.ts";

export interface Suggestion extends Pick<Endpoint, "dialect" | "coordinates" | "axisOrder"> {
  family: string;
  textOnly?: boolean;
  /** Tuned to operate phones, and not to be trusted with any other question. */
  onlyActs?: boolean;
}

const thousandths = { dialect: "json", coordinates: "normalized", axisOrder: "xy" } as const;
const pixels = { ...thousandths, coordinates: "pixels" } as const;
const textOnly = { ...thousandths, textOnly: true } as const;

/** The first match wins, so a tuned model comes before the one it was made from. */
const families: [RegExp, Suggestion][] = [
  [/auto-?glm/, { family: "AutoGLM-Phone", ...thousandths, dialect: "autoglm", onlyActs: true }],
  [/doubao.*ui-?tars/, { family: "Doubao UI-TARS", ...thousandths, dialect: "ui-tars", onlyActs: true }],
  [/ui-?tars-?v?1[.-]5/, { family: "UI-TARS 1.5", ...pixels, dialect: "ui-tars", onlyActs: true }],
  [/ui-?tars/, { family: "UI-TARS", ...thousandths, dialect: "ui-tars", onlyActs: true }],
  [/gui-?owl-?v?1[.-]5/, { family: "GUI-Owl 1.5", ...thousandths, dialect: "mobile-use", onlyActs: true }],
  [/gui-?owl/, { family: "GUI-Owl", ...pixels, dialect: "mobile-use", onlyActs: true }],
  [/\bmai-?ui/, { family: "MAI-UI", ...thousandths, dialect: "mobile-use", onlyActs: true }],
  [/glm-?\d+(?:[.-]\d)?v\b/, { family: "GLM-V", ...thousandths, dialect: "glm-v" }],
  [/deepseek-(?:r1|v3)\b/, { family: "DeepSeek (text)", ...textOnly }],
  [/qwen-?2[.-]5-?vl/, { family: "Qwen2.5-VL", ...pixels, dialect: "mobile-use" }],
  [/qwen-?3-?vl/, { family: "Qwen3-VL", ...thousandths, dialect: "mobile-use" }],
  [/qwen.*coder|qwen-?(?:2\.5|3)(?:$|-latest|-\d+(?:\.\d)?b)/, { family: "Qwen (text)", ...textOnly }],
  [/qwen-?3[.-][5-9]\b/, { family: "Qwen3.5 and later", ...thousandths, dialect: "mobile-use" }],
  [/gemini/, { family: "Gemini", ...thousandths, axisOrder: "yx" }],
  [/claude/, { family: "Claude", ...pixels }],
  [/\bgpt-(?:oss|3\.?5)/, { family: "GPT (text)", ...textOnly }],
  [/\bgpt-(?:4o|4\.1|[5-9])/, { family: "GPT", ...pixels }],
  [/doubao.*(?:seed|vision)/, { family: "Doubao Seed", ...thousandths }],
];

/** The settings that a model's family is known to need, from its name as a server lists it. */
export function suggestFor(modelName: string): Suggestion | undefined {
  const name = normalizedName(modelName);
  return families.find(([pattern]) => pattern.test(name))?.[1];
}

/** Servers list one model in several spellings. */
export function normalizedName(modelName: string): string {
  return modelName
    .trim()
    .toLowerCase()
    .replace(/[\s_:]/g, "-");
}
