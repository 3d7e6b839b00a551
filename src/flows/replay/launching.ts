import { isLauncher } from "../../agent/consequences/classify.ts";
import type { ActionOf } from "../../core/actions.ts";
import { fault } from "../../core/errors.ts";
import type { FlowText, StepOf } from "../../core/flow.ts";
import { expand } from "../format/text.ts";
import { isPrompt } from "./permissions.ts";
import { checked, sendAnywhere, type Sent } from "./sending.ts";
import { awaitSequel } from "./sequel.ts";
import { StepMismatch, type Turn } from "./turn.ts";
import { watchFor } from "./watching.ts";

export function appOf({ scope, appId }: Turn, own: FlowText | undefined): string {
  return own === undefined ? (appId ?? "") : scope.text(own);
}

export async function launch(turn: Turn<StepOf<"launchApp">>): Promise<void> {
  const { appId, clearState = false, stopApp = true } = turn.step;
  const opening = checked(turn, { action: "open_app", app: appOf(turn, appId) });
  if (clearState || stopApp)
    await sendAnywhere(
      turn,
      { action: clearState ? "clear_app" : "stop_app", app: opening.app },
      { prepares: true },
    );
  const sent = await sendAnywhere(turn, opening);
  if (sent) await awaitOpening(turn, sent);
}

export async function openLink(turn: Turn<StepOf<"openLink">>): Promise<void> {
  const sent = await sendAnywhere(turn, checked(turn, linkAction(turn)));
  if (!sent) return;
  await awaitOpening(turn, sent);
  await awaitSequel(turn, sent);
}

/** A slow app comes later, and some hand over to another package at once. */
async function awaitOpening(turn: Turn, sent: Sent): Promise<void> {
  if (sent.verdict.status !== "failed") return;
  const hasOpened = await watchFor(turn, turn.patienceMs, (sight) => {
    const inFront = sight.facts.package;
    return isPrompt(sight) || (inFront !== sent.before.facts.package && !isLauncher(inFront))
      ? true
      : undefined;
  });
  if (!hasOpened) throw new StepMismatch(fault("replay.stepFailed", { reason: sent.verdict.message }));
}

function linkAction({
  step: { link = "", id, params = {} },
  scope,
}: Turn<StepOf<"openLink">>): ActionOf<"open_url" | "open_link"> {
  if (id !== undefined) {
    const values = Object.entries(params).map(([name, text]) => [name, scope.text(text)] as const);
    return { action: "open_link", id, params: Object.fromEntries(values) };
  }
  // A parameter at the start is the address or its base. Any other is a value in it, and cannot change its shape.
  const [, base = "", rest = ""] = /^(\$\{\w+\})?(.*)$/s.exec(link) ?? [];
  const encoded = expand(rest, (name) => encodeURIComponent(scope.valueOf(name).toWellFormed()));
  return { action: "open_url", url: (scope.text(base) + encoded).trim() };
}
