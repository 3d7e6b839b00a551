import { note } from "../../core/messages/notes.ts";
import type { FlowAction } from "../../core/step-action.ts";
import type { PreparedAction } from "./prepared-action.ts";
import type { Snapshot } from "../observe/snapshot.ts";
import { verdict } from "./verdicts.ts";

/** Force-stops an app, or also erases its data. */
export async function prepareAppReset(
  { action, app }: Extract<FlowAction, { app: string }>,
  { phone, facts }: Snapshot,
  signal: AbortSignal,
): Promise<PreparedAction> {
  const { package: name } = await phone.apps.find(app, signal);
  const erases = action === "clear_app";
  return {
    precondition: { needs: "unlocked" },
    startsActivity: true,
    showsNothing: facts.package !== null && facts.package !== name,
    input: erases ? { kind: "wipe", package: name } : undefined,
    send: (live) => (erases ? phone.apps.clear(name, live) : phone.apps.stop(name, live)),
    judge: (afterAction) =>
      verdict(
        "confirmed",
        note(erases ? "verdict.cleared" : "verdict.stopped", { package: name }),
        afterAction,
      ),
  };
}
