import { isRecord } from "../../core/json-value.ts";
import { LiteralReader } from "./literal-reader.ts";
import { scan, type Found, type Reader } from "./scan.ts";

/** Another way to write an object, besides braces. */
export interface ObjectForm {
  landmark: RegExp;
  readerAt(text: string, start: number): Reader<unknown>;
}

/** Braces around plain words, or any other brace. */
const braces = /\{[^{}"']*\}|[{}]/;

/** The objects of a reply, without the prose, fences and thinking around them. */
export function findObjects(reply: string, otherForm?: ObjectForm): Found<Record<string, unknown>>[] {
  const text = unwrap(reply);
  const landmarks = otherForm ? new RegExp(`${braces.source}|${otherForm.landmark.source}`) : braces;
  return scan(text, landmarks, (start, landmark) => {
    if (!/^[{}]/.test(landmark)) return otherForm?.readerAt(text, start);
    // A stray "}" fails in the reader too: it suggests that a bare quote ended the object early.
    return landmark.length === 1 ? new LiteralReader(text, start) : undefined;
  }).flatMap(({ value, ...place }) => (isRecord(value) ? [{ value, ...place }] : []));
}

/** Some servers encode the object twice, as a string that holds JSON. */
function unwrap(text: string): string {
  if (!/^\s*"\s*\{/.test(text)) return text;
  const reader = new LiteralReader(text, 0);
  return String(reader.read()) + text.slice(reader.position);
}
