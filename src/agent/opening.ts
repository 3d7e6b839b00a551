import type { Intent } from "../android/apps.ts";
import type { ActionOf } from "../core/actions.ts";
import { note, type Note } from "../core/notes.ts";
import { intentForLink, intentForUrl, linksOf } from "../links/intents.ts";
import type { Send } from "../phone/phone.ts";
import type { Move, MoveContext } from "./move.ts";
import type { Sight } from "./sight.ts";
import { judgeChange, judgeOpened, verdict } from "./verdicts.ts";

export type OpeningAction = ActionOf<"open_app" | "open_url" | "open_link" | "list_apps" | "list_links">;

/** The moves that open an app or a link, and the look-ups that serve them. */
export async function prepareOpening(
  action: OpeningAction,
  sight: Sight,
  { signal }: MoveContext,
): Promise<Move> {
  const { phone } = sight;
  switch (action.action) {
    case "open_app": {
      const component = await phone.apps.find(action.app, signal);
      return opening(component.package, (live) => phone.apps.launch(component, live));
    }
    case "open_url":
      return prepareIntent(intentForUrl(action.url), sight, signal);
    case "open_link":
      return prepareIntent(intentForLink(action.id, action.params ?? {}), sight, signal);
    case "list_apps": {
      const apps = (await phone.apps.list(signal)).map(({ label }) => label).join("; ");
      return answering(note("verdict.apps", { apps }));
    }
    case "list_links": {
      const links = linksOf((await phone.apps.list(signal)).map((app) => app.package)).join("; ");
      return answering(note("verdict.links", { links }));
    }
  }
}

function answering(answer: Note): Move {
  return { premise: { needs: "nothing" }, judge: (aftermath) => verdict("confirmed", answer, aftermath) };
}

function opening(expectedPackage: string | null, send: Send): Move {
  const move: Move = { premise: { needs: "unlocked" }, send, startsActivity: true, judge: judgeChange };
  return expectedPackage === null
    ? move
    : { ...move, opens: expectedPackage, judge: (aftermath) => judgeOpened(expectedPackage, aftermath) };
}

async function prepareIntent(intent: Intent, { phone }: Sight, signal: AbortSignal): Promise<Move> {
  const move = opening(await phone.apps.resolve(intent, signal), (live) => phone.apps.open(intent, live));
  return intent.url === undefined ? move : { ...move, exposure: { kind: "link", url: intent.url } };
}
