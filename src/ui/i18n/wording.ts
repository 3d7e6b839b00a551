import { requestWording } from "./en/messages/requests.ts";
import { stepWording } from "./en/messages/steps.ts";
import type { Catalogue, Translation } from "./translation.ts";

const findings: Catalogue = {
  "check.severalPhones": "Not checked, because several phones are listed. Choose one.",
};

/**
 * The engine writes its messages for models and scripts. These are the page's own words for each one that holds
 * advice for them, a field name, an id or a package name.
 */
export const wording: Omit<Translation, "page"> = {
  messages: { ...requestWording, ...stepWording },
  findings,
};
