import { note, type Note } from "../core/notes.ts";
import type { Verdict } from "../core/records.ts";
import type { Settling } from "./screen-watch.ts";
import type { Sight } from "./sight.ts";

/** What was seen after an action's input went out. */
export interface Aftermath extends Settling {
  before: Sight;
  after: Sight;
}

export function verdict(status: Verdict["status"], reason: Note, { changed, after }: Aftermath): Verdict {
  return { status, changed, settled: after.facts.settled, ...reason };
}

export function judgeChange(aftermath: Aftermath): Verdict {
  return aftermath.changed
    ? verdict("confirmed", note("verdict.changed"), aftermath)
    : verdict("no_effect", note("verdict.unchanged"), aftermath);
}

export function judgeWait(aftermath: Aftermath): Verdict {
  return verdict("confirmed", note(aftermath.changed ? "verdict.changed" : "verdict.waited"), aftermath);
}

export function judgeOpened(expected: string, aftermath: Aftermath): Verdict {
  const actual = aftermath.after.facts.package;
  if (actual === null) return verdict("unknown", note("verdict.foregroundUnknown"), aftermath);
  return actual === expected
    ? verdict("confirmed", note("verdict.opened", { package: actual }), aftermath)
    : verdict("failed", note("verdict.notOpened", { expected, actual }), aftermath);
}
