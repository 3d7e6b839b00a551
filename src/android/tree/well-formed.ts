import { createError } from "../../core/messages/errors.ts";

const maxDepth = 500;

const name = String.raw`[A-Za-z][\w.:$-]*`;
const attribute = String.raw`[ \t\r\n]+${name}=(?:"[^"<]*"|'[^'<]*')`;
const tagPattern = String.raw`</(${name})>|<(${name})(?:${attribute}){0,100}[ \t\r\n]*(/?)>`;

/**
 * txml trusts its input: it accepts a cut document, loops for ever on some damaged ones and recurses
 * without a limit. This lets through only whole, properly nested tags.
 */
export function assertWellFormed(xml: string): void {
  const tag = new RegExp(tagPattern, "y");
  const open: string[] = [];
  for (let at = xml.indexOf("<"); at !== -1; at = xml.indexOf("<", tag.lastIndex)) {
    tag.lastIndex = at;
    const [, closed, opened, selfClosing] = tag.exec(xml) ?? [];
    if (opened === undefined) {
      if (closed === undefined || open.pop() !== closed) throw createError("tree.truncated");
    } else {
      // `<hierarchy>` itself is not a level.
      if (open.length > maxDepth) throw createError("tree.tooDeep");
      // txml reads these two as HTML's raw text.
      if (opened === "script" || opened === "style") throw createError("tree.truncated");
      if (!selfClosing) open.push(opened);
    }
  }
  if (open.length > 0) throw createError("tree.truncated");
}
