import type { Hierarchy } from "../../android/tree/hierarchy.ts";
import { shorten } from "../../core/template.ts";
import { isConfirmation, maxLabelLength, readControl, type Control } from "./control.ts";
import { captionsOf, focusedView, isComposer, isOneTimeCodeField, isSearch, namesOf } from "./fields.ts";
import { idWordsOf, namesAField } from "./ids.ts";
import {
  ancestorsOf,
  gapBetween,
  isBeside,
  isButton,
  isInTopBar,
  windowOf,
  within,
  type View,
} from "./views.ts";
import { find } from "./vocabulary.ts";
import { classesOfBareCommand, isDismissal, mentions, saysOnly } from "./words.ts";

interface Neighbour {
  view: View;
  control: Control | null;
}

/** How many of the controls nearest to a field are read. */
const maxNeighbours = 40;

/** What Enter would do, or Space on a focused button. Null when nothing is focused, or the tree cannot tell. */
export function controlForKey(hierarchy: Hierarchy): Control | null {
  const focused = focusedView(hierarchy);
  if (!focused) return null;
  if (focused.node.editable) return readField(focused);
  // A focused list or page passes the key to something that the tree does not name.
  const button = [focused, ...ancestorsOf(focused)].find(({ takesTouch }) => takesTouch);
  return readControl(button ?? { ...focused, children: [] }, null);
}

function readField(field: View): Control | null {
  const { bounds } = field.node;
  const captions = captionsOf(field);
  const own = { label: shorten(captions[0] ?? "", maxLabelLength), bounds, classes: [], words: [] };
  const near = neighboursOf(field);
  const beside = near.filter(({ view }) => isBeside(view.node.bounds, bounds));
  const below = near.filter(({ view }) => view.node.bounds[1] >= bounds[3]);
  const firstSubmit = (among: Neighbour[]): Control | undefined =>
    among.find((neighbour) => submits(neighbour, below))?.control ?? undefined;

  if (isSearch(field)) return firstSubmit(beside.filter(({ control }) => !isSearchButton(control))) ?? own;
  // A composer's line may also have a button that starts a payment, which Enter does not press.
  const mayBeComposer = isComposer(field) || saysOnly(field.node.text, find.composer);
  const sending = beside.filter(({ control }) => !control?.classes.every((name) => name === "pay"));
  const submit = firstSubmit([...sending, ...(mayBeComposer ? [] : beside), ...below]);
  if (submit) return submit;
  // Many composers show their send button only once they hold text.
  if (mayBeComposer) return { ...own, classes: ["send"] };
  const inToolbar = firstSubmit(near.filter(({ view }) => isInTopBar(view)));
  if (inToolbar) return inToolbar;

  // An unlabelled icon next to it, or the form's unlabelled button, may send.
  const next = [...beside, ...below.filter(({ view }) => !view.node.checkable).slice(0, 1)];
  const isNamed = captions.length > 0 || field.node.password || namesAField(idWordsOf(field));
  // Enter after an amount or a code may complete a payment.
  const mayPay = isOneTimeCodeField(field.node) || namesOf(field).some((name) => mentions(name, find.total));
  if (!isNamed || mayPay || isUnderList(field) || next.some(({ control }) => control === null)) return null;
  return {
    ...own,
    words: [...captions, ...next.flatMap(({ control }) => control?.words ?? [])],
    ...(next.some(({ control }) => control?.isAtStake) && { isAtStake: true }),
  };
}

/** Nearest first. Never what lies above the field in the page, where a conversation has its bubbles. */
function neighboursOf(field: View): Neighbour[] {
  const { bounds } = field.node;
  const around = new Set(ancestorsOf(field));
  return within(windowOf(field))
    .filter((view) => view.takesTouch && !view.node.editable && !around.has(view))
    .filter((view) => (field.inList || !view.inList) && (view.node.bounds[3] > bounds[1] || isInTopBar(view)))
    .sort((a, b) => gapBetween(bounds, a.node.bounds) - gapBetween(bounds, b.node.bounds))
    .slice(0, maxNeighbours)
    .map((view) => ({ view, control: readControl(view, null) }));
}

/** Enter does not press a toolbar's Delete, but it does press the answer of a dialog that deletes. */
function submits({ view, control }: Neighbour, below: Neighbour[]): boolean {
  if (!control || control.classes.length === 0) return false;
  const { label, classes, words, bounds } = control;
  const isCancel = (other: Control | null): boolean =>
    other !== null && isBeside(other.bounds, bounds) && isDismissal(other.label);
  if (isConfirmation(label) || below.some((other) => isCancel(other.control))) return true;
  // In a top bar, a few words that only contain a verb are a title or a bubble.
  const isCommand =
    isButton(view) || words.length === 0 || !isInTopBar(view) || classesOfBareCommand(label).length > 0;
  return isCommand && classes.some((name) => ["send", "publish", "pay"].includes(name));
}

/** Android's own search box calls its button "Submit query". */
function isSearchButton(control: Control | null): boolean {
  return control !== null && (mentions(control.label, find.search) || /^submit$/i.test(control.label));
}

/** A field that stays put under a list is a conversation's, whatever it is called. */
function isUnderList(field: View): boolean {
  return (
    !field.inList &&
    within(windowOf(field)).some(({ inList, node }) => inList && node.bounds[3] <= field.node.bounds[1]) &&
    !within(windowOf(field)).some(({ inList, node }) => inList && node.bounds[1] >= field.node.bounds[3])
  );
}
