import type { FlowParameter, FlowText } from "../../core/flow.ts";
import { asFlowText, isParameterName } from "../syntax/text.ts";

/** Gives names to the values that a session typed. */
export interface ParameterNames {
  /** Gives the text that stands for a typed value. `hint` is the name of the value's field. */
  typed(value: string, hint: string | null): FlowText;
  /** Gives the reference to a value that already has a name. */
  known(value: string): FlowText | undefined;
  /** Gives the reference to a secret, or undefined where no parameter may be added. */
  password(): FlowText | undefined;
}

/** Makes a parameter of each value, with that value as its default. */
export class NewParameters implements ParameterNames {
  readonly list: FlowParameter[] = [];
  readonly #nameOf = new Map<string, string>();

  typed(value: string, hint: string | null): FlowText {
    const name =
      this.#nameOf.get(value) ?? this.#add(hint ?? "", { fallback: asFlowText(value), secret: false });
    this.#nameOf.set(value, name);
    return reference(name);
  }

  known(value: string): FlowText | undefined {
    return namedLike(value, this.#nameOf);
  }

  password(): FlowText {
    return reference(
      this.list.find(({ secret }) => secret)?.name ?? this.#add("password", { fallback: null, secret: true }),
    );
  }

  #add(hint: string, parameter: Omit<FlowParameter, "name">): string {
    const words =
      hint
        .replace(/([a-z])([A-Z])/g, "$1 $2")
        .toUpperCase()
        .match(/[A-Z][A-Z\d]*/g) ?? [];
    const proposed = words.slice(0, 3).join("_");
    const stem = isParameterName(proposed) ? proposed : "TEXT";
    let name = stem;
    for (let count = 2; this.list.some((each) => each.name === name); count++) name = `${stem}_${count}`;
    this.list.push({ name, ...parameter });
    return name;
  }
}

/** A repair uses the parameters that its flow already has, and adds none. */
export function existingParameters(values: Readonly<Record<string, string>>): ParameterNames {
  const nameOf = new Map(Object.entries(values).map(([name, value]) => [value, name]));
  return {
    typed: (value) => (nameOf.has(value) ? reference(nameOf.get(value) ?? "") : asFlowText(value)),
    known: (value) => namedLike(value, nameOf),
    password: () => undefined,
  };
}

/**
 * Ignores letter case, because a search for "mum" is followed by a tap on "Mum". A single character is not matched,
 * because it is more likely a key of a keypad.
 */
function namedLike(label: string, nameOf: ReadonlyMap<string, string>): FlowText | undefined {
  const [, name] =
    [...nameOf].find(([value]) => value.length > 1 && value.toLowerCase() === label.toLowerCase()) ?? [];
  return name === undefined ? undefined : reference(name);
}

function reference(name: string): FlowText {
  return `\${${name}}`;
}
