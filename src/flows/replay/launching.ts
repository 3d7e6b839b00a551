import { isLauncher } from "../../agent/risk/classify.ts";
import type { ActionOf } from "../../core/actions.ts";
import { createError } from "../../core/messages/errors.ts";
import type { FlowText, StepOf } from "../../core/flow.ts";
import { expand } from "../syntax/text.ts";
import { isPrompt } from "./permissions.ts";
import { checked, sendAnywhere, type Sent } from "./sending.ts";
import { awaitNextPage } from "./next-page.ts";
import { StepMismatch, type StepContext } from "./step-context.ts";
import { watchFor } from "./watching.ts";

export function appOf({ scope, appId }: StepContext, own: FlowText | undefined): string {
  return own === undefined ? (appId ?? "") : scope.text(own);
}

export async function launch(context: StepContext<StepOf<"launchApp">>): Promise<void> {
  const { appId, clearState = false, stopApp = true } = context.step;
  const opening = checked(context, { action: "open_app", app: appOf(context, appId) });
  if (clearState || stopApp)
    await sendAnywhere(
      context,
      { action: clearState ? "clear_app" : "stop_app", app: opening.app },
      { prepares: true },
    );
  const sent = await sendAnywhere(context, opening);
  if (sent) await awaitOpening(context, sent);
}

export async function openLink(context: StepContext<StepOf<"openLink">>): Promise<void> {
  const sent = await sendAnywhere(context, checked(context, linkAction(context)));
  if (!sent) return;
  await awaitOpening(context, sent);
  await awaitNextPage(context, sent);
}

/** A slow app comes later, and some hand over to another package at once. */
async function awaitOpening(context: StepContext, sent: Sent): Promise<void> {
  if (sent.verdict.status !== "failed") return;
  const hasOpened = await watchFor(context, context.patienceMs, (snapshot) => {
    const inFront = snapshot.facts.package;
    return isPrompt(snapshot) || (inFront !== sent.before.facts.package && !isLauncher(inFront))
      ? true
      : undefined;
  });
  if (!hasOpened) throw new StepMismatch(createError("replay.stepFailed", { reason: sent.verdict }));
}

function linkAction({
  step: { link = "", id, params = {} },
  scope,
}: StepContext<StepOf<"openLink">>): ActionOf<"open_url" | "open_link"> {
  if (id !== undefined) {
    const values = Object.entries(params).map(([name, text]) => [name, scope.text(text)] as const);
    return { action: "open_link", id, params: Object.fromEntries(values) };
  }
  // A parameter at the start is the address or its base. Any other is a value in it, and cannot change its shape.
  const [, base = "", rest = ""] = /^(\$\{\w+\})?(.*)$/s.exec(link) ?? [];
  const encoded = expand(rest, (name) => encodeURIComponent(scope.valueOf(name).toWellFormed()));
  return { action: "open_url", url: (scope.text(base) + encoded).trim() };
}
