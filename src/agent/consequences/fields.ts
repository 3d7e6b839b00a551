import type { Hierarchy, TreeNode } from "../../android/tree/hierarchy.ts";
import { splitCamelCase } from "./tokens.ts";
import { windowsOf, within } from "./views.ts";
import { find } from "./vocabulary.ts";
import { mentions } from "./words.ts";

function nameOf({ hint, description, resourceId }: TreeNode): string {
  return `${hint} ${description} ${splitCamelCase(resourceId.split("/").at(-1) ?? "").replaceAll("_", " ")}`;
}

export function isOneTimeCodeField(node: TreeNode): boolean {
  return (
    node.editable &&
    /\b(?:otp|2fa|cvv|cvc|pin|(?:verification|sms|security) code)\b|验证码|驗證碼/i.test(
      `${nameOf(node)} ${node.text}`,
    )
  );
}

export function isSearchField(hierarchy: Hierarchy): boolean {
  const field = windowsOf(hierarchy)
    .flatMap((window) => within(window))
    .findLast(({ node }) => node.focused && node.editable);
  return (
    field !== undefined &&
    (mentions(nameOf(field.node), find.search) || field.node.className.includes("Search"))
  );
}
