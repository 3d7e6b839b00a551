import { elementsOf, type TreeElement } from "../../android/tree/elements.ts";
import { ignoreErrors } from "../../core/async/abort.ts";
import type { Clock } from "../../core/async/clock.ts";
import { note, type Note } from "../../core/messages/notes.ts";
import { quote } from "../../core/messages/template.ts";
import type { Verdict } from "../../core/records/records.ts";
import type { StepAction } from "../../core/step-action.ts";
import type { Snapshot } from "../observe/snapshot.ts";
import { isAtEnd } from "./list-view.ts";
import type { PassedText } from "./passed-text.ts";

/** The tree was asked for while the screen settled. One that takes longer is not worth holding the step for. */
const treeWaitMs = 250;
const shown = { appeared: 6, gone: 3, switches: 4 };

export interface Change {
  action: StepAction;
  before: Snapshot;
  after: Snapshot;
  verdict: Verdict;
  startedAt: number;
  passedText: PassedText | undefined;
}

interface Secrets {
  mayShowIn(snapshot: Snapshot): boolean;
}

/** What an action brought about, as far as the phone's state and the two trees tell. Screen text is quoted as JSON. */
export async function describeChanges(
  change: Change,
  secrets: Secrets,
  clock: Clock,
  signal: AbortSignal,
): Promise<Note[]> {
  const { before, after } = change;
  if (after.phone.tree.isQuick) await ignoreErrors(() => after.tree.within(treeWaitMs, clock, signal));
  const [earlier, later] = [before, after].map((snapshot) =>
    snapshot.tree.hierarchy && !secrets.mayShowIn(snapshot)
      ? elementsOf(snapshot.tree.hierarchy, snapshot.facts.screen)
      : undefined,
  );
  const mayQuote = !secrets.mayShowIn(after);
  if (change.passedText) return mayQuote ? [change.passedText.describe()] : [];
  const toasts = mayQuote ? after.phone.tree.toastsSince(change.startedAt) : [];
  return [
    ...placeChanges(change),
    ...(earlier && later ? contentChanges(change, earlier, later) : []),
    ...(later && hasScrolledToEnd(change, later) ? [note("detail.listEnd")] : []),
    ...toasts.map((text) => note("detail.toast", { text: quote(text, 200) })),
  ];
}

export function withDetails(verdict: Verdict, details: Note[]): Verdict {
  return details.length > 0 ? { ...verdict, message: verdict.message + suffixOf(details), details } : verdict;
}

export function withoutDetails({ details = [], ...verdict }: Verdict): Verdict {
  return { ...verdict, message: verdict.message.slice(0, verdict.message.length - suffixOf(details).length) };
}

function suffixOf(details: readonly Note[]): string {
  return details.map(({ message }) => ` ${message}`).join("");
}

function placeChanges({ action, before: { facts: before }, after: { facts: after } }: Change): Note[] {
  const notes: Note[] = [];
  // An opening's own verdict names the app.
  if (!action.action.startsWith("open_") && after.package !== null && before.package !== null) {
    if (after.package !== before.package) notes.push(note("verdict.otherApp", { package: after.package }));
    else if (after.activity !== before.activity) notes.push(note("verdict.otherPage"));
  }
  if (before.keyboardShown === false && after.keyboardShown) notes.push(note("detail.keyboardOpened"));
  if (before.keyboardShown && after.keyboardShown === false) notes.push(note("detail.keyboardClosed"));
  return notes;
}

function contentChanges(
  change: Change,
  earlier: readonly TreeElement[],
  later: readonly TreeElement[],
): Note[] {
  const { action, before, after } = change;
  const isSamePage = before.facts.activity === after.facts.activity;
  const [was, is] = [earlier, later].map(textsOf) as [Set<string>, Set<string>];
  const appeared = [...is].filter((text) => !isSamePage || !was.has(text));
  // What a scroll, a keyboard or another page takes out of view is not gone.
  const staysInView =
    isSamePage &&
    !["scroll", "swipe"].includes(action.action) &&
    before.facts.keyboardShown === after.facts.keyboardShown;
  const gone = staysInView ? [...was].filter((text) => !is.has(text)) : [];
  return [
    ...(isSamePage ? switchChanges(earlier, later) : []),
    ...fieldChanges(change, earlier, later),
    ...listing("appeared", appeared),
    ...listing("gone", gone),
  ];
}

/** Only when no list can go further, since it is not known which of them took the stroke. */
function hasScrolledToEnd({ action, verdict }: Change, later: readonly TreeElement[]): boolean {
  if (action.action !== "scroll" || verdict.status !== "confirmed") return false;
  const lists = later.filter(({ node }) => node.scrollable);
  return lists.length > 0 && lists.every((list) => isAtEnd(list, action));
}

/**
 * What a person typed into a field may be a code, so only a field that the action wrote in is quoted. An icon's name
 * and an avatar's letter say the least, and come last.
 */
function textsOf(elements: readonly TreeElement[]): Set<string> {
  const texts = elements.flatMap(({ node, words }) => (node.editable ? node.hint || [] : words));
  const icons = new Set(elements.map(({ node }) => node.description));
  const saysLittle = (text: string): number => Number(icons.has(text) || /^[A-Z]$/.test(text));
  return new Set(texts.sort((a, b) => saysLittle(a) - saysLittle(b)));
}

function switchChanges(earlier: readonly TreeElement[], later: readonly TreeElement[]): Note[] {
  const statesOf = (elements: readonly TreeElement[], label: string): (boolean | undefined)[] => [
    ...new Set(
      elements
        .filter((each) => each.label === label && each.checked !== undefined)
        .map(({ checked }) => checked),
    ),
  ];
  const labels = new Set(later.filter(({ checked }) => checked !== undefined).map(({ label }) => label));
  return [...labels]
    .flatMap((label) => {
      const [was, is] = [statesOf(earlier, label), statesOf(later, label)];
      // Namesakes in different states cannot be told apart.
      const hasFlipped = was.length === 1 && is.length === 1 && was[0] !== is[0];
      return hasFlipped ? note(is[0] ? "detail.on" : "detail.off", { label: quote(label, 60) }) : [];
    })
    .slice(0, shown.switches);
}

function fieldChanges(
  { action, verdict }: Change,
  earlier: readonly TreeElement[],
  later: readonly TreeElement[],
): Note[] {
  const [was, is] = [earlier, later].map((elements) =>
    elements.findLast(({ node }) => node.editable && node.focused),
  );
  if (!is) return [];
  const nameOf = ({ node, caption }: TreeElement): string => node.hint || node.description || caption;
  if (verdict.messageKey === "verdict.textMatches")
    return [note("detail.field", { text: quote(is.node.text, 200) })];
  const hasMoved = !was || nameOf(was) !== nameOf(is);
  if (hasMoved) return nameOf(is) === "" ? [] : [note("detail.focus", { label: quote(nameOf(is), 60) })];
  const wasEdited = action.action !== "type" && !is.node.password && was.node.text !== is.node.text;
  return wasEdited
    ? [
        note("detail.focus", { label: quote(nameOf(is), 60) }),
        note("detail.field", { text: quote(is.node.text, 200) }),
      ]
    : [];
}

function listing(kind: "appeared" | "gone", all: readonly string[]): Note[] {
  if (all.length === 0) return [];
  const texts = all
    .slice(0, shown[kind])
    .map((text) => quote(text, 60))
    .join(", ");
  const more = all.length - shown[kind];
  return [more > 0 ? note(`detail.${kind}More`, { texts, more }) : note(`detail.${kind}`, { texts })];
}
