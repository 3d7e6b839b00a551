import { UnusableReply } from "../../unusable-reply.ts";
import type { ObjectForm } from "../find-objects.ts";
import { TextReader } from "../text-reader.ts";

const parameterEnd = "</parameter>";

/** Reads `<function=NAME><parameter=KEY>VALUE</parameter></function>` as `{name, arguments}`. */
class XmlCallReader extends TextReader {
  read(): object {
    const name = this.#take(/<function=(\w+)>/y);
    const fields = new Map<string, string>();
    while (!this.#isAt(/\s*<\/function>/y)) {
      const field = this.#take(/\s*<parameter=(\w+)>/y);
      if (fields.has(field)) throw new UnusableReply("A parameter is given twice.");
      fields.set(field, this.#readValue());
    }
    this.#take(/\s*<\/(function)>/y);
    return { name, arguments: Object.fromEntries(fields) };
  }

  #readValue(): string {
    const start = this.position;
    const end = this.text.indexOf(parameterEnd, start);
    this.position = end < 0 ? this.text.length : end + parameterEnd.length;
    const value = this.text.slice(start, end);
    if (end < 0 || value.includes("<parameter=")) throw new UnusableReply("A parameter is not closed.");
    // The template puts one line break on each side. Any other white space belongs to the value.
    return value.replace(/^\r?\n|\r?\n$/g, "");
  }

  #isAt(pattern: RegExp): boolean {
    pattern.lastIndex = this.position;
    return pattern.test(this.text);
  }

  #take(pattern: RegExp): string {
    const group = this.match(pattern)?.[1];
    if (!group) throw new UnusableReply("The function call is not complete.");
    return group;
  }
}

/** A stray closing tag fails in the reader: it suggests that typed text ended the call early. */
export const xmlCall: ObjectForm = {
  landmark: /<function=|<\/parameter>/,
  readerAt: (text, start) => new XmlCallReader(text, start),
};
