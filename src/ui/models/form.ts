import { isSecretHeader } from "../../core/endpoint-options.ts";
import { suggestFor } from "../../core/model-families.ts";
import type { Endpoint } from "../../core/records/profile.ts";
import type { CommandValue } from "../../engine/api.ts";
import { presets, toPresetId, type PresetId } from "./presets.ts";

export type SavedProfile = CommandValue<"profiles">[number];

/** How a model's replies are read. */
export type Reading = Pick<Endpoint, "dialect" | "coordinates" | "axisOrder"> & { textOnly: boolean };

const defaultReading: Reading = {
  dialect: "json",
  coordinates: "normalized",
  axisOrder: "xy",
  textOnly: false,
};
export const readingParts = Object.keys(defaultReading) as (keyof Reading)[];

const blankTexts = {
  name: "",
  baseUrl: "",
  model: "",
  /** Only what was typed since the last save. A held key never comes back to the page. */
  apiKey: "",
  keyHeader: "",
  locator: "",
  headers: "",
  extraBody: "",
  inputPrice: "",
  outputPrice: "",
  cachedPrice: "",
  cacheWritePrice: "",
};
export type TextName = keyof typeof blankTexts;

/** A profile as it is typed. */
export interface ProfileForm extends Record<TextName, string> {
  /** The saved profile that is being edited. */
  savedAs: string | undefined;
  preset: PresetId;
  protocol: Endpoint["protocol"];
  thinking: NonNullable<Endpoint["thinking"]>;
  remember: boolean;
  /** What the person chose, which no suggestion overrides. */
  own: Partial<Reading>;
  /** A key was just discarded because the address changed. */
  keyDropped: boolean;
}

export const blankForm: ProfileForm = {
  ...blankTexts,
  savedAs: undefined,
  preset: "custom",
  protocol: "chat",
  thinking: "auto",
  remember: false,
  own: {},
  keyDropped: false,
};

export function suggestedReading(model: string): Reading {
  const { dialect, coordinates, axisOrder, textOnly = false } = suggestFor(model) ?? defaultReading;
  return { dialect, coordinates, axisOrder, textOnly };
}

export function readingOf({ model, own }: ProfileForm): Reading {
  return { ...suggestedReading(model), ...own };
}

/** A saved value that is not the suggested one counts as chosen, whether or not `chosen` names it. */
export function formOf(profile: SavedProfile, chosen: readonly string[]): ProfileForm {
  const { name, model, headers = {}, extraBody, prices } = profile;
  const saved = { ...profile, textOnly: profile.textOnly ?? false };
  const suggested = suggestedReading(model);
  const own = readingParts.filter((part) => chosen.includes(part) || saved[part] !== suggested[part]);
  return {
    ...blankForm,
    savedAs: name,
    name: name.replace(/ \(\d+\)$/, "") === model ? "" : name,
    preset: toPresetId(profile.preset),
    protocol: profile.protocol,
    thinking: profile.thinking ?? "auto",
    baseUrl: profile.baseUrl,
    model,
    keyHeader: profile.keyHeader ?? "",
    remember: profile.remembered,
    own: Object.fromEntries(own.map((part) => [part, saved[part]])),
    locator: profile.locator ?? "",
    headers: Object.entries(headers)
      .map(([header, value]) => `${header}: ${value}`)
      .join("\n"),
    extraBody: extraBody ? JSON.stringify(extraBody, null, 2) : "",
    inputPrice: String(prices?.input ?? ""),
    outputPrice: String(prices?.output ?? ""),
    cachedPrice: String(prices?.cachedInput ?? ""),
    cacheWritePrice: String(prices?.cacheWrite ?? ""),
  };
}

/** What was typed as a credential for one origin does not follow to another. */
export function withPreset(form: ProfileForm, preset: PresetId): ProfileForm {
  if (preset === "custom") return { ...form, preset };
  const { baseUrl, protocol = "chat", keyHeader = "" } = presets[preset];
  const moved = { ...form, preset, baseUrl, protocol, keyHeader };
  const origin = originOf(baseUrl);
  if (origin && origin === originOf(form.baseUrl)) return moved;
  const headers = form.headers
    .split("\n")
    .filter((line) => !isSecretHeader(line.split(":")[0] ?? ""))
    .join("\n");
  return { ...moved, headers, apiKey: "", keyDropped: form.keyDropped || form.apiKey !== "" };
}

const protocolPaths = [
  [/\/chat\/completions\/*(\?|$)/, "chat"],
  [/\/responses\/*(\?|$)/, "responses"],
  [/\/messages\/*(\?|$)/, "anthropic"],
] as const;

/** A pasted request URL names its protocol. */
export function withBaseUrl(form: ProfileForm, baseUrl: string): ProfileForm {
  const protocol = protocolPaths.find(([path]) => path.test(baseUrl.trim()))?.[1] ?? form.protocol;
  return { ...form, baseUrl, protocol };
}

/** Empty for what is not a URL. */
export function originOf(url: string): string {
  return URL.canParse(url) ? new URL(url).origin : "";
}
