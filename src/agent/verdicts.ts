import { Fault } from "../core/errors.ts";
import { note, type Note } from "../core/notes.ts";
import type { Verdict } from "../core/records.ts";
import type { Crash } from "../phone/phone.ts";
import type { Settling } from "./screen-watch.ts";
import type { Sight } from "./sight.ts";

/** What was seen after an action's input went out. */
export interface Aftermath extends Settling {
  before: Sight;
  after: Sight;
  /** The package that the action was to open. */
  opens: string | undefined;
}

export function verdict(status: Verdict["status"], reason: Note, { changed, after }: Aftermath): Verdict {
  return { status, changed, settled: after.facts.settled, ...reason };
}

export function judgeChange(aftermath: Aftermath): Verdict {
  const [before, after] = [aftermath.before.facts.activity, aftermath.after.facts.activity];
  // Another activity is a change even if its first frame is still on the way.
  if (before !== null && after !== null && before !== after) {
    return verdict("confirmed", note("verdict.changed"), { ...aftermath, changed: true });
  }
  // A cursor is too thin to count as a change, and it may be all that moved.
  const [from, to] = [aftermath.before, aftermath.after].map((sight) => sight.state.editor?.id);
  if (!aftermath.changed && to && from !== to)
    return verdict("confirmed", note("verdict.focusMoved"), { ...aftermath, changed: true });
  if (aftermath.changed === null) return verdict("unknown", note("verdict.notCompared"), aftermath);
  const { notice } = aftermath.after.facts;
  if (!aftermath.changed && notice) return verdict("unknown", notice, aftermath);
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

export function judgeListing(aftermath: Aftermath): Verdict {
  const { listed } = aftermath.after;
  return listed instanceof Fault
    ? verdict("failed", note("verdict.notListed", { reason: listed.message }), aftermath)
    : verdict("confirmed", note("verdict.listed", { count: listed?.elements.length ?? 0 }), aftermath);
}

/** Outranks any other verdict: a crash changes the screen too, and that is no success. */
export function judgeCrash(crash: Crash | null, aftermath: Aftermath): Verdict | undefined {
  const { before, after } = aftermath;
  const dialog = after.state.errorDialog;
  if (dialog?.kind === "not_responding") {
    return verdict("failed", note("verdict.notResponding", { package: dialog.package }), aftermath);
  }
  // The log also holds the crashes of apps in the background, which are none of this step's doing.
  const involved = [before.facts.package, after.facts.package, dialog?.package, aftermath.opens];
  const logged = crash && involved.includes(crash.package) ? crash : undefined;
  const crashed = logged ?? dialog;
  if (!crashed) return undefined;
  return {
    ...verdict("failed", note("verdict.crashed", { package: crashed.package }), aftermath),
    ...(logged && { crashLog: logged.excerpt }),
  };
}
