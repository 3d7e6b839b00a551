import { parseJson } from "../../core/json-value.ts";
import { UnusableReply } from "../unusable-reply.ts";
import { TextReader } from "./text-reader.ts";

const maxDepth = 16;

/** In Python, `680 // 2` is a division, so two slashes before nothing but arithmetic start no comment. */
const commentStart = /\/\*|#(?=\s)|\/\/(?![ (]{0,9}\d[\d +*/.()-]{0,40}(?:[,\]}\r\n]|$))/y;

const constants = new Map([
  ["true", true],
  ["false", false],
  ["null", null],
  ["none", null],
]);

/**
 * Reads JSON, and the spellings of it that have only one meaning: single quotes, bare keys, trailing
 * commas, comments and Python's constants. Unlike a repair library, it never supplies what is missing.
 */
export class LiteralReader extends TextReader {
  read(depth = 0): unknown {
    if (depth > maxDepth) throw new UnusableReply("The JSON is nested too deeply.");
    if (this.#take(/\{/y)) return this.#readObject(depth + 1);
    if (this.#take(/\[/y)) return this.#readItems(/\]/y, () => this.read(depth + 1));
    const text = this.#readString();
    if (text !== undefined) return text;
    const number = this.#take(/-?\d+(\.\d+)?(e[+-]?\d+)?/iy);
    if (number) return Number(number);
    const constant = constants.get(this.#take(/[a-z]+/iy)?.toLowerCase() ?? "");
    return constant === undefined ? this.#fail() : constant;
  }

  #readObject(depth: number): Record<string, unknown> {
    const fields = new Map<string, unknown>();
    this.#readItems(/\}/y, () => {
      const key = (this.#readString() ?? this.#take(/\w+/y) ?? this.#fail()).trim();
      if (!this.#take(/:/y)) this.#fail();
      const value = this.read(depth);
      if (fields.has(key) && JSON.stringify(fields.get(key)) !== JSON.stringify(value)) {
        throw new UnusableReply("A field is given twice, with different values.");
      }
      fields.set(key, value);
    });
    return Object.fromEntries(fields);
  }

  #readItems<Item>(end: RegExp, readItem: () => Item): Item[] {
    const items: Item[] = [];
    while (!this.#take(end)) {
      items.push(readItem());
      if (this.#take(/,/y)) continue;
      return this.#take(end) ? items : this.#fail();
    }
    return items;
  }

  #readString(): string | undefined {
    const quote = this.#take(/["']/y);
    if (!quote) return undefined;
    const start = this.position;
    while (this.text[this.position] !== quote) {
      if (this.position >= this.text.length) this.#fail();
      this.position += this.text[this.position] === "\\" ? 2 : 1;
    }
    return this.text.slice(start, this.position++).replace(/\\(u[\da-fA-F]{4}|.)/gs, (escape) => {
      const character = escape === "\\'" ? "'" : parseJson(`"${escape}"`);
      return typeof character === "string" ? character : this.#fail();
    });
  }

  /** Skips white space and comments, then takes what the sticky pattern matches there. */
  #take(pattern: RegExp): string | undefined {
    do this.match(/\s*/y);
    while (this.#skipComment());
    return this.match(pattern)?.[0];
  }

  #skipComment(): boolean {
    const opening = this.match(commentStart)?.[0];
    if (!opening) return false;
    const closing = opening === "/*" ? "*/" : "\n";
    const end = this.text.indexOf(closing, this.position);
    this.position = end < 0 ? this.text.length : end + closing.length;
    return true;
  }

  #fail(): never {
    const ranOut = this.position >= this.text.length;
    throw new UnusableReply(ranOut ? "The JSON stops before its end." : "The JSON is not valid.");
  }
}
