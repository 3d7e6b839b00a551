import { isLauncher } from "../../agent/consequences/classify.ts";
import type { SingleAction } from "../../core/actions.ts";
import type { Point } from "../../core/geometry.ts";
import type { Mark, MarksRecord } from "../../core/mark.ts";
import type { StepRecord } from "../../core/records.ts";
import { isFlowAction } from "../../core/step-action.ts";
import { isSameGlance } from "../../vision/patch.ts";

/** One input that had its effect, or a moment at which the person took over. */
export type Deed = { step: StepRecord } & (
  | { kind: "input"; action: SingleAction; mark: Mark; touches: readonly Point[] }
  | { kind: "password" }
  | { kind: "person"; message: string }
);

type Input = Deed & { kind: "input" };

/** What a session did, without what failed and without the ways that it went and came back. */
export function deedsOf(steps: readonly StepRecord[], stored: readonly MarksRecord[]): Deed[] {
  const marksByStep = new Map(stored.map(({ index, marks }) => [index, marks]));
  const kept: Deed[] = [];
  for (const deed of steps.flatMap((step) => deedsOfStep(step, marksByStep.get(step.index) ?? []))) {
    const detour = startOfDetour(kept, deed);
    if (detour === undefined) kept.push(deed);
    else kept.length = detour;
  }
  return kept;
}

/** The app that a deed opened from scratch, by name or by its icon. */
export function launchedBy(deed: Deed | undefined): string | undefined {
  if (deed?.kind !== "input") return undefined;
  const { action, mark } = deed;
  const tappedIcon =
    action.action === "tap" && isLauncher(mark.before.package) && !isLauncher(mark.after.package);
  return tappedIcon || action.action === "open_app" ? (mark.after.package ?? undefined) : undefined;
}

function deedsOfStep(step: StepRecord, marks: readonly Mark[]): Deed[] {
  const { action, error, verdict, touches } = step;
  if (isFlowAction(action)) return [];
  if (action.action === "request_help") {
    if (action.reason === "password") return [{ step, kind: "password" }];
    // A replay deals with a permission dialog itself, and an answer was for the model.
    const needsPerson = !["permission", "question"].includes(action.reason);
    return needsPerson ? [{ step, kind: "person", message: action.message }] : [];
  }
  const actions = action.action === "sequence" ? action.actions : [action];
  const inputs = marks.flatMap((mark, index): Input[] => {
    const own = actions[mark.part] as SingleAction | undefined;
    const isLast = index === marks.length - 1;
    return own && worked(own, mark, isLast ? verdict : null)
      ? [{ step, kind: "input", action: own, mark, touches }]
      : [];
  });
  if (error?.messageKey === "handOver.password") return [...inputs, { step, kind: "password" }];
  if (error?.code === "deeplink_requires_human") return [{ step, kind: "person", message: error.message }];
  return inputs;
}

/** A step's verdict is about its last input. */
function worked(action: SingleAction, mark: Mark, verdict: StepRecord["verdict"]): boolean {
  const stoppedAfterIt = ["verdict.typedOnly", "verdict.sequenceStopped"].includes(verdict?.messageKey ?? "");
  // Text that came out differently is still in the field, and the steps after it may build on it.
  if (mark.kind === "text") return verdict?.textCheck !== "not_focused";
  if (verdict?.status === "failed" && !stoppedAfterIt) return false;
  // A tap that sends or pays may show nothing, and one that only focuses a field may not either.
  if (mark.classes.length > 0 || action.action === "type" || action.action.startsWith("open_")) return true;
  return verdict
    ? verdict.changed !== false && (!stoppedAfterIt || mark.after.changed !== false)
    : mark.after.changed !== false;
}

/** Where the deeds begin that this one undoes: a page that was opened, perhaps scrolled, and left again. */
function startOfDetour(kept: readonly Deed[], deed: Deed): number | undefined {
  if (deed.kind !== "input" || !goesBack(deed)) return undefined;
  const start = kept.findLastIndex((each) => each.kind !== "input" || !onlyScrolls(each));
  const opening = kept[start];
  if (opening?.kind !== "input" || !mayOnlyOpen(opening)) return undefined;
  const [{ before }, { after }] = [opening.mark, deed.mark];
  return before.activity === after.activity && isSameGlance(before.glance, after.glance) ? start : undefined;
}

function goesBack({ action, mark }: Input): boolean {
  if (action.action === "key") return action.key === "back" || action.key === "home";
  return (
    action.action === "tap" &&
    /^(?:navigate up|back|close|cancel|返回|取消|关闭|转到上一层级)$/i.test(mark.target?.selector?.text ?? "")
  );
}

function onlyScrolls({ action, mark }: Input): boolean {
  return action.action === "scroll" && mark.classes.length === 0;
}

function mayOnlyOpen({ action, mark }: Input): boolean {
  const opens = action.action === "tap" || action.action.startsWith("open_");
  return opens && mark.classes.length === 0 && (mark.target?.checked ?? null) === null;
}
