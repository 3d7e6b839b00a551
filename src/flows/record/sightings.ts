import { valuesIn } from "../../agent/results/values.ts";
import type { Hierarchy, TreeNode } from "../../android/tree/hierarchy.ts";
import { foldText, holdsWords } from "../../android/tree/text-match.ts";
import type { Selector } from "../../core/flow.ts";
import type { Size } from "../../core/geometry.ts";
import type { Moment, Sighting, Sightings } from "../../core/records/recorded-input.ts";
import type { StepRecord } from "../../core/records/records.ts";
import { isOnlyMatch, textNodesOf, textOf } from "../readable.ts";
import { bindSelector, findNodes, shortId } from "../selector.ts";
import { escapePattern } from "../syntax/pattern.ts";
import { actionsOf, isBefore, textsEnteredBy } from "./moments.ts";
import { TaskWords, wordsOfName, type RecordedTask } from "./task-words.ts";

export interface SeenScreen {
  at: Moment;
  app: string | null;
  tree: Hierarchy;
  size: Size;
}

interface ScreenTexts extends SeenScreen {
  texts: { node: TreeNode; text: string; folded: string }[];
}

/** More values than this are a list, and its first ones tell where it begins. */
const maxValues = 50;
/** A shorter text is equal to another too often by chance. */
const shortestDistinct = 4;

/** Finds where the session had seen what it typed, and what it gave as its result. */
export function findSightings(
  seen: readonly SeenScreen[],
  steps: readonly StepRecord[],
  task: RecordedTask,
): Sightings {
  const words = new TaskWords(task);
  const entered = actionsOf(steps).flatMap(({ action, at, step }) =>
    textsEnteredBy(action).map((text) => ({
      text,
      at,
      app: seen.find((each) => !isBefore(each.at, at))?.app ?? step.before.package,
    })),
  );
  const typed = entered.filter(
    ({ text }, index) => !words.holds(text) && entered.findIndex((each) => each.text === text) === index,
  );
  const data = task.data ?? task.rows;
  const isQuestion = data === undefined && words.asks(entered.map(({ text }) => text));
  if (typed.length === 0 && data === undefined && !isQuestion) return { typed: [], result: [] };

  const screens = seen.map((screen) => ({
    ...screen,
    texts: textNodesOf(screen.tree).map((node) => ({
      node,
      text: textOf(node),
      folded: foldText(textOf(node)),
    })),
  }));
  const values = isQuestion
    ? partsOf(task.summary, screens, words).map((value) => ({ value, pointer: "" }))
    : valuesIn(data).slice(0, maxValues);
  const results = values.map(({ value }) => String(value));
  return {
    typed: typed.flatMap(({ text, at, app }) => {
      const earlier = screens.filter((screen) => !isBefore(at, screen.at));
      // Words from the app's own pages are how a model finds its way, as when it searches for a setting.
      const sourcesOf = (value: string): ScreenTexts[] =>
        /\d/.test(value) ? earlier : earlier.filter((screen) => screen.app !== app);
      const find = (value: string): Sighting[] => sightingOf(value, "", sourcesOf(value), words, []);
      const whole = find(text);
      return whole.length > 0 ? whole : partsOf(text, earlier, words).flatMap(find);
    }),
    result: values.flatMap(({ value, pointer }) =>
      sightingOf(String(value), pointer.split("/").at(-1) ?? "", screens, words, results),
    ),
  };
}

/** The elements' texts, and the numbers and codes, that a longer text holds and the task does not. */
function partsOf(text: string, screens: readonly ScreenTexts[], words: TaskWords): string[] {
  const folded = foldText(text);
  const shown = screens
    .flatMap(({ texts }) => texts)
    .filter((each) => each.text.length >= shortestDistinct || /\d/.test(each.text))
    .filter((each) => holdsWords(folded, each.folded))
    .map((each) => each.text);
  const codes = (text.match(/[a-z\d]+(?:[.,:-]\d+)*/gi) ?? []).filter((code) => /\d/.test(code));
  const parts = [...new Set([...shown, ...codes])].filter((part) => !words.holds(part)).slice(0, maxValues);
  return parts.filter(
    (part) =>
      !parts.some((other) => other.length > part.length && holdsWords(foldText(other), foldText(part))),
  );
}

/** `field` is the value's name in the data, and `others` are all the data's values. */
function sightingOf(
  value: string,
  field: string,
  screens: readonly ScreenTexts[],
  words: TaskWords,
  others: readonly string[],
): Sighting[] {
  const wanted = foldText(value);
  const showing = screens.filter(({ texts }) => texts.some(({ folded }) => holdsWords(folded, wanted)));
  const [first] = showing;
  if (!first) return [];
  const isNamed = (name: string): boolean =>
    words.holds(name) || holdsWords(wordsOfName(field), foldText(name));
  for (const screen of showing.toReversed()) {
    const selector = selectorOn(screen, value, isNamed);
    // An element that showed several values, as on the pages of three products, was chosen among them.
    const wasChosen = (other: ScreenTexts): boolean => {
      const [node] = selector && other.app === screen.app ? onlyMatch(other, selector) : [];
      return node !== undefined && textOf(node) !== value && !others.includes(textOf(node));
    };
    if (selector && !screens.some(wasChosen))
      return [{ text: value, first: first.at, at: screen.at, selector }];
  }
  return [{ text: value, first: first.at, at: (showing.at(-1) ?? first).at, selector: null }];
}

/** A selector for the one element that shows just this value: its own id, or the caption above it that the task names. */
function selectorOn(
  screen: ScreenTexts,
  value: string,
  isNamed: (name: string) => boolean,
): Selector | undefined {
  const found = screen.texts.flatMap(({ node, text }, index) => {
    if (text !== value) return [];
    const id = holdsWords(wordsOfName(shortId(node)), foldText(value)) ? "" : shortId(node);
    const isTelling = value.length >= shortestDistinct || wordsOfName(id).split(" ").some(isNamed);
    const caption = screen.texts[index - 1]?.text ?? "";
    const hasCaption = caption !== value && isNamed(caption.replace(/\s*[:：]$/, ""));
    const own = id ? { id: escapePattern(id) } : { text: ".+" };
    const selectors = [
      ...(id && isTelling ? [own] : []),
      ...(hasCaption ? [{ ...own, below: escapePattern(caption) }] : []),
    ];
    return selectors.find((selector) => onlyMatch(screen, selector).includes(node)) ?? [];
  });
  return found.length === 1 ? found[0] : undefined;
}

function onlyMatch({ tree, size }: SeenScreen, selector: Selector): TreeNode[] {
  const bound = bindSelector(selector, String);
  return findNodes(tree, bound, size)
    .slice(0, 1)
    .filter((node) => isOnlyMatch(tree, node, bound, size));
}
