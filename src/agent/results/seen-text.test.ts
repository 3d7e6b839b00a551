import { expect, test } from "vitest";
import { SeenText } from "./seen-text.ts";

test("a value is found as whole words, among as many texts as the largest data has rows", () => {
  const seen = new SeenText();
  const numbers = Array.from({ length: 30_000 }, (_, at) => at);
  for (const at of numbers) seen.vouchFor(`Product ${at} (new), €${at}.50 商品${at}号`);
  expect(numbers.filter((at) => !seen.has(`product ${at}`))).toEqual([]);
  const values = ["499.50", "品499", "Product 30000", "duct 499", "499 Product", "\u200b"];
  expect(values.map((value) => seen.has(value))).toEqual([true, true, false, false, false, false]);
});
