/** A part is a run of literal text, or the name of a variable. */
export interface WordPart {
  kind: "text" | "variable";
  value: string;
  quoted: boolean;
}

export type Word = WordPart[];

export interface Redirect {
  descriptor: number;
  operator: ">" | ">>" | ">&" | "<";
  target: Word;
}

export interface SimpleCommand {
  assignments: { name: string; value: Word }[];
  words: Word[];
  redirects: Redirect[];
}

export interface Pipeline {
  /** This operator joins the pipeline to the previous one. */
  after: ";" | "&&" | "||";
  commands: SimpleCommand[];
}

export class ShellSyntaxError extends Error {}

const noClosingQuote = "no closing quote";

export function parse(source: string): Pipeline[] {
  return new Parser(source).script();
}

/** Whether a shell that reads its commands line by line needs the next line too. */
export function endsInQuotes(source: string): boolean {
  try {
    parse(source);
    return false;
  } catch (error) {
    return error instanceof ShellSyntaxError && error.message === noClosingQuote;
  }
}

class Parser {
  readonly #source: string;
  #position = 0;

  constructor(source: string) {
    this.#source = source;
  }

  script(): Pipeline[] {
    const pipelines: Pipeline[] = [];
    let after: Pipeline["after"] = ";";
    for (;;) {
      this.#skipEmptyLines();
      if (this.#atEnd() && after === ";") return pipelines;
      const commands = [this.#command()];
      while (this.#take(/\|(?!\|)/y)) {
        this.#skipEmptyLines();
        commands.push(this.#command());
      }
      pipelines.push({ after, commands });
      const operator = this.#take(/&&|\|\||;|\n|$/y)?.[0];
      if (operator === undefined) throw this.#unexpected();
      after = operator === "&&" || operator === "||" ? operator : ";";
    }
  }

  #command(): SimpleCommand {
    const command: SimpleCommand = { assignments: [], words: [], redirects: [] };
    for (let empty = true; ; empty = false) {
      this.#skipBlanks();
      const redirect = this.#take(/(\d?)(>>|>&|>|<)/y);
      if (redirect) {
        command.redirects.push(this.#redirect(redirect));
        continue;
      }
      const name = command.words.length === 0 ? this.#take(/([A-Za-z_]\w*)=/y)?.[1] : undefined;
      const word = this.#word();
      if (name) command.assignments.push({ name, value: word });
      else if (word.length > 0) command.words.push(word);
      else if (empty) throw this.#unexpected();
      else return command;
    }
  }

  #redirect([, digit, symbol]: RegExpExecArray): Redirect {
    const operator = symbol as Redirect["operator"];
    this.#skipBlanks();
    const target = this.#word();
    if (target.length === 0) throw this.#unexpected();
    const usual = operator === "<" ? 0 : 1;
    return { descriptor: digit ? Number(digit) : usual, operator, target };
  }

  #word(): Word {
    const parts: Word = [];
    for (;;) {
      // mksh also drops a backslash that ends the input.
      if (this.#take(/\\(?:\n|$)/y)) continue;
      if (this.#take(/"/y)) {
        parts.push(...this.#doubleQuoted());
        continue;
      }
      const part =
        this.#text(/'([^']*)'/y, true) ??
        this.#text(/\\(.)/suy, true) ??
        this.#variable(false) ??
        this.#text(/([^ \t\n;&|<>()'"\\$`]+|\$)/y, false);
      if (part) parts.push(part);
      else if (this.#take(/'/y)) throw new ShellSyntaxError(noClosingQuote);
      else return parts;
    }
  }

  #doubleQuoted(): Word {
    const parts: Word = [{ kind: "text", value: "", quoted: true }];
    while (!this.#take(/"/y)) {
      if (this.#take(/\\\n/y)) continue;
      const part =
        this.#text(/\\([$`"\\])/y, true) ?? this.#variable(true) ?? this.#text(/([^"\\$`]+|[$\\])/y, true);
      if (!part) throw new ShellSyntaxError(noClosingQuote);
      parts.push(part);
    }
    return parts;
  }

  #text(pattern: RegExp, quoted: boolean): WordPart | undefined {
    const value = this.#take(pattern)?.[1];
    return value === undefined ? undefined : { kind: "text", value, quoted };
  }

  #variable(quoted: boolean): WordPart | undefined {
    const match = this.#take(/\$(?:([A-Za-z_](?:\w|\\\n)*|[\d?$#])|\{([A-Za-z_]\w*|[\d?$#])\})/y);
    const name = match?.[1] ?? match?.[2];
    if (name) return { kind: "variable", value: name.replaceAll("\\\n", ""), quoted };
    // Passing these on as plain text would hide a quoting bug that a real phone would act on.
    const expansion = this.#take(quoted ? /`|\$[({@*!-]/y : /`|\$[({@*!'"-]/y);
    if (expansion) throw new ShellSyntaxError(`'${expansion[0]}' is not simulated`);
    return undefined;
  }

  #skipBlanks(): void {
    this.#take(/(?:[ \t]|\\\n)*(?:#[^\n]*)?/y);
  }

  #skipEmptyLines(): void {
    do this.#skipBlanks();
    while (this.#take(/\n/y));
  }

  #take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.#position;
    const match = pattern.exec(this.#source);
    if (match) this.#position = pattern.lastIndex;
    return match;
  }

  #atEnd(): boolean {
    return this.#position === this.#source.length;
  }

  #unexpected(): ShellSyntaxError {
    const found = this.#atEnd() ? "EOF" : `'${this.#source.charAt(this.#position)}'`;
    return new ShellSyntaxError(`syntax error: unexpected ${found}`);
  }
}
