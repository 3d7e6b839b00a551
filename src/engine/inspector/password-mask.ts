import { isOneTimeCodeField, isPasswordField } from "../../agent/risk/fields.ts";
import { flatten, type Hierarchy, type TreeNode } from "../../android/tree/hierarchy.ts";
import type { PhoneState } from "../../phone/phone.ts";

/** Takes passwords and codes out of a phone's trees, even after "Show password" has cleared a field's flag. */
export class PasswordMask {
  readonly #knownFields = new Set<string>();

  /** `holdsSecret` knows the secrets of a session, which may stand anywhere. */
  apply(
    tree: Hierarchy,
    { activity, editor }: Pick<PhoneState, "activity" | "editor">,
    holdsSecret: (words: string) => boolean,
  ): Hierarchy {
    const fields = flatten(tree.roots).filter(({ editable }) => editable);
    const isSecretField = (node: TreeNode): boolean => {
      // The keyboard moves the fields, so one with no name is known by its place among them.
      const key = JSON.stringify([activity, node.resourceId || node.hint || fields.indexOf(node)]);
      const isSecret =
        isPasswordField(node) || isOneTimeCodeField(node) || (node.focused && editor?.isPassword === true);
      if (isSecret) this.#knownFields.add(key);
      return this.#knownFields.has(key);
    };
    const mask = (node: TreeNode, outerSecret: string): TreeNode => {
      const password = node.editable && isSecretField(node);
      const secret = (password && node.text) || outerSecret;
      const shown = (words: string): string =>
        (secret !== "" && words.includes(secret)) || holdsSecret(words) ? "" : words;
      return {
        ...node,
        password,
        text: shown(node.text),
        description: shown(node.description),
        hint: shown(node.hint),
        children: node.children.map((child) => mask(child, secret)),
      };
    };
    return { ...tree, roots: tree.roots.map((root) => mask(root, "")) };
  }
}
