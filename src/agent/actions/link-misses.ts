import { createError } from "../../core/messages/errors.ts";
import type { LinkEntry } from "../../core/records/link.ts";
import type { StepRecord } from "../../core/records/records.ts";
import { familyOf } from "../../links/address.ts";
import { registeredAs } from "../../links/registered.ts";
import type { PrepareContext } from "./prepared-action.ts";

/**
 * Refuses a link like one that already failed, or a model would keep guessing routes. Failures are read from
 * the steps, so they survive a resume.
 */
export function refuseSimilarLink(
  url: string,
  entries: readonly LinkEntry[],
  { chooser, earlierSteps }: PrepareContext,
): void {
  if (chooser !== "model") return;
  const family = familyOf(url);
  const miss = earlierSteps.filter(missed).find((step) => {
    const tried = unregisteredLinkOf(step, entries);
    return tried !== undefined && familyOf(tried) === family;
  });
  if (miss) throw createError("link.missedBefore", { family, step: miss.index });
}

function missed({ action, verdict, error }: StepRecord): boolean {
  if (error) return error.messageKey === "link.unresolvable" || error.messageKey === "app.launch";
  // Only a sequence's last action can be a link, and it may not have been reached.
  if (action.action === "sequence" && verdict?.ran !== action.actions.length) return false;
  return verdict?.status === "failed" || verdict?.status === "no_effect";
}

function unregisteredLinkOf({ action }: StepRecord, entries: readonly LinkEntry[]): string | undefined {
  const last = action.action === "sequence" ? action.actions.at(-1) : action;
  if (last?.action === "open_link")
    return entries.find(({ id, origin }) => id === last.id && origin === "learned")?.template;
  return last?.action === "open_url" && registeredAs(last.url, entries).length === 0 ? last.url : undefined;
}
