import { expect, test } from "vitest";
import { newPhone } from "../testing/test-phone.ts";
import { tap, texts } from "../testing/widgets.ts";

test.for([
  ["com.android.messaging", "conversation_name"],
  ["com.example.shop", "product_name"],
  ["com.android.settings", "android:id/title"],
] as const)("reorderedLists moves every row of %s", ([name, id]) => {
  const { phone } = newPhone();
  phone.open(name);
  const before = texts(phone, id);
  phone.profile.update({ reorderedLists: true });
  const after = texts(phone, id);
  expect(after).not.toEqual(before);
  expect(after.toSorted()).toEqual(before.toSorted());
  expect(after.filter((text, index) => text === before[index])).toEqual([]);
});

test.for([
  ["com.example.notes", "Groceries", "save", "keep", "Keep"],
  ["com.example.shop", "Notebook", "add_to_cart", "put_in_basket", "Put in basket"],
] as const)("renamedButtons changes the words and the id in %s", ([name, row, oldId, newId, words]) => {
  const { phone } = newPhone();
  phone.open(name);
  tap(phone, row);
  expect(texts(phone, oldId)).toHaveLength(1);
  phone.profile.update({ renamedButtons: true });
  expect(texts(phone, oldId)).toEqual([]);
  expect(texts(phone, newId)).toEqual([words]);
});

test("a slow product page has only its toolbar until the wait ends", () => {
  const { phone } = newPhone({ slowPageMs: 600_000 });
  phone.open("com.example.shop");
  tap(phone, "Notebook");
  expect(texts(phone)).toEqual(["Cart", "Loading…"]);
  phone.profile.update({ slowPageMs: 0 });
  expect(texts(phone)).toContain("Add to cart");
});
