import { foldText, holdsWords } from "../../android/tree/text-match.ts";
import { quote } from "../../core/messages/template.ts";
import type { SeenScreen } from "./seen-text.ts";
import { numbersIn, valuesIn } from "./values.ts";

const maxLength = 24_000;
const maxScreenLength = 6000;
const maxLineLength = 2000;
/** Enough to rank the screens. Each is looked for in every line. */
const maxTerms = 300;

/** What a report and its data say, in the pieces that can be looked for on a screen. */
interface Terms {
  texts: string[];
  numbers: Set<number>;
}

/**
 * The text of the earlier screens, for the final check. Where not all fits, the screens and lines that hold the answer's
 * values come first, and it says how much is left out.
 */
export function describeEvidence(
  screens: readonly SeenScreen[],
  report: string,
  data: unknown,
  mask: (text: string) => string,
): string[] {
  const terms = termsOf(report, data);
  const described = screens.map((screen, at) => describeScreen(screen, screens[at - 1], terms, mask));
  let room = maxLength;
  const kept = new Set(
    described
      .toReversed()
      .sort((a, b) => b.hits - a.hits)
      .filter(({ text }) => text.length <= room && (room -= text.length) >= 0),
  );
  const leftOut = described.length - kept.size;
  return [
    ...described.filter((screen) => kept.has(screen)).map(({ text }) => text),
    ...(leftOut > 0
      ? [`(Screens left out for length: ${leftOut}. They hold the fewest of the answer's values.)`]
      : []),
  ];
}

function termsOf(report: string, data: unknown): Terms {
  const values = valuesIn(data).map(({ value }) => value);
  const texts = [
    ...(report.match(/[\p{L}\p{N}]{4,}/gu) ?? []),
    ...values.filter((value) => typeof value === "string"),
  ];
  return {
    texts: [...new Set(texts.map(foldText))].slice(0, maxTerms),
    numbers: new Set([...numbersIn(report), ...values.filter((value) => typeof value === "number")]),
  };
}

function hitsIn(line: string, { texts, numbers }: Terms): number {
  const folded = foldText(line);
  // A number is more often the answer than a word of the sentence around it.
  const numberHits = 3 * numbersIn(line).filter((number) => numbers.has(number)).length;
  return numberHits + texts.filter((text) => holdsWords(folded, text)).length;
}

function describeScreen(
  { afterStep, app, lines }: SeenScreen,
  previous: SeenScreen | undefined,
  terms: Terms,
  mask: (text: string) => string,
): { text: string; hits: number } {
  const hits = lines.map((line) => hitsIn(line, terms));
  // A value means little without the label beside it.
  const nearHits = (at: number): number => 2 * (hits[at] ?? 0) + (hits[at - 1] ?? 0) + (hits[at + 1] ?? 0);
  // A scroll or a flipped switch leaves most of the screen as it was. Its first line names the page.
  const known = new Set(previous?.app === app ? previous.lines : []);
  const isRepeat = lines.filter((line) => known.has(line)).length > lines.length / 3;
  const isNew = (at: number): boolean => lines[at] !== undefined && !known.has(lines[at]);
  const worthShowing = lines
    .map((line, at) => ({ at, quoted: quote(mask(line), maxLineLength) }))
    .filter(({ at }) => !isRepeat || at === 0 || isNew(at) || isNew(at + 1));
  let room = maxScreenLength;
  const shown = worthShowing
    .toSorted((a, b) => nearHits(b.at) - nearHits(a.at))
    .filter(({ quoted }) => quoted.length < room && (room -= quoted.length + 1) >= 0)
    .sort((a, b) => a.at - b.at);
  const remarks = [
    worthShowing.length < lines.length &&
      `${lines.length - worthShowing.length} more as on the screen before`,
    shown.length < worthShowing.length && `${worthShowing.length - shown.length} left out for length`,
  ].filter(Boolean);
  const text = [
    `Step ${afterStep}, in ${app ?? "an unknown app"}:`,
    ...shown.map(({ quoted }) => quoted),
    ...(remarks.length > 0 ? [`(${remarks.join("; ")})`] : []),
  ].join(" ");
  // A secret may run over several lines, with a box for each digit.
  return { text: mask(text), hits: shown.reduce((sum, { at }) => sum + (hits[at] ?? 0), 0) };
}
