import { oneLine } from "../../core/messages/template.ts";

/** What the model said before its call, without tags, fences and the labels of its lines. */
export function thoughtBefore(text: string, start: number): string {
  const words = text
    .slice(0, Math.min(start, 4000))
    .replace(/<\/?\w+>|```\w*|\bMemory: *(?:none\.?)? *$|\b(?:Thought|Reason|Action)[:：]/gim, " ");
  return oneLine(words, 1000);
}

/** GLM models put these special tokens around any part of a reply. */
export function withoutBoxTokens(reply: string): string {
  return reply.replace(/<\|(?:begin|end)_of_box\|>/g, "");
}
