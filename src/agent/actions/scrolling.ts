import { elementsOf, type TreeElement } from "../../android/tree/elements.ts";
import type { Hierarchy } from "../../android/tree/hierarchy.ts";
import { foldText } from "../../android/tree/text-match.ts";
import { isTiedToScreen, labelOf, type ActionOf } from "../../core/actions.ts";
import { areaOf, centreOf, contains, heightOf, project } from "../../core/geometry.ts";
import { note, type Note } from "../../core/messages/notes.ts";
import { quote } from "../../core/messages/template.ts";
import type { Verdict } from "../../core/records/records.ts";
import { isNewPage } from "../../vision/difference.ts";
import { coveredOn, waitForTree, type Snapshot } from "../observe/snapshot.ts";
import { isLauncher } from "../risk/apps.ts";
import { swipeKind } from "../risk/gestures.ts";
import { requireTree } from "./find-target.ts";
import { findText } from "./find-text.ts";
import { ListView } from "./list-view.ts";
import { PassedText } from "./passed-text.ts";
import type { PreparedAction, PrepareContext } from "./prepared-action.ts";
import { ListHistory, RowWait, rowWaitMs } from "./row-wait.ts";
import { scrollPath, targetOf, type Target } from "./targets.ts";
import { prepareSwipe } from "./touches.ts";
import { judgeChange, verdict, type AfterAction } from "./verdicts.ts";

const strokeMs = 350;
/** Sends nothing, so a pause ends the wait at once. */
const look: PreparedAction = { precondition: { needs: "nothing" }, pauseMs: 200, judge: judgeChange };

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
  return action.until !== undefined || action.read
    ? scrollOn(action, target, snapshot, context)
    : scrollOnce(action, target, snapshot, context);
}

function scrollOnce(
  action: Scroll,
  target: Target,
  start: Snapshot,
  context: PrepareContext,
): PreparedAction {
  const { clock, readBackWaitMs, timeLeftMs } = context;
  const first = prepareStroke(action, target, start);
  // A flow repeats what was recorded, and a stroke that may move a control is never repeated.
  if (context.replay ?? first.input) return first;
  const wait = new RowWait(clock);
  // The planner sees this screen and any sign of loading on it, so the wait is never a longer one.
  const limitMs = Math.min(rowWaitMs.usual, timeLeftMs() / 2);
  const untilMoved = (prepared: PreparedAction): PreparedAction =>
    followedBy(prepared, async (afterAction, signal) => {
      const { after, changed } = afterAction;
      const judged = judgeChange(afterAction);
      if (prepared.send) {
        if (judged.status !== "no_effect") return { verdict: judged };
        wait.noteIdleStroke(clock.now());
      } else if (
        after.facts.activity !== start.facts.activity ||
        isNewPage(start.frame.grid, after.frame.grid, [...start.ambient, ...after.ambient])
      ) {
        return { verdict: verdict("confirmed", note("verdict.changed"), { ...afterAction, changed: true }) };
      }
      if (after.phone.tree.isQuick) await after.tree.within(readBackWaitMs, clock, signal);
      const tree = after.tree.hierarchy;
      const view = tree && viewOf(action, target, tree, after);
      const hasNoList = view && !view.hasList && !view.isLoading;
      const next = wait.next(hasNoList ? 0 : limitMs, view, changed === true);
      if (next === "stop") {
        const reason = note(view?.isLoading ? "verdict.stillLoading" : "verdict.listEnds");
        return { verdict: verdict("no_effect", reason, afterAction) };
      }
      const again = next === "look" ? look : { ...prepareStroke(action, target, after), repeatsStroke: true };
      return { verdict: judged, next: untilMoved(again) };
    });
  return untilMoved(first);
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
  // Beside a sideways list the page stays still, and would be read again after each stroke.
  const strip = isSideways(action) ? listUnder(action, aimed, firstTree, start)?.bounds : undefined;
  const passedText = action.read ? new PassedText(strip) : undefined;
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
  const wait = new RowWait(clock);
  const history = new ListHistory(viewOf(action, aimed, firstTree, start));
  let scrolls = 0;
  let hasMoved = false;

  const strokeFrom = (snapshot: Snapshot, tree: Hierarchy): PreparedAction => {
    const { chosenOn, ...sameTarget } = aimed;
    scrolls++;
    const target = isTiedToScreen(action)
      ? scrolls === 1
        ? aimed
        : sameTarget
      : (listToMove(action, tree, snapshot) ?? aimed);
    const stroke = { ...prepareStroke(action, target, snapshot), repeatsStroke: scrolls > 1 };
    return goingOn(stroke, maySlide(action, target, tree, snapshot));
  };

  const goingOn = (prepared: PreparedAction, mayHaveSlid = false): PreparedAction =>
    followedBy({ ...prepared, ...reading }, async (afterAction, signal) => {
      const { after } = afterAction;
      const endedAt = clock.now();
      const end = (status: Verdict["status"], reason: Note): Judged => ({
        verdict: verdict(status, reason, { ...afterAction, changed: hasMoved || afterAction.changed }),
      });
      if (after.facts.activity !== start.facts.activity) return end("failed", note("verdict.otherPage"));
      const tree = await waitForTree(after, readBackWaitMs, clock, signal);
      if (!tree) return end("failed", note("verdict.scrolledBlind", { scrolls }));
      passedText?.add(tree, after.facts.screen);
      const view = viewOf(action, aimed, tree, after);
      if (history.add(view, wait.hasBegun, prepared.send !== undefined)) {
        hasMoved = true;
        wait.reset();
      } else if (prepared.send) wait.noteIdleStroke(endedAt);
      const match = findText(until, isWhole, tree, after);
      if (match !== undefined) return end("confirmed", found(match, scrolls));
      // A text that was asked for and has not shown is a surprise.
      const status = until === "" ? "confirmed" : "failed";
      // Some lists show their spinner, and fetch only when they are pulled again.
      const step = wait.next(history.waitMs, view, view.isLoading);
      if (step === "stop") {
        const { seconds } = wait;
        if (view.isLoading) return end("failed", note("verdict.stillLoading"));
        if (until) return end(status, note("verdict.notInList", { text, scrolls, seconds }));
        return end(
          status,
          hasMoved
            ? note("verdict.readToEnd", { scrolls, seconds })
            : note("verdict.nothingMoved", { seconds }),
        );
      }
      if (mayHaveSlid) return end("failed", note("verdict.notRepeated"));
      const isOutOfTime = timeLeftMs() < stopAtMsLeft;
      if (passedText && (passedText.isFull || isOutOfTime))
        return end(status, note("verdict.readSoFar", { scrolls }));
      if (isOutOfTime) return end(status, note("verdict.listGoesOn", { text, scrolls }));
      return {
        verdict: judgeChange(afterAction),
        next: step === "look" ? goingOn(look) : strokeFrom(after, tree),
      };
    });
  return strokeFrom(start, firstTree);
}

interface Judged {
  verdict: Verdict;
  next?: PreparedAction;
}

/** Lets the verdict of a stroke or a look decide what follows. */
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

/** The list that the strokes move, as far as the tree tells. */
function listUnder(
  action: Scroll,
  { at }: Target,
  tree: Hierarchy,
  snapshot: Snapshot,
): TreeElement | undefined {
  if (!isTiedToScreen(action)) return listToMove(action, tree, snapshot)?.element;
  const point = project(at, snapshot.facts.screen);
  const lists = listsIn(tree, snapshot).filter(({ element }) => contains(element.bounds, point));
  return lists.at(isSideways(action) ? -1 : 0)?.element;
}

function viewOf(action: Scroll, target: Target, tree: Hierarchy, snapshot: Snapshot): ListView {
  return new ListView(action, tree, snapshot, listUnder(action, target, tree, snapshot));
}

function isSideways({ direction }: Scroll): boolean {
  return direction === "left" || direction === "right";
}

/** Whether the stroke may dismiss a row or move a control. Repeated, it could empty an inbox in one operation. */
function maySlide(action: Scroll, target: Target, tree: Hierarchy, { facts }: Snapshot): boolean {
  const [from, to] = scrollPath(action, target, facts.screen, []);
  const kind = swipeKind(tree, project(from, facts.screen), project(to, facts.screen), facts.screen);
  return kind === "slide" && !isLauncher(facts.package);
}
