import { isRecord } from "../../json-value.ts";
import { UnusableReply } from "../../unusable-reply.ts";
import { LiteralReader } from "./literal-reader.ts";

const thinkingTag = "think|thinking|thought|reasoning";

/** The objects of a reply, without the prose, fences and thinking around them. */
export function findObjects(reply: string): Record<string, unknown>[] {
  const text = unwrap(reply.trim());
  // A thinking tag, braces around plain words, or any other brace.
  const landmarks = new RegExp(`<(/?)(${thinkingTag})>|\\{[^{}"']*\\}|[{}]`, "gi");
  let objects: Record<string, unknown>[] = [];
  for (let found = landmarks.exec(text); found; found = landmarks.exec(text)) {
    const [landmark, closes, tag] = found;
    if (closes) {
      // Some chat templates open the tag themselves, so all that came before was thinking.
      objects = [];
    } else if (tag) {
      const end = search(text, `</${tag}>`, found.index);
      if (!end) throw new UnusableReply("It holds thinking, but no answer.");
      landmarks.lastIndex = end.index + end[0].length;
    } else if (landmark.length === 1) {
      // A stray "}" fails here too: it suggests that a bare quote ended the object early.
      const reader = new LiteralReader(text, found.index);
      try {
        objects.push(...[reader.read()].filter(isRecord));
        landmarks.lastIndex = reader.position;
      } catch (error) {
        // A broken draft does no harm if it turns out to be part of the thinking.
        const next = search(text, `<(/?)(${thinkingTag})>`, reader.position);
        if (!next?.[1]) throw error;
        landmarks.lastIndex = next.index;
      }
    }
  }
  return objects;
}

/** Some servers encode the object twice, as a string that holds JSON. */
function unwrap(text: string): string {
  if (!/^"\s*\{/.test(text)) return text;
  const reader = new LiteralReader(text, 0);
  return String(reader.read()) + text.slice(reader.position);
}

function search(text: string, pattern: string, from: number): RegExpExecArray | null {
  const expression = new RegExp(pattern, "gi");
  expression.lastIndex = from;
  return expression.exec(text);
}
