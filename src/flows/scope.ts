import { createError } from "../core/messages/errors.ts";
import type { FlowParameter, FlowText } from "../core/flow.ts";
import { namesIn, expand } from "./syntax/text.ts";

interface Value {
  text: string;
  secret: boolean;
}

type Values = ReadonlyMap<string, Value>;

/** The values of a flow's parameters. Whatever is made from a secret is secret too. */
export class Scope {
  /** These values come from the run or from a `runFlow`, and they override the defaults in any header. */
  readonly #given: Values;
  readonly #defaults: Values;

  constructor(given: Values, defaults: Values = new Map()) {
    this.#given = given;
    this.#defaults = defaults;
  }

  static of(params: Readonly<Record<string, string>>, secrets: Readonly<Record<string, string>>): Scope {
    const tagged = (values: Readonly<Record<string, string>>, secret: boolean): [string, Value][] =>
      Object.entries(values).map(([name, text]) => [name, { text, secret }]);
    return new Scope(new Map([...tagged(params, false), ...tagged(secrets, true)]));
  }

  readonly valueOf = (name: string): string => this.#require(name).text;

  text(text: FlowText): string {
    return expand(text, this.valueOf);
  }

  /** The name of a secret that the text uses. */
  secretIn(text: FlowText): string | undefined {
    return namesIn(text).find((name) => this.#require(name).secret);
  }

  /** Gives every value by name, except the secrets. */
  openValues(): Record<string, string> {
    const all = [...new Map([...this.#defaults, ...this.#given])];
    return Object.fromEntries(all.flatMap(([name, { text, secret }]) => (secret ? [] : [[name, text]])));
  }

  withEnv(env: Readonly<Record<string, FlowText>> = {}): Scope {
    const passed = Object.entries(env).map(([name, text]) => [name, this.#evaluate(text)] as const);
    return new Scope(new Map([...this.#given, ...passed]), this.#defaults);
  }

  /** A default may use other parameters. The parser has already refused circular defaults. */
  withHeader(parameters: readonly FlowParameter[]): Scope {
    const defaults = new Map(this.#defaults);
    const scope = new Scope(this.#given, defaults);
    const pending = new Map(parameters.map(({ name, fallback }) => [name, fallback]));
    const settle = (name: string): void => {
      const fallback = pending.get(name) ?? null;
      pending.delete(name);
      if (fallback === null || this.#given.has(name)) return;
      namesIn(fallback).forEach(settle);
      defaults.set(name, scope.#evaluate(fallback));
    };
    for (const { name } of parameters) settle(name);
    return scope;
  }

  #evaluate(text: FlowText): Value {
    return { text: this.text(text), secret: this.secretIn(text) !== undefined };
  }

  #require(name: string): Value {
    const value = this.#given.get(name) ?? this.#defaults.get(name);
    if (!value) throw createError("flow.paramMissing", { name });
    return value;
  }
}
