import { UnusableReply } from "../unusable-reply.ts";
import { CallReader, type Call } from "./call-reader.ts";
import { scan, type Found } from "./scan.ts";

/** The head of another call, or the real end of a string that a bare quote cut short. */
const restOfACall = /\w\(|["']\s*\)/;

const closingMarks = /<\/answer>|```|\[EOS\]|<\|\w+\|>|\s+/g;

/** Finds the calls in a reply. `landmark` matches up to the start of a call's arguments, such as `click(`. */
export function findCalls(text: string, landmark: RegExp): Found<Call>[] {
  const calls = scan(
    text,
    landmark,
    (start, match) => new CallReader(text, start + match.search(/\b\w+\($/)),
  );
  for (const [index, { value, end }] of calls.entries()) {
    const after = text.slice(end, calls[index + 1]?.start);
    if (restOfACall.test(after) || (value.hasBareQuotes && after.replace(closingMarks, ""))) {
      throw new UnusableReply("More follows the call. Give one call, and escape quotes inside its strings.");
    }
  }
  return calls;
}
