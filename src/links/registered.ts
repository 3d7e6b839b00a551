import type { LinkEntry } from "../core/records/link.ts";
import { takesAnyHost } from "./catalog.ts";
import { matchTemplate } from "./match-template.ts";

/**
 * The curated and user-defined links that match this URL. A template for any host, such as a browser's, never
 * counts.
 */
export function registeredAs(url: string, entries: readonly LinkEntry[]): LinkEntry[] {
  return entries.filter(
    ({ origin, action, template }) =>
      origin !== "learned" &&
      action === undefined &&
      template !== undefined &&
      !takesAnyHost(template) &&
      matchTemplate(template, url),
  );
}
