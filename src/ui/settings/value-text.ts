import type { SettingName, Settings } from "../../core/settings.ts";
import { countText } from "../i18n/amounts.ts";
import { t } from "../i18n/text.ts";
import { isNumberName, toAmount, type NumberName } from "./units.ts";

/** A setting's value as the person reads it, with its unit. */
export function valueText(name: SettingName, value: Settings[SettingName]): string {
  if (!isNumberName(name)) return t(`option.${value as Settings[Exclude<SettingName, NumberName>]}`);
  const { count, unit } = toAmount(name, Number(value));
  return unit ? `${countText(count)}${unit === "percent" ? "" : " "}${t(`unit.${unit}`)}` : countText(count);
}
