import type { Profile } from "../../core/records/profile.ts";
import { t } from "../i18n/text.ts";
import { form, savedProfile } from "./editor.ts";
import { readingOf } from "./form.ts";

/** Says where the phone's screen goes with this model. */
export function disclosureText(model: Pick<Profile, "baseUrl" | "textOnly" | "locator">): string {
  const endpoint = hostOf(model.baseUrl) || t("task.someEndpoint");
  if (!model.textOnly) return t("task.disclosure", { endpoint });
  const locator = savedProfile(model.locator);
  const sentText = t("task.disclosureTextOnly", { endpoint });
  return locator
    ? `${t("task.disclosureLocator", { endpoint: hostOf(locator.baseUrl) })} ${sentText}`
    : sentText;
}

/** The same, for the model that the form shows. */
export function formDisclosure(): string {
  return disclosureText({ ...form.value, ...readingOf(form.value) });
}

export function hostOf(url: string): string {
  return URL.canParse(url) ? new URL(url).host : "";
}
