import { note } from "../core/notes.ts";
import type { FlowAction } from "../core/step-action.ts";
import type { Move } from "./move.ts";
import type { Sight } from "./sight.ts";
import { verdict } from "./verdicts.ts";

/** Force-stops an app, or also erases its data. */
export async function prepareAppReset(
  { action, app }: Extract<FlowAction, { app: string }>,
  { phone }: Sight,
  signal: AbortSignal,
): Promise<Move> {
  const { package: name } = await phone.apps.find(app, signal);
  const erases = action === "clear_app";
  return {
    premise: { needs: "unlocked" },
    startsActivity: true,
    exposure: erases ? { kind: "wipe", package: name } : undefined,
    send: (live) => (erases ? phone.apps.clear(name, live) : phone.apps.stop(name, live)),
    judge: (aftermath) =>
      verdict(
        "confirmed",
        note(erases ? "verdict.cleared" : "verdict.stopped", { package: name }),
        aftermath,
      ),
  };
}
