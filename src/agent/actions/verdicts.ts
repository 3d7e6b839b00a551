import { fieldAt } from "../../android/tree/field.ts";
import { project, type Position } from "../../core/geometry.ts";
import { CodedError } from "../../core/messages/errors.ts";
import { note, type Note } from "../../core/messages/notes.ts";
import type { Verdict } from "../../core/records/records.ts";
import type { Crash } from "../../phone/phone.ts";
import type { Settling } from "../observe/screen-watch.ts";
import type { Snapshot } from "../observe/snapshot.ts";

/** What was observed after an input was sent. */
export interface AfterAction extends Settling {
  before: Snapshot;
  after: Snapshot;
  /** The package that the action was to open. */
  opens: string | undefined;
}

export function verdict(status: Verdict["status"], reason: Note, { changed, after }: AfterAction): Verdict {
  return { status, changed, settled: after.facts.settled, ...reason };
}

export function judgeChange(afterAction: AfterAction): Verdict {
  const before = afterAction.before.facts.activity;
  const after = afterAction.after.facts.activity;
  // Another activity is a change even if its first frame is still on the way.
  if (before !== null && after !== null && before !== after) {
    return verdict("confirmed", note("verdict.changed"), { ...afterAction, changed: true });
  }
  // A cursor is too thin to count as a change, and it may be all that moved.
  const [from, to] = [afterAction.before, afterAction.after].map((snapshot) => snapshot.state.editor?.id);
  if (!afterAction.changed && to && from !== to)
    return verdict("confirmed", note("verdict.focusMoved"), { ...afterAction, changed: true });
  if (afterAction.changed === null) return verdict("unknown", note("verdict.notCompared"), afterAction);
  const { notice } = afterAction.after.facts;
  if (!afterAction.changed && notice) return verdict("unknown", notice, afterAction);
  return afterAction.changed
    ? verdict("confirmed", note("verdict.changed"), afterAction)
    : verdict("no_effect", note("verdict.unchanged"), afterAction);
}

/** A tap on the field that has the focus changes nothing, and has nothing to change. */
export function judgeTap(at: Position, afterAction: AfterAction): Verdict {
  const judged = judgeChange(afterAction);
  const { tree, facts } = afterAction.before;
  const isFocused = tree.hierarchy && fieldAt(tree.hierarchy, project(at, facts.screen))?.focused;
  return judged.status === "no_effect" && isFocused
    ? verdict("confirmed", note("verdict.hasFocus"), afterAction)
    : judged;
}

/** Whether typed text could not be read back and changed nothing on the screen, so that it may be lost. */
export function showedNoText({ text }: { text: string }, { messageKey, changed }: Verdict): boolean {
  return text !== "" && messageKey === "verdict.textUnchecked" && changed === false;
}

export function judgeWait(afterAction: AfterAction): Verdict {
  return verdict("confirmed", note(afterAction.changed ? "verdict.changed" : "verdict.waited"), afterAction);
}

export function judgeOpened(expected: string, afterAction: AfterAction): Verdict {
  const actual = afterAction.after.facts.package;
  if (actual === null) return verdict("unknown", note("verdict.foregroundUnknown"), afterAction);
  return actual === expected
    ? verdict("confirmed", note("verdict.opened", { package: actual }), afterAction)
    : verdict("failed", note("verdict.notOpened", { expected, actual }), afterAction);
}

export function judgeListing(afterAction: AfterAction): Verdict {
  const { listed } = afterAction.after;
  return listed instanceof CodedError
    ? verdict("failed", note("verdict.notListed", { reason: listed.toJSON() }), afterAction)
    : verdict("confirmed", note("verdict.listed", { count: listed?.elements.length ?? 0 }), afterAction);
}

/**
 * Takes priority over other verdicts, because a crash also changes the screen and would look like success.
 */
export function judgeCrash(crash: Crash | null, afterAction: AfterAction): Verdict | undefined {
  const { before, after } = afterAction;
  const dialog = after.state.errorDialog;
  if (dialog?.kind === "not_responding") {
    return verdict("failed", note("verdict.notResponding", { package: dialog.package }), afterAction);
  }
  // The log also holds crashes of background apps, which this step did not cause.
  const involved = [before.facts.package, after.facts.package, dialog?.package, afterAction.opens];
  const logged = crash && involved.includes(crash.package) ? crash : undefined;
  const crashed = logged ?? dialog;
  if (!crashed) return undefined;
  return {
    ...verdict("failed", note("verdict.crashed", { package: crashed.package }), afterAction),
    ...(logged && { crashLog: logged.excerpt }),
  };
}
