import { expect, test } from "vitest";
import { parseHierarchy } from "../../android/tree/hierarchy.ts";
import { SecretMasker } from "./secret-masker.ts";

const treeWith = (text: string) => parseHierarchy(`<hierarchy><node text="${text}" /></hierarchy>`);

test("a secret in a notification over the page counts as shown", () => {
  const masker = new SecretMasker();
  masker.add("482193");
  const page = treeWith("Sign in");
  expect(masker.isShownIn(page)).toBe(false);
  expect(masker.isShownIn({ ...page, overlays: treeWith("Your code is 482193").roots })).toBe(true);
});
