import { uncoveredPart } from "../../android/tree/bounds.ts";
import { elementsOf, type TreeElement } from "../../android/tree/elements.ts";
import type { Hierarchy } from "../../android/tree/hierarchy.ts";
import {
  elementAt,
  elementsLabelled,
  isSamePage,
  isTypedIn,
  pointOfLabel,
  pointOn,
  sameElements,
  similarLabels,
} from "../../android/tree/labels.ts";
import type { TargetedAction } from "../../core/actions.ts";
import { heightOf, project, type Point } from "../../core/geometry.ts";
import { CodedError, createError } from "../../core/messages/errors.ts";
import { quote, shorten } from "../../core/messages/template.ts";
import { isCurrent } from "../observe/reread.ts";
import { coveredOn, waitForTree, type Snapshot } from "../observe/snapshot.ts";
import { canHideKeyboard, prepareHidingKeyboard } from "./keyboard.ts";
import type { PreparedAction, PrepareContext } from "./prepared-action.ts";
import { targetOf, type Target } from "./targets.ts";
import { judgeWait } from "./verdicts.ts";

/** A page that an earlier input opened gets this long to fill. That is still less than asking a model again. */
const fillWaitMs = 2000;
const lookAgainMs = 200;

type Action = Exclude<TargetedAction, { action: "scroll" }>;
type Prepare = (target: Target, snapshot: Snapshot) => PreparedAction;

/** How to find a target in a tree that is read when its turn has come. */
interface Search {
  /** For messages. */
  label: string;
  matches: (elements: readonly TreeElement[]) => TreeElement[];
  /** Where on the element to touch, if that is known. */
  pointIn?: (element: TreeElement) => Point | undefined;
  /** Takes the place of a refusal when there is no tree, or no match in it. */
  otherwise?: (snapshot: Snapshot) => PreparedAction;
}

/** Finds the action's target, and prepares its touch. A look at the screen, or closing the keyboard, may come first. */
export async function withTarget(
  action: Action,
  snapshot: Snapshot,
  context: PrepareContext,
  prepare: Prepare,
): Promise<PreparedAction> {
  const { origin, followsInput } = context;
  const { label } = action;
  if (label === undefined) {
    const target = { ...targetOf(action, snapshot), chosenOn: origin };
    const search = followsInput ? searchForSame(target, origin, (on) => prepare(target, on)) : undefined;
    return search ? new Finder(search, context, prepare).findOn(snapshot) : prepare(target, snapshot);
  }
  const isTyping = action.action === "type";
  // After a search, the field shows the words before the result does.
  const matches: Search["matches"] = (elements) =>
    elementsLabelled(
      followsInput && !isTyping ? elements.filter((element) => !isTypedIn(element, label)) : elements,
      label,
      isTyping,
    );
  const pointIn: Search["pointIn"] = (element) => pointOfLabel(element, label);
  const finder = new Finder({ label, matches, pointIn }, context, prepare);
  // The page may have moved while the planner thought. It must still be the page that the planner saw.
  return followsInput || isCurrent(snapshot)
    ? finder.findOn(snapshot)
    : finder.lookFirst({ needs: "page" }, 0);
}

/** Throws unless there is a tree, since text is all that the action has to go by. */
export async function requireTree(
  snapshot: Snapshot,
  { readBackWaitMs, clock, signal }: PrepareContext,
): Promise<Hierarchy> {
  const tree = await waitForTree(snapshot, readBackWaitMs, clock, signal);
  if (tree) return tree;
  const { result } = snapshot.tree;
  throw createError("label.noTree", {
    reason: (result instanceof CodedError ? result : createError("tree.slow")).toJSON(),
  });
}

/** A keyboard moves a form, so a later target is tied to its element, if the first tree has only one such. */
function searchForSame(
  { at }: Target,
  { tree, facts }: Snapshot,
  otherwise: Search["otherwise"] & {},
): Search | undefined {
  const elements = tree.hierarchy ? elementsOf(tree.hierarchy, facts.screen) : [];
  const point = project(at, facts.screen);
  const chosen = elementAt(elements, point);
  // On a slider or a map, the point itself is what was meant.
  const isAnywhereAlike =
    chosen &&
    chosen.role !== "slider" &&
    (chosen.node.editable || heightOf(chosen.bounds) < facts.screen.height / 5);
  if (!isAnywhereAlike || sameElements(elements, chosen).length !== 1) return undefined;
  return {
    label: chosen.label,
    matches: (later) => (isSamePage(elements, later) ? sameElements(later, chosen) : []),
    pointIn: ({ bounds }) => ({
      x: point.x + bounds[0] - chosen.bounds[0],
      y: point.y + bounds[1] - chosen.bounds[1],
    }),
    otherwise,
  };
}

class Finder {
  readonly #search: Search;
  readonly #context: PrepareContext;
  readonly #prepare: Prepare;
  readonly #giveUpAt: number;
  #hasHiddenKeyboard = false;
  #timesFound = 0;

  constructor(search: Search, context: PrepareContext, prepare: Prepare) {
    this.#search = search;
    this.#context = context;
    this.#prepare = prepare;
    this.#giveUpAt = context.followsInput && !search.otherwise ? context.clock.now() + fillWaitMs : 0;
  }

  async findOn(snapshot: Snapshot): Promise<PreparedAction> {
    const { matches, pointIn, otherwise } = this.#search;
    const { readBackWaitMs, clock, signal } = this.#context;
    if (otherwise && !(await waitForTree(snapshot, readBackWaitMs, clock, signal)))
      return otherwise(snapshot);
    const { screen } = snapshot.facts;
    const elements = elementsOf(await requireTree(snapshot, this.#context), screen);
    const label = quote(this.#search.label, 80);
    const [element, ...others] = matches(elements);
    if (!element) return this.#whenMissing(snapshot, elements);
    if (others.length > 0) throw createError("label.ambiguous", { label, count: others.length + 1 });
    if (!element.enabled) throw createError("element.disabled", { label: shorten(element.label, 80) });

    const covered = coveredOn(snapshot);
    const bounds = uncoveredPart(element.bounds, covered);
    if (!bounds && this.#canHideKeyboard(snapshot)) return this.#hideKeyboard(snapshot);
    const point = bounds && pointOn(elements, element, covered, pointIn?.(element));
    if (!point) throw createError("label.covered", { label });
    const target = { at: { ...point, within: screen }, element: { role: element.role, bounds } };
    const prepared = this.#prepare(target, snapshot);
    // A toast may fade over the target, or a banner may move it. That is worth one more look.
    if (this.#timesFound++ === 0) prepared.ifTargetChanged = () => this.lookFirst({ needs: "page" }, 0);
    return prepared;
  }

  lookFirst(precondition: PreparedAction["precondition"], pauseMs: number): PreparedAction {
    return { precondition, pauseMs, judge: judgeWait, followUp: this.#again };
  }

  get #again(): PreparedAction["followUp"] & {} {
    return {
      prepare: ({ status }, after) => (status === "failed" ? Promise.resolve(undefined) : this.findOn(after)),
    };
  }

  #whenMissing(snapshot: Snapshot, elements: readonly TreeElement[]): PreparedAction {
    const { label, otherwise } = this.#search;
    const { clock, followsInput } = this.#context;
    // An app that shrinks above the keyboard drops the rest of its form from the tree.
    if (followsInput && this.#canHideKeyboard(snapshot)) return this.#hideKeyboard(snapshot);
    if (otherwise) return otherwise(snapshot);
    if (clock.now() < this.#giveUpAt) return this.lookFirst({ needs: "nothing" }, lookAgainMs);
    const similar = similarLabels(elements, label)
      .slice(0, 3)
      .map((other) => quote(other, 80));
    throw similar.length > 0
      ? createError("label.missingBut", { label: quote(label, 80), similar: similar.join(", ") })
      : createError("label.missing", { label: quote(label, 80) });
  }

  #canHideKeyboard(snapshot: Snapshot): boolean {
    return !this.#hasHiddenKeyboard && canHideKeyboard(snapshot);
  }

  #hideKeyboard(snapshot: Snapshot): PreparedAction {
    this.#hasHiddenKeyboard = true;
    return prepareHidingKeyboard(snapshot, this.#again);
  }
}
