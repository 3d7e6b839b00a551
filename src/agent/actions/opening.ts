import type { ActionOf } from "../../core/actions.ts";
import { note, type Note } from "../../core/messages/notes.ts";
import { describeLink, offerableOn } from "../../links/offer.ts";
import type { PreparedAction, PrepareContext } from "./prepared-action.ts";
import { prepareApp } from "./open-app.ts";
import { prepareLink, prepareUrl } from "./open-link.ts";
import type { Snapshot } from "../observe/snapshot.ts";
import { verdict } from "./verdicts.ts";

export type OpeningAction = ActionOf<"open_app" | "open_url" | "open_link" | "list_apps" | "list_links">;

/** Prepares the actions that open or list apps and links. */
export async function prepareOpening(
  action: OpeningAction,
  { phone: { apps } }: Snapshot,
  context: PrepareContext,
): Promise<PreparedAction> {
  const { links, signal } = context;
  switch (action.action) {
    case "open_app":
      return prepareApp(action.app, apps, context);
    case "open_url":
      return prepareUrl(action.url, apps, context);
    case "open_link":
      return prepareLink(action, apps, context);
    case "list_apps": {
      const labels = (await apps.list(signal)).map(({ label }) => label);
      return prepareAnswer(note("verdict.apps", { apps: labels.join("; ") }));
    }
    case "list_links": {
      const offered = offerableOn(await apps.launchable("fresh", signal), await links.availableEntries());
      return prepareAnswer(note("verdict.links", { links: offered.map(describeLink).join("; ") }));
    }
  }
}

function prepareAnswer(answer: Note): PreparedAction {
  return {
    precondition: { needs: "nothing" },
    judge: (afterAction) => verdict("confirmed", answer, afterAction),
  };
}
