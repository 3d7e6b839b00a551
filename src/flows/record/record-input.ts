import { isConfirmation } from "../../agent/risk/control.ts";
import { controlAt } from "../../agent/risk/touch.ts";
import type { SentInput } from "../../agent/session/journal.ts";
import type { Snapshot } from "../../agent/observe/snapshot.ts";
import { focusedField } from "../../android/tree/field.ts";
import { flatten, type Hierarchy, type TreeNode } from "../../android/tree/hierarchy.ts";
import { findParts, isSlider } from "../../android/tree/parts.ts";
import { switchStateAt } from "../../android/tree/switch.ts";
import type { Clearance } from "../../core/records/approval.ts";
import { coordinateSpace, project, type Point, type Position, type Size } from "../../core/geometry.ts";
import type { RecordedInput, MarkedTarget, Patch } from "../../core/records/recorded-input.ts";
import { cutPatch, thumbnailOf, hasDetail } from "../../vision/patch.ts";
import { countOf, isButton, isCovered, isDisabled, isList, lineageOf, treeIfRead } from "../controls.ts";
import { selectorAt } from "../selector.ts";

/**
 * Across and down, in shares of the screen's long side. The first that shows anything is taken. Round a blank the
 * picture grows sideways, to the control's own words: what lies above and below is content, which changes.
 */
const pictureRadii = [
  [0.035, 0.035],
  [0.16, 0.02],
] as const;
/** Of the screen's height: the most that is kept of a tall control, to either side of the finger. */
const bandReach = 0.08;

/** Runs for every input of every session, so that any of them can become a flow. */
export function recordInput({ part, input, clearance, before, result }: SentInput): RecordedInput {
  const { snapshot: after, verdict } = result;
  const tree = treeIfRead(before);
  const typedInto = input?.kind === "text" ? treeIfRead(after) : undefined;
  const held = typedInto && focusedField(typedInto)?.text;
  const placeOf = ({ facts, frame }: Snapshot): Omit<RecordedInput["before"], "screen"> => ({
    package: facts.package,
    activity: facts.activity,
    glance: thumbnailOf(frame.grid),
  });
  return {
    part,
    kind: input?.kind === "touch" || input?.kind === "text" ? input.kind : "other",
    classes: clearance?.classes ?? [],
    before: { ...placeOf(before), screen: before.facts.screen },
    after: { ...placeOf(after), changed: verdict.changed },
    target: input?.kind === "touch" ? markTarget(input.at, before, tree, clearance) : null,
    field: input?.kind === "text" && tree ? nameOfField(tree, before) : null,
    ...(typeof held === "string" && { held: countOf(held) }),
  };
}

function markTarget(
  at: Position,
  snapshot: Snapshot,
  tree: Hierarchy | undefined,
  clearance: Clearance | undefined,
): MarkedTarget {
  const { screen } = snapshot.facts;
  const point = project(at, screen);
  // A key of the keyboard is not the control that the tree has beneath it.
  const found = tree && !isCovered(point, snapshot) ? selectorAt(tree, point, screen) : null;
  const blind = { at: project(at, coordinateSpace), selector: null, control: null, checked: null };
  // Where a slider is pressed matters, and its centre is another value.
  if (!tree || !found || isSlider(found.node))
    return { ...blind, patch: found ? null : pictureAround(point, snapshot) };

  const control = controlAt(tree, point);
  const [, top, , bottom] = control?.bounds ?? found.node.bounds;
  const [, labelTop, , labelBottom] = found.node.bounds;
  const reach = screen.height * bandReach;
  // The whole width, because a row's icon or its Delete button looks the same in every row.
  const band = [
    0,
    Math.min(labelTop, Math.max(top, point.y - reach)),
    screen.width,
    Math.max(labelBottom, Math.min(bottom, point.y + reach)),
  ] as const;
  // What "OK" does is said elsewhere on the screen, so its own pixels vouch for nothing.
  const speaksForItself = control?.label && clearance?.targetChecked && !isConfirmation(control.label);
  return {
    ...blind,
    selector: found.selector,
    patch: cutPatch(snapshot.frame.grid, band, screen),
    control: speaksForItself ? { label: control.label, bounds: control.bounds } : null,
    checked: switchStateAt(tree, point, screen),
    disabled: isDisabled(tree, found.node),
    hasFixedWords: !lineageOf(tree, found.node).some(isList) && isFixed(tree, found.node, screen),
  };
}

/** A search result is a row, also in a list that the tree does not call one. */
function isFixed(tree: Hierarchy, node: TreeNode, screen: Size): boolean {
  const [left, , right] = (lineageOf(tree, node).find(({ clickable }) => clickable) ?? node).bounds;
  return node.editable || isButton(tree, node) || right - left < screen.width / 2;
}

function pictureAround({ x, y }: Point, { frame, facts: { screen } }: Snapshot): Patch | null {
  const long = Math.max(screen.width, screen.height);
  const patches = pictureRadii.map(([across, down]) =>
    cutPatch(frame.grid, [x - across * long, y - down * long, x + across * long, y + down * long], screen),
  );
  return patches.find(hasDetail) ?? null;
}

function nameOfField(tree: Hierarchy, { facts }: Snapshot): string | null {
  const field = flatten(tree.roots).findLast(({ editable, focused }) => editable && focused);
  if (!field) return null;
  const caption = findParts(tree, facts.screen).find(({ node }) => node === field)?.caption;
  return [field.hint, field.description, field.resourceId.split("/").at(-1), caption].find(Boolean) ?? null;
}
