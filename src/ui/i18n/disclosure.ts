import type { Profile } from "../../core/records/profile.ts";
import { t } from "./text.ts";

/** Says where the phone's screen goes with this model. Its locator is one of `profiles`. */
export function disclosureText(
  model: Pick<Profile, "baseUrl" | "textOnly" | "locator">,
  profiles: readonly Profile[],
): string {
  const endpoint = hostOf(model.baseUrl) || t("task.someEndpoint");
  if (!model.textOnly) return t("task.disclosure", { endpoint });
  const locator = profiles.find(({ name }) => name === model.locator);
  const sentText = t("task.disclosureTextOnly", { endpoint });
  return locator
    ? `${t("task.disclosureLocator", { endpoint: hostOf(locator.baseUrl) })} ${sentText}`
    : sentText;
}

function hostOf(url: string): string {
  return URL.canParse(url) ? new URL(url).host : "";
}
