import { elementsOf, lineOf } from "../../android/tree/elements.ts";
import { foldText, holdsWords, splitWords } from "../../android/tree/text-match.ts";
import { CodedError } from "../../core/messages/errors.ts";
import type { Snapshot } from "../observe/snapshot.ts";
import { numbersIn } from "./values.ts";

/** Far more than a task reads, and little enough to keep in memory. */
const maxLength = 4_000_000;

/** The text of one screen, as Tapline itself read it from the UI tree. */
export interface SeenScreen {
  /** How many steps had ended when it was read. */
  afterStep: number;
  app: string | null;
  /** One for each control or loose text. */
  lines: string[];
}

/** The text of the screens that a task has met. It is never stored. */
export class SeenText {
  /** By their text, oldest first. */
  readonly #screens = new Map<string, SeenScreen>();
  /** The folded texts, and the numbers in them. */
  readonly #texts = new Set<string>();
  readonly #numbers = new Set<number>();
  readonly #textsByWord = new Map<string, string[]>();
  #length = 0;

  get screens(): SeenScreen[] {
    return [...this.#screens.values()];
  }

  /** Adds the snapshot's text once its tree has come. */
  watch({ tree, facts }: Snapshot, afterStep: number): void {
    void tree.done.then((hierarchy) => {
      if (hierarchy instanceof CodedError || this.#length > maxLength) return;
      const elements = elementsOf(hierarchy, facts.screen).filter(({ label }) => label !== "");
      const lines = elements.map(lineOf);
      const key = lines.join("\n");
      if (lines.length === 0 || [...this.#screens.keys()].at(-1) === key) return;
      // A screen that shows again moves to the end, or a state that was undone would pass for the last.
      const isKnown = this.#screens.delete(key);
      this.#screens.set(key, { afterStep, app: facts.package, lines });
      if (isKnown) return;
      this.#length += key.length;
      // A value may run over several of a row's texts, as an address does.
      for (const { words } of elements) for (const text of [...words, words.join(" ")]) this.vouchFor(text);
    });
  }

  /** Counts a value as seen, such as one that an earlier task read. */
  vouchFor(value: string | number): void {
    const text = foldText(String(value));
    if (this.#texts.has(text)) return;
    this.#texts.add(text);
    for (const word of new Set(splitWords(text))) {
      const holders = this.#textsByWord.get(word) ?? [];
      holders.push(text);
      this.#textsByWord.set(word, holders);
    }
    for (const number of typeof value === "number" ? [value] : numbersIn(text)) this.#numbers.add(number);
  }

  has(value: string | number): boolean {
    if (typeof value === "number") return this.#numbers.has(value);
    const text = foldText(value);
    if (this.#texts.has(text)) return true;
    const [withRarestWord = []] = splitWords(text)
      .map((word) => this.#textsByWord.get(word) ?? [])
      .sort((a, b) => a.length - b.length);
    return withRarestWord.some((seen) => holdsWords(seen, text));
  }

  clear(): void {
    for (const kept of [this.#screens, this.#texts, this.#numbers, this.#textsByWord]) kept.clear();
    this.#length = 0;
  }
}
