export interface ParsedOptions {
  flags: Set<string>;
  /** This holds every value given for each option that takes one. */
  values: Map<string, string[]>;
  operands: string[];
  /** This is the first option letter that the command does not have. */
  unknown: string | undefined;
}

/** Splits arguments as getopt does. In the list of letters, a colon follows each one that takes a value. */
export function parseOptions(args: string[], letters: string): ParsedOptions {
  const parsed: ParsedOptions = { flags: new Set(), values: new Map(), operands: [], unknown: undefined };
  const rest = [...args];
  for (let arg = rest.shift(); arg !== undefined; arg = rest.shift()) {
    if (arg === "--") parsed.operands.push(...rest.splice(0));
    else if (!/^-./.test(arg)) parsed.operands.push(arg);
    else {
      for (let index = 1; index < arg.length; index++) {
        const letter = arg.charAt(index);
        if (letters.includes(`${letter}:`)) {
          const value = index + 1 < arg.length ? arg.slice(index + 1) : (rest.shift() ?? "");
          parsed.values.set(letter, [...(parsed.values.get(letter) ?? []), value]);
          break;
        }
        if (letters.includes(letter)) parsed.flags.add(letter);
        else parsed.unknown ??= letter;
      }
    }
  }
  return parsed;
}
