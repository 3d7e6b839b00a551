import { oneLine } from "../../core/messages/template.ts";

/** It bounds what a step stores. Even in Chinese, a thought of this length fits into the history. */
export const maxThoughtLength = 8000;

/** What the model said before its call, without tags, fences and the labels of its lines. */
export function thoughtBefore(text: string, start: number): string {
  const words = text
    .slice(0, Math.min(start, 2 * maxThoughtLength))
    .replace(/<\/?\w+>|```\w*|\b(?:Thought|Reason|Action)[:：]/gi, " ");
  return oneLine(words, maxThoughtLength);
}

/** GLM models put these special tokens around any part of a reply. */
export function withoutBoxTokens(reply: string): string {
  return reply.replace(/<\|(?:begin|end)_of_box\|>/g, "");
}
