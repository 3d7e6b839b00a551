import { UnusableReply } from "../unusable-reply.ts";
import { LiteralReader } from "./literal-reader.ts";
import { TextReader } from "./text-reader.ts";

export interface Call {
  name: string;
  fields: Record<string, unknown>;
  /** Its last argument holds quotes that the model did not escape. */
  hasBareQuotes: boolean;
}

const escapes = new Map(Object.entries({ n: "\n", r: "\r", t: "\t", "\\": "\\", '"': '"', "'": "'" }));

/** Only free text has a reason to hold a quote. */
const freeTextFields = new Set(["text", "content", "message", "instruction"]);

/** Beside bare quotes, these show a missing comma or bracket, a sum of strings, or triple quotes. */
const looksLikeCode = /\w=["'[]|["'] ?\+ ?["']|^""|^''/;

/** Reads `name(field=literal, …)`, as Python writes it. Nothing is evaluated. */
export class CallReader extends TextReader {
  #hasBareQuotes = false;

  read(): Call {
    const name = this.#take(/\s*(\w+)\(/y) ?? this.#fail();
    const fields = new Map<string, unknown>();
    while (!this.#take(/\s*(\))/y)) {
      if (this.#hasBareQuotes) this.#refuseQuotes();
      const field = this.#take(/\s*(\w+)\s*=\s*/y) ?? this.#fail();
      if (fields.has(field)) throw new UnusableReply("An argument is given twice.");
      fields.set(field, this.#readValue(field));
      if (this.#take(/\s*(,|(?=\)))/y) === undefined) this.#fail();
    }
    return { name, fields: Object.fromEntries(fields), hasBareQuotes: this.#hasBareQuotes };
  }

  #readValue(field: string): unknown {
    const quote = this.#take(/(["'])/y);
    if (quote) return this.#readString(quote, field);
    const tuple = this.#take(/(\([\d\s,.]*\))/y);
    if (tuple) return tuple;
    const reader = new LiteralReader(this.text, this.position);
    try {
      const value = reader.read();
      this.position = reader.position;
      return value;
    } catch {
      this.position = reader.position;
      return this.#fail();
    }
  }

  /**
   * Models often leave inner quotes bare, so a quote ends the string only where the call goes on after it,
   * and not where it closes a quotation in brackets, as in `f("x")`. The choice never looks further ahead:
   * otherwise a reply cut just there would be read as a shorter text.
   */
  #readString(quote: string, field: string): string {
    const start = this.position;
    let openBrackets = 0;
    let quotingInBrackets = false;
    let bareQuotes = 0;
    for (; this.position < this.text.length; this.position++) {
      const character = this.text[this.position];
      if (character === "\\") this.position++;
      if (character === "(") openBrackets++;
      if (character === ")" && openBrackets > 0) openBrackets--;
      if (character !== quote) continue;
      if (!(quotingInBrackets && openBrackets > 0) && this.#callGoesOn()) {
        const written = this.text.slice(start, this.position++);
        this.#hasBareQuotes = bareQuotes > 0;
        if (bareQuotes > 0 && (!freeTextFields.has(field) || looksLikeCode.test(written)))
          this.#refuseQuotes();
        return unescaped(written);
      }
      bareQuotes++;
      quotingInBrackets = openBrackets > 0 && !quotingInBrackets;
    }
    return this.#fail();
  }

  #callGoesOn(): boolean {
    const next = /\s*(?:\)|,\s*(?:\)|\w+\s*=))/y;
    next.lastIndex = this.position + 1;
    return next.test(this.text);
  }

  /** The first group of what the sticky pattern matches here. */
  #take(pattern: RegExp): string | undefined {
    return this.match(pattern)?.[1];
  }

  #refuseQuotes(): never {
    throw new UnusableReply("It is not clear where a string ends. Put a backslash before quotes inside it.");
  }

  #fail(): never {
    const ranOut = this.position >= this.text.length;
    throw new UnusableReply(
      ranOut ? "The call stops before its end." : "Each argument must be a name, =, and a plain value.",
    );
  }
}

/** As in Python, a backslash that starts no escape stays. */
function unescaped(written: string): string {
  return written.replace(/\\(u[\da-fA-F]{4}|.)/gs, (escape, code: string) =>
    code.length > 1 ? String.fromCharCode(parseInt(code.slice(1), 16)) : (escapes.get(code) ?? escape),
  );
}

/** A string as `CallReader` reads it back. */
export function quoted(text: string, quote: '"' | "'"): string {
  const escaped = text.replaceAll("\\", "\\\\").replaceAll(quote, `\\${quote}`);
  return quote + escaped.replaceAll("\n", "\\n").replaceAll("\r", "\\r") + quote;
}
