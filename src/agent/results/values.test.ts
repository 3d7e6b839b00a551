import { expect, test } from "vitest";
import { SeenText } from "./seen-text.ts";

function seenOn(text: string) {
  const seen = new SeenText();
  seen.vouchFor(text);
  return seen;
}

test.each([
  ["Total: $1,299.50", 1299.5],
  ["1.299,50 €", 1299.5],
  ["1 299,50 kr", 1299.5],
  ["₹1,29,900", 129_900],
  ["Balance −€12", -12],
  ["１４号柜", 14],
  ["Wi‑Fi  is OFF", "wi-fi is off"],
  ["取件码482913已发送", "482913"],
])("%j shows %j", (text, value) => {
  expect(seenOn(text).has(value)).toBe(true);
});

test.each([
  ["$12.50", 12],
  ["$12.50", "12"],
  ["3,012", 12],
  ["Row 20", "Row 2"],
  ["Annabel", "Anna"],
  ["2027-01-02", -1],
])("%j does not show %j", (text, value) => {
  expect(seenOn(text).has(value)).toBe(false);
});
