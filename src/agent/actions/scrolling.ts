import { uncoveredPart } from "../../android/tree/bounds.ts";
import { elementsOf, type TreeElement } from "../../android/tree/elements.ts";
import { flatten, type Hierarchy } from "../../android/tree/hierarchy.ts";
import { foldText, holdsWords } from "../../android/tree/text-match.ts";
import { isTiedToScreen, labelOf, type ActionOf } from "../../core/actions.ts";
import {
  areaOf,
  centreOf,
  contains,
  heightOf,
  intersection,
  project,
  type Bounds,
} from "../../core/geometry.ts";
import { note, type Note } from "../../core/messages/notes.ts";
import { quote } from "../../core/messages/template.ts";
import type { Verdict } from "../../core/records/records.ts";
import { coveredOn, waitForTree, type Snapshot } from "../observe/snapshot.ts";
import { isLauncher } from "../risk/apps.ts";
import { swipeKind } from "../risk/gestures.ts";
import { requireTree } from "./find-target.ts";
import { PassedText } from "./passed-text.ts";
import type { PreparedAction, PrepareContext } from "./prepared-action.ts";
import { scrollPath, targetOf, type Target } from "./targets.ts";
import { prepareSwipe } from "./touches.ts";
import { judgeChange, verdict, type AfterAction } from "./verdicts.ts";

const strokeMs = 350;
/** As a share of the screen's height. Less of a line than this cannot be read or tapped. */
const thinnestText = 0.01;
/** A list that shows a spinner gets this many strokes, each with its wait, to bring more rows. */
const maxIdleWhileLoading = 6;

type Scroll = ActionOf<"scroll">;
type ListTarget = Target & { element: TreeElement };

/** Prepares one scroll, or with `until` or `read` the first of as many as it takes. */
export async function prepareScroll(
  action: Scroll,
  snapshot: Snapshot,
  context: PrepareContext,
): Promise<PreparedAction> {
  const target = {
    ...targetOf(action, snapshot),
    ...(isTiedToScreen(action) && { chosenOn: context.origin }),
  };
  if (action.until !== undefined || action.read) return scrollOn(action, target, snapshot, context);
  const first = prepareStroke(action, target, snapshot);
  // A flow repeats what was recorded, and a stroke that may move a control is never repeated.
  if (context.replay ?? first.input) return first;
  // A list may load more at its end, and a busy app may miss a stroke.
  return followedBy(first, (afterAction) => {
    const judged = judgeChange(afterAction);
    if (judged.status !== "no_effect") return { verdict: judged };
    const again: PreparedAction = {
      ...prepareStroke(action, target, afterAction.after),
      repeatsStroke: true,
      judge: (last) =>
        judgeChange(last).status === "no_effect"
          ? verdict("no_effect", note("verdict.listEnds"), last)
          : judgeChange(last),
    };
    return { verdict: judged, next: again };
  });
}

async function scrollOn(
  action: Scroll,
  aimed: Target,
  start: Snapshot,
  context: PrepareContext,
): Promise<PreparedAction> {
  const { clock, readBackWaitMs, next, timeLeftMs } = context;
  const { until = "" } = action;
  // If the next action is to tap it, a longer text that only holds it will not do.
  const isWhole = next !== undefined && foldText(labelOf(next) ?? "") === foldText(until);
  const firstTree = await requireTree(start, context);
  const passedText = action.read ? new PassedText(stripOf(action, aimed, firstTree, start)) : undefined;
  const reading = passedText && { passedText };
  passedText?.add(firstTree, start.facts.screen);
  const shown = findText(until, isWhole, firstTree, start);
  if (shown !== undefined)
    return {
      precondition: { needs: "nothing" },
      ...reading,
      judge: (afterAction) => verdict("confirmed", found(shown, 0), afterAction),
    };

  // An endless feed must not take all the time that the task has.
  const stopAtMsLeft = timeLeftMs() / 2;
  const text = quote(until, 80);
  const strokeFrom = (
    snapshot: Snapshot,
    tree: Hierarchy,
    scrolls: number,
    idleStrokes: number,
  ): PreparedAction => {
    const { chosenOn, ...sameTarget } = aimed;
    const target = isTiedToScreen(action)
      ? scrolls === 1
        ? aimed
        : sameTarget
      : (listToMove(action, tree, snapshot) ?? aimed);
    const stroke = { ...prepareStroke(action, target, snapshot), ...reading, repeatsStroke: scrolls > 1 };
    return followedBy(stroke, async (afterAction, signal) => {
      const { after } = afterAction;
      const end = (status: Verdict["status"], reason: Note): Judged => ({
        verdict: verdict(status, reason, {
          ...afterAction,
          changed: scrolls > idleStrokes + 1 || afterAction.changed,
        }),
      });
      if (after.facts.activity !== start.facts.activity) return end("failed", note("verdict.otherPage"));
      const later = await waitForTree(after, readBackWaitMs, clock, signal);
      if (!later) return end("failed", note("verdict.scrolledBlind", { scrolls }));
      passedText?.add(later, after.facts.screen);
      const match = findText(until, isWhole, later, after);
      if (match !== undefined) return end("confirmed", found(match, scrolls));
      const isIdle = layoutOf(action, later, after) === layoutOf(action, tree, snapshot);
      const idle = isIdle ? idleStrokes + 1 : 0;
      const isOutOfTime = timeLeftMs() < stopAtMsLeft;
      // A text that was asked for and has not shown is a surprise.
      const status = until === "" ? "confirmed" : "failed";
      if (isLoadingMore(later, after)) {
        if (idle >= maxIdleWhileLoading) return end("failed", note("verdict.stillLoading"));
      } else if (idle >= 2) {
        if (until) return end(status, note("verdict.notInList", { text, scrolls }));
        return end(
          status,
          idle === scrolls ? note("verdict.nothingMoved") : note("verdict.readToEnd", { scrolls }),
        );
      }
      if (maySlide(action, target, tree, snapshot)) return end("failed", note("verdict.notRepeated"));
      if (passedText && (passedText.isFull || isOutOfTime))
        return end(status, note("verdict.readSoFar", { scrolls }));
      if (isOutOfTime) return end(status, note("verdict.listGoesOn", { text, scrolls }));
      return { verdict: judgeChange(afterAction), next: strokeFrom(after, later, scrolls + 1, idle) };
    });
  };
  return strokeFrom(start, firstTree, 1, 0);
}

interface Judged {
  verdict: Verdict;
  next?: PreparedAction;
}

/** Lets the verdict of a stroke decide whether another follows. */
function followedBy(
  stroke: PreparedAction,
  judge: (afterAction: AfterAction, signal: AbortSignal) => Judged | Promise<Judged>,
): PreparedAction {
  const prepared: PreparedAction = {
    ...stroke,
    async judge(afterAction, signal) {
      const { verdict: judged, next } = await judge(afterAction, signal);
      if (next) prepared.followUp = { prepare: () => Promise.resolve(next) };
      return judged;
    },
  };
  return prepared;
}

function prepareStroke(action: Scroll, target: Target, snapshot: Snapshot): PreparedAction {
  const [from, to] = scrollPath(action, target, snapshot.facts.screen, coveredOn(snapshot));
  const prepared = prepareSwipe({ from, to, durationMs: strokeMs, brake: true }, snapshot, target.chosenOn);
  return prepared.input ? prepared : { ...prepared, precondition: { needs: "page" } };
}

function found(text: string, scrolls: number): Note {
  return note("verdict.scrolledTo", { text: quote(text, 80), scrolls });
}

/** The text on the screen that holds these words. What is typed in a field does not count, since a search shows it. */
function findText(
  words: string,
  isWhole: boolean,
  { roots }: Hierarchy,
  snapshot: Snapshot,
): string | undefined {
  const { width, height } = snapshot.facts.screen;
  const wanted = foldText(words);
  const covered = coveredOn(snapshot);
  const texts = flatten(roots).flatMap(({ visible, editable, text, description, hint, bounds }) => {
    const holding = [editable ? "" : text, description, hint].filter(
      (each) => each !== "" && holdsWords(foldText(each), wanted),
    );
    const onScreen = visible && holding.length > 0 ? intersection(bounds, [0, 0, width, height]) : null;
    const part = onScreen && uncoveredPart(onScreen, covered);
    return part && heightOf(part) >= thinnestText * height ? holding : [];
  });
  return texts.find((text) => foldText(text) === wanted) ?? (isWhole ? undefined : texts[0]);
}

export function isAtEnd({ node }: TreeElement, { direction }: Scroll): boolean {
  return (["down", "right"].includes(direction) ? node.canScrollForward : node.canScrollBackward) === false;
}

export function largestList(tree: Hierarchy, snapshot: Snapshot): ListTarget | undefined {
  const [list] = listsIn(tree, snapshot);
  // A row of chips may be all that calls itself a list, on a page that scrolls as a whole.
  return list && heightOf(list.element.bounds) > snapshot.facts.screen.height / 4 ? list : undefined;
}

/** The largest first. */
function listsIn(tree: Hierarchy, { facts: { screen } }: Snapshot): ListTarget[] {
  return elementsOf(tree, screen)
    .filter(({ role }) => role === "list")
    .sort((a, b) => areaOf(b.bounds) - areaOf(a.bounds))
    .map((element) => ({ at: { ...centreOf(element.bounds), within: screen }, element }));
}

function listToMove(action: Scroll, tree: Hierarchy, snapshot: Snapshot): ListTarget | undefined {
  const sideways = isSideways(action) ? listsIn(tree, snapshot) : [];
  return sideways.find((list) => !maySlide(action, list, tree, snapshot)) ?? largestList(tree, snapshot);
}

/** Where a sideways list lies. The rest of the page stays still, and would be read again after each stroke. */
function stripOf(action: Scroll, { at }: Target, tree: Hierarchy, snapshot: Snapshot): Bounds | undefined {
  if (!isSideways(action)) return undefined;
  const point = project(at, snapshot.facts.screen);
  const list = isTiedToScreen(action)
    ? listsIn(tree, snapshot).findLast(({ element }) => contains(element.bounds, point))
    : listToMove(action, tree, snapshot);
  return list?.element.bounds;
}

function isSideways({ direction }: Scroll): boolean {
  return direction === "left" || direction === "right";
}

/** One progress bar, low on the screen, is a list's spinner. Several belong to its rows. */
function isLoadingMore({ roots }: Hierarchy, { facts: { screen } }: Snapshot): boolean {
  const [bar, ...others] = flatten(roots).filter(
    ({ visible, className }) => visible && className.endsWith("ProgressBar"),
  );
  return bar !== undefined && others.length === 0 && bar.bounds[1] > screen.height / 2;
}

/** Whether the stroke may dismiss a row or move a control. Repeated, it could empty an inbox in one operation. */
function maySlide(action: Scroll, target: Target, tree: Hierarchy, { facts }: Snapshot): boolean {
  const [from, to] = scrollPath(action, target, facts.screen, []);
  const kind = swipeKind(tree, project(from, facts.screen), project(to, facts.screen), facts.screen);
  return kind === "slide" && !isLauncher(facts.package);
}

/** The tree tells a list's end better than pixels do, which an animation or a glow at the edge also changes. */
function layoutOf(action: Scroll, tree: Hierarchy, snapshot: Snapshot): string {
  // Once the list says that it has ended, a countdown or a clock that goes on is no sign that it moved.
  const list = isTiedToScreen(action) ? undefined : listToMove(action, tree, snapshot);
  const hasEnded = list !== undefined && isAtEnd(list.element, action);
  return JSON.stringify(
    elementsOf(tree, snapshot.facts.screen).map(({ label, bounds }) =>
      hasEnded ? [label.replace(/\d+/g, ""), bounds[1]] : [label, bounds],
    ),
  );
}
