import { isTiedToScreen, labelOf, type SingleAction } from "../../core/actions.ts";
import { note, type Note } from "../../core/messages/notes.ts";
import { messageOf } from "../../core/messages/template.ts";
import type { Verdict } from "../../core/records/records.ts";
import { showedNoText } from "../actions/verdicts.ts";
import type { Snapshot } from "../observe/snapshot.ts";
import type { StepResult } from "./dispatch.ts";

/** These verdicts say nothing that their details do not. */
const plainVerdicts: readonly string[] = ["verdict.changed", "verdict.waited"];

/** Why the rest of a sequence must not be sent after this action, if there is a reason. */
export function reasonToStop(
  { action, before, verdict, snapshot: { facts } }: StepResult & { action: SingleAction; before: Snapshot },
  next: SingleAction,
  origin: Snapshot,
): Note | undefined {
  if (verdict.status === "failed" || verdict.status === "no_effect") return verdict;
  if (action.action === "type" && showedNoText(action, verdict)) return verdict;
  if (isTiedToScreen(next))
    return facts.activity === origin.facts.activity ? undefined : note("verdict.otherPage");
  // A label is looked for on the new page, and an opening needs no page at all.
  if (labelOf(next) !== undefined || opens(next) || opens(action) || action.action === "key")
    return undefined;
  // The next goes to whatever is in front, so that must be what the planner could foresee.
  if (facts.package !== before.facts.package)
    return note("verdict.otherApp", { package: facts.package ?? "?" });
  return isTiedToScreen(action) && facts.activity !== before.facts.activity
    ? note("verdict.otherPage")
    : undefined;
}

/** The action that a declared effect is taken to mean: the last that could have one. */
export function effectIndexIn(actions: readonly SingleAction[]): number {
  const at = actions.findLastIndex((action) =>
    action.action === "key"
      ? action.key !== "back" && action.key !== "home"
      : !["wait", "collect", "read_screen", "scroll", "open_app"].includes(action.action),
  );
  return at === -1 ? actions.length - 1 : at;
}

/** What happened at each action, since the planner sees none of the screens on the way. */
export function detailsOfSequence(
  outcomes: readonly { verdict: Verdict; details: Note[] }[],
  whole: Verdict,
): Note[] {
  return outcomes.flatMap(({ verdict, details }, at) => {
    const isQuoted = at === outcomes.length - 1 && whole.message.endsWith(verdict.message);
    const said = isQuoted || plainVerdicts.includes(verdict.messageKey) ? [] : [messageOf(verdict) as Note];
    const all = [...said, ...details];
    return all.length > 0 ? [note("detail.action", { index: at + 1 }), ...all] : [];
  });
}

function opens({ action }: SingleAction): boolean {
  return action.startsWith("open_");
}
